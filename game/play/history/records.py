"""Each team's record: its wins, its best shots and its rivals."""

import hashlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, field, structs

from game.play.session import Session
from game.play.setup import Setup
from game.rules import Team
from game.rules.tables.units import Name, Word
from game.rules.teams import TeamNumber
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store

FORMAT = Format()
BEST_SHOTS = 5
_MOST_RIVALS, _MOST_WEAPONS, _MOST_COUNTED = 40, 100, 50
_MOST_DAMAGE = 1_000_000  # that one match adds; an online match's history comes from its host
Tally = Annotated[int, Meta(ge=0, lt=10**12)]


def today() -> str:
    return date.today().isoformat()


class BestShot(Table, frozen=True):
    damage: Tally  # to enemies, less that to friends
    weapon: Name  # in English
    look: Word
    date: Word


class Rival(Table, frozen=True, omit_defaults=True):
    name: Name
    number: TeamNumber = 0  # of a team in the same roster, which may be renamed
    played: Tally = 0
    wins: Tally = 0  # over it
    losses: Tally = 0


class Record(Table, frozen=True, omit_defaults=True):
    wins: Tally = 0
    losses: Tally = 0
    draws: Tally = 0
    streak: Tally = 0  # of wins, until now
    best_streak: Tally = 0
    missions: Tally = 0  # won
    damage: Tally = 0
    shots: Annotated[tuple[BestShot, ...], Meta(max_length=BEST_SHOTS)] = ()
    rivals: Annotated[tuple[Rival, ...], Meta(max_length=_MOST_RIVALS)] = ()  # the latest first
    weapons: dict[Name, Tally] = field(default_factory=dict)  # the turns spent on each, by its English name

    def rival(self, team: Team) -> Rival:
        for rival in self.rivals:
            if rival.number == team.number and (team.number or rival.name == team.name):
                return rival
        return Rival(team.name, team.number)

    def after(self, session: Session, team: int, enemies: dict[int, Team]) -> "Record":
        """`enemies` are by their places in the match."""
        record, winner, lineup = self._with_shots(session, team), session.match.winner, session.setup.lineup
        has_won = winner == lineup.sides[team]
        if session.setup.scheme.mission:
            return structs.replace(record, missions=self.missions + has_won)
        met = {self.rival(enemy): (enemy.name, lineup.sides[index]) for index, enemy in enemies.items()}
        rivals = [
            Rival(name, old.number, old.played + 1, old.wins + has_won, old.losses + (winner == side))
            for old, (name, side) in met.items()
        ]
        streak = (self.streak + 1) * has_won
        return structs.replace(
            record,
            wins=self.wins + has_won,
            losses=self.losses + (winner is not None and not has_won),
            draws=self.draws + (winner is None),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            rivals=(*rivals, *(rival for rival in self.rivals if rival not in met))[:_MOST_RIVALS],
        )

    def _with_shots(self, session: Session, team: int) -> "Record":
        shots, weapons = list(self.shots), Counter(self.weapons)
        for turn in session.history if session.match.uses_end_turns else ():
            weapon = session.setup.scheme.weapons.get(turn.weapon)
            if turn.team == team and weapon and not (weapon.is_pass or weapon.is_giving_up):
                weapons[weapon.name] += 1
                if (damage := turn.enemy_damage - turn.own_damage) > 0:
                    shots.append(
                        BestShot(min(damage, _MOST_DAMAGE), weapon.name, weapon.look or turn.weapon, today())
                    )
        dealt = sum(max(turn.damage_by(team)[0], 0) for turn in session.history)
        return structs.replace(
            self,
            damage=self.damage + min(dealt, _MOST_DAMAGE),
            shots=tuple(sorted(shots, key=lambda shot: -shot.damage)[:BEST_SHOTS]),
            weapons=dict(weapons.most_common(_MOST_WEAPONS)),
        )


class Records(Table, frozen=True):
    team: dict[Word, Record] = field(default_factory=dict)  # by its number
    # The latest matches to have been counted, so that one whose end is played again is not.
    counted: Annotated[tuple[Word, ...], Meta(max_length=_MOST_COUNTED)] = ()

    def of(self, number: int) -> Record:
        return self.team.get(str(number), Record())

    @property
    def highest_number(self) -> int:
        return max((int(key) for key in self.team if key.isdecimal()), default=0)

    def after(self, session: Session, teams: Collection[int]) -> "Records":
        """`teams` are those of the match that belong to this machine's roster."""
        if (mark := mark_of(session.setup)) in self.counted:
            return self
        records = dict(self.team)
        for team in teams:
            if number := session.setup.lineup.teams[team].number:
                enemies = dict(enemies_of(session.setup, team, teams))
                records[str(number)] = self.of(number).after(session, team, enemies)
        return Records(records, (*self.counted, mark)[-_MOST_COUNTED:])

    def afresh(self, setup: Setup) -> "Records":
        """A match is begun from its start. It may have been played before: a mission always has one seed."""
        return structs.replace(self, counted=tuple(mark for mark in self.counted if mark != mark_of(setup)))

    def without(self, number: int) -> "Records":
        """A deleted team's rivals remember it by its name."""

        def parted(record: Record) -> Record:
            rivals = (structs.replace(r, number=0) if r.number == number else r for r in record.rivals)
            return structs.replace(record, rivals=tuple(rivals))

        return structs.replace(
            self, team={key: parted(one) for key, one in self.team.items() if key != str(number)}
        )


def enemies_of(setup: Setup, team: int, local: Collection[int]) -> Iterator[tuple[int, Team]]:
    """Each with its place in the match. A number from another machine's roster means nothing here."""
    sides = setup.lineup.sides
    for index, other in enumerate(setup.lineup.teams):
        if sides[index] != sides[team]:
            yield index, other if index in local else structs.replace(other, number=0)


def mark_of(setup: Setup) -> str:
    """It is the same when a match is resumed, or carried on under another host."""
    lineup, mission = setup.lineup, setup.scheme.mission
    facts = lineup.seed, lineup.winners, [team.name for team in lineup.teams], mission and mission.key
    return hashlib.sha256(msgspec.msgpack.encode(facts)).hexdigest()[:12]


def records_store(notify: Callable[[str], object]) -> Store[Records]:
    return Store("records", Records(), FORMAT, notify)

"""What happened in a recording, in figures."""

from datetime import datetime

from msgspec import Struct, field

from game.recording.reader import Recording

LINGERING = "(lingering)"  # in place of a weapon's key, for harm that a team did in the turns of others


class Damage(Struct):
    turns: int = 0
    enemy_damage: int = 0
    own_damage: int = 0
    siva_damage: int = 0  # the part of both that provoked Sivas did


class TeamSummary(Struct):
    name: str
    player: str
    worms: int
    total: Damage = field(default_factory=Damage)
    weapons: dict[str, Damage] = {}


class Summary(Struct):
    format: int
    date: datetime
    map: str
    seed: int
    ticks: int
    turns: int
    finished: bool
    winner: int | None
    result: str
    teams: list[TeamSummary]
    mission: str


def summarise(recording: Recording) -> Summary:
    header = recording.header
    teams = [TeamSummary(team.name, team.player, len(team.worms)) for team in header.lineup.teams]
    for stats in filter(None, (turn.stats for turn in recording.turns)):
        team = teams[stats.team]
        for damage in (team.total, team.weapons.setdefault(stats.weapon, Damage())):
            damage.turns += 1
            damage.enemy_damage += stats.enemy_damage
            damage.own_damage += stats.own_damage
            damage.siva_damage += stats.siva_damage
        for culprit, (to_enemies, to_friends) in stats.lingering.items():
            for other in teams[culprit:][: culprit >= 0]:  # a stranger's file may name any team
                for damage in (other.total, other.weapons.setdefault(LINGERING, Damage())):
                    damage.enemy_damage += to_enemies
                    damage.own_damage += to_friends
    return Summary(
        format=recording.version,
        date=header.date,
        map=header.map,
        seed=header.lineup.seed,
        ticks=recording.ticks,
        turns=len(recording.turns),
        finished=recording.end is not None,
        winner=recording.end.winner if recording.end else None,
        result=recording.result,
        teams=teams,
        mission=header.mission,
    )

"""The player's squad, which carries on from one mission of the campaign to the next."""

from bisect import bisect
from collections.abc import Iterator
from itertools import count
from typing import Annotated

from msgspec import Meta, field, structs

from game.engine.language import translatable
from game.play.missions.file import MissionFile
from game.play.missions.story import story
from game.play.session import Session
from game.rules import Team, load_scheme
from game.rules.actors.worm import Worm
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.scheme_files import amended
from game.rules.tables.units import Name
from game.rules.teams import MOST_WORMS
from game.storage.files import Table

RANKS = (
    translatable("Recruit"),
    translatable("Private"),
    translatable("Corporal"),
    translatable("Sergeant"),
    translatable("Captain"),
)
_WINS_FOR_STRIPES = (1, 3, 6, 10)
_HEALTH_A_STRIPE, _MOST_BONUS = 2, 20  # percent
_MOST_HEALTH, _MOST_AMMO = 500, 99
_MOST_FALLEN = 200
_Tally = Annotated[int, Meta(ge=0, le=10_000)]


class Member(Table, frozen=True):
    recruit: Name | None = None  # its name. The first to hold a place goes by the name in the player's team.
    wins: _Tally = 0  # that it came home from

    @property
    def stripes(self) -> int:
        return bisect(_WINS_FOR_STRIPES, self.wins)


class Fallen(Table, frozen=True):
    name: Name
    mission: Name


class CampaignSquad(Table, frozen=True):
    """A mission for three worms takes those in the first three places."""

    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_WORMS)] = ()
    fallen: Annotated[tuple[Fallen, ...], Meta(max_length=_MOST_FALLEN)] = ()
    weapons: Annotated[dict[Name, Annotated[int, Meta(ge=1, le=_MOST_AMMO)]], Meta(max_length=200)] = field(
        default_factory=dict
    )
    pet_wins: _Tally = 0

    def member(self, place: int) -> Member:
        return self.members[place] if place < len(self.members) else Member()

    def named(self, hero: Team) -> Team:
        """The player's team, with recruits in the places of the fallen."""
        names = (self.member(place).recruit or name for place, name in enumerate(hero.worms))
        return structs.replace(hero, worms=tuple(names))

    def bonus(self, mission: MissionFile) -> int:
        """The percent of health that the stripes of those who go add to each of them."""
        stripes = sum(self.member(place).stripes for place in range(places_in(mission)))
        return min(stripes * _HEALTH_A_STRIPE, _MOST_BONUS) * mission.teams[0].kit

    def sent_on(self, mission: MissionFile) -> MissionFile:
        """What is carried only ever adds, so a mission that a fresh squad can win stays winnable."""
        ours, *others = mission.teams
        if not ours.kit:
            return mission
        stock = None if ours.weapons is None else dict(ours.weapons)
        if stock is not None and self.weapons:
            scheme = load_scheme(mission.scheme or DEFAULT_SCHEME)
            arsenal = amended(scheme, mission.rules, mission.name).arsenal
            for key, found in self.weapons.items():
                if key in arsenal and isinstance(given := stock.get(key, 0), int):
                    stock[key] = min(given + found, _MOST_AMMO)
        health = min(ours.health * (100 + self.bonus(mission)) // 100, _MOST_HEALTH)
        return structs.replace(mission, teams=(structs.replace(ours, weapons=stock, health=health), *others))

    def with_finds(self, mission: MissionFile, session: Session) -> "CampaignSquad":
        """After any win: what the mission awards, and one of each weapon that was picked up and not spent."""
        terms = session.setup.scheme.mission
        brought = terms.roles[0].weapons if terms else None
        left = session.match.turns.inventories[0].ammo if brought is not None else {}
        finds = {key: 1 for key, ammo in left.items() if ammo and not (brought or {}).get(key)}
        finds |= {key: ammo for key, ammo in mission.finds.items() if isinstance(ammo, int) and ammo}
        better = {key: ammo for key, ammo in finds.items() if ammo > self.weapons.get(key, 0)}
        return structs.replace(self, weapons=self.weapons | better)

    def back_from(self, key: str, mission: MissionFile, session: Session) -> "CampaignSquad":
        """After a mission's first win. A loss and a replay cost nobody."""
        names = session.setup.lineup.teams[0].worms
        living = {worm.name for worm in session.match.all(Worm) if worm.team == 0}
        members = [self.member(place) for place in range(max(places_in(mission), len(self.members)))]
        fallen, recruits = list(self.fallen), self._recruits(names)
        for place, name in enumerate(names[: places_in(mission)]):
            if name in living:
                members[place] = structs.replace(members[place], wins=members[place].wins + 1)
            else:
                members[place] = Member(next(recruits))
                fallen.append(Fallen(name, key))
        pet_wins = self.pet_wins + (mission.pet is not None or key == story().pet.joins)
        return CampaignSquad(tuple(members), tuple(fallen[-_MOST_FALLEN:]), self.weapons, pet_wins)

    def _recruits(self, in_use: tuple[str, ...]) -> Iterator[str]:
        taken = {*in_use, *(member.recruit for member in self.members), *(worm.name for worm in self.fallen)}
        names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in story().recruits)
        return (name for name in names if name not in taken)


def places_in(mission: MissionFile) -> int:
    """How many of the squad go. None do if the mission names its own worms."""
    return worms if isinstance(worms := mission.teams[0].worms, int) else 0

"""What the view knows of a match besides its Frames: the things that never change in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import getitem
from typing import Any, NamedTuple

import msgspec

from game.engine.language import tr, tr_name
from game.play.looks import Kind, chosen, looks_of
from game.rules import Lineup, Scheme, Team, Thing
from game.rules.tables.triggers import MOST_STEPS, BossBody, Say
from game.rules.tables.units import Size
from game.rules.teams import Looks, sides_of
from game.storage import assets
from game.view.gl import sprites
from game.view.palette import WHITE, Tint, lightened, tint

Sizes = dict[tuple[str, str], Size]  # by a Thing's kind and, but for a worm, its look
# The sizes that the art was drawn for. A breed with no coat of its own wears the shiba's.
_WORM, _BARREL = ("worm", ""), ("object", "barrel")
_DRAWN_FOR: Sizes = {
    _WORM: (19, 32),
    _BARREL: (19, 26),
    ("siva", "akita"): (48, 41),
    ("siva", "mame"): (24, 21),
}
_SHIBA = (35, 30)
_PITCHES = (
    1.0,
    1.19,
    0.84,
    1.33,
    0.92,
    1.09,
    0.77,
    1.26,
)  # of teams that share a voice; the first are furthest apart


class Voice(NamedTuple):
    name: str = ""
    pitch: float = 1


@dataclass(frozen=True)
class Cast:
    teams: Sequence[Team]
    weapon_names: Mapping[str, str]
    scheme: Mapping[str, Any] = field(default_factory=dict)  # as plain data, which is how a recording has it

    @classmethod
    def of(cls, lineup: Lineup, scheme: Scheme) -> "Cast":
        return cls(lineup.teams, scheme.weapon_names, msgspec.to_builtins(scheme))

    def weapon_name(self, key: str) -> str:
        return tr(self.weapon_names.get(key, key))

    def sound_of(self, weapon: str) -> str:
        return self._lookup(str, "weapons", weapon, "sound") or ""

    def coat_of(self, breed: str) -> str:
        return self._coats.get(breed, breed)

    @cached_property
    def _coats(self) -> dict[str, str]:
        breeds = self._lookup(dict[str, Any], "sivas", "breeds") or {}
        return {breed: self._lookup(str, "sivas", "breeds", breed, "look") or breed for breed in breeds}

    def bark_of(self, breed: str) -> str:
        return self._lookup(str, "sivas", "breeds", breed, "sound") or "bark"

    def look_of(self, weapon: str) -> str:
        return self._lookup(str, "weapons", weapon, "look") or weapon

    def is_a_blow(self, weapon: str) -> bool:
        return bool(self._lookup(str, "weapons", weapon, "travel", "trail") == "unseen")

    def manner_of(self, weapon: str) -> str:
        """How a weapon is used, as a worm would remark on it: "throw", "shoot", "call", or empty."""
        effects = self._lookup(list[dict[str, Any]], "weapons", weapon, "effects") or []
        if any(effect.get("type") in ("lure", "whistle") for effect in effects):
            return "call"
        if self._lookup(str, "weapons", weapon, "travel", "trail") == "streak":
            return "shoot"
        return "throw" if self._lookup(str, "weapons", weapon, "aim") == "charge" else ""

    def worm_name(self, worm_id: int) -> str:
        """Worms have a match's first ids, team by team."""
        names = [name for team in self.teams for name in team.worms]
        return tr_name(names[worm_id - 1]) if 0 < worm_id <= len(names) else ""

    def line(self, number: int) -> Say | None:
        """Of a mission, as an event numbers it."""
        trigger, step = divmod(number, MOST_STEPS)
        line: Say | None = self._lookup(Say, "mission", "triggers", trigger, "do", step)
        return line

    def boss_of(self, thing: Thing) -> BossBody | None:
        """If this is a boss, or what is left of one."""
        return self._bosses.get(thing.team) if self._bosses and thing.kind in ("worm", "grave") else None

    @cached_property
    def _bosses(self) -> dict[int, BossBody]:
        bodies = (self._lookup(BossBody, "mission", "roles", team, "boss") for team in range(len(self.teams)))
        return {team: body for team, body in enumerate(bodies) if body}

    def full_health(self, team: int) -> int:
        return max((self._lookup(int, "worm", "health") or 100) * self.teams[team].health // 100, 1)

    def are_friends(self, team: int, other: int) -> bool:
        sides = self.sides
        return 0 <= min(team, other) <= max(team, other) < len(sides) and sides[team] == sides[other]

    def _lookup(self, kind: Any, *keys: str | int) -> Any:
        """None for what a stranger's recording lacks, or has wrong."""
        try:
            scheme: Any = self.scheme
            return msgspec.convert(reduce(getitem, keys, scheme), kind)
        except (LookupError, TypeError, msgspec.ValidationError):
            return None

    @cached_property
    def _sizes(self) -> Sizes:
        breeds = self._lookup(dict[str, Any], "sivas", "breeds") or {}
        tables = {_WORM: ["worm"], _BARREL: ["barrel"]} | {
            ("siva", b): ["sivas", "breeds", b] for b in breeds
        }
        return {key: size for key, keys in tables.items() if (size := self._lookup(Size, *keys, "size"))}

    def scale(self, thing: Thing) -> tuple[float, float]:
        """How much larger than its art it is, and how much wider than that."""
        key = _WORM if thing.kind == "worm" else (thing.kind, thing.look)
        usual = _DRAWN_FOR.get(("siva", self.coat_of(thing.look)) if thing.kind == "siva" else key, _SHIBA)
        width, height = self._sizes.get(key, usual)
        return height / usual[1], width * usual[1] / (height * usual[0])

    def name(self, team: int) -> str:
        return tr_name(self.teams[team].name) if 0 <= team < len(self.teams) else ""

    def colour(self, team: int) -> Tint:
        return self._colours.get(team, WHITE)

    def pale_colour(self, team: int) -> Tint:
        """For lettering on a dark plate."""
        return self._pale_colours.get(team, WHITE)

    def is_a_bot(self, team: int) -> bool:
        return 0 <= team < len(self.teams) and self.teams[team].player.startswith("bot:")

    def temper(self, team: int) -> str:
        """Of a bot's team. Empty once somebody has taken it over."""
        return self.teams[team].temper if self.is_a_bot(team) else ""

    def hat(self, team: int, worm_id: int = 0) -> str:
        """Empty for none, and for one that this version of the game does not have."""
        first = 1 + sum(len(earlier.worms) for earlier in self.teams[:team])
        looks, place = self.looks(team), worm_id - first
        is_own = 0 <= team < len(self.teams) and place < len(self.teams[team].worms)
        hat = looks.hat_of(place) if is_own else looks.hat
        return hat if hat in hats() else ""

    def looks(self, team: int) -> Looks:
        return self.teams[team] if 0 <= team < len(self.teams) else Looks()

    def look(self, team: int, kind: Kind) -> str:
        return chosen(self.looks(team), kind)

    def voice(self, team: int) -> Voice:
        name = self.look(team, "voice")
        sharers = sum(chosen(earlier, "voice") == name for earlier in self.teams[: max(team, 0)])
        return Voice(name, _PITCHES[sharers % len(_PITCHES)])

    @cached_property
    def sides(self) -> list[int]:
        return sides_of(self.teams)

    @cached_property
    def _colours(self) -> dict[int, Tint]:
        return {index: tint(team.colour) for index, team in enumerate(self.teams)}

    @cached_property
    def _pale_colours(self) -> dict[int, Tint]:
        return {index: lightened(colour) for index, colour in self._colours.items()}


@assets.cached()
def hats() -> tuple[str, ...]:
    """Every hat's name, such as "top_hat". A team may also wear none, which is the empty string."""
    drawn = (name[4:] for name in sprites.animations() if name.startswith("hat/") and "." not in name)
    return tuple(dict.fromkeys([*looks_of("hat"), *drawn]))


def emblem(team: int) -> str:
    return f"emblem/{team % 8}"

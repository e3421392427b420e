"""What the view knows of a match besides its Frames: the things that never change in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import msgspec

from game.rules import Team, Thing
from game.rules.tables.units import Size
from game.rules.teams import sides_of
from game.view import sprites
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


def sizes_in(scheme: dict[str, Any]) -> Sizes:
    """From plain data, which is how a recording of any release holds its scheme."""
    try:
        tables = {("siva", key): table for key, table in scheme["sivas"]["breeds"].items()}
        tables |= {_WORM: scheme["worm"], _BARREL: scheme["barrel"]}
        return {key: msgspec.convert(table["size"], Size) for key, table in tables.items()}
    except (LookupError, TypeError, AttributeError, msgspec.ValidationError):
        return {}


@dataclass(frozen=True)
class Cast:
    teams: Sequence[Team]
    weapon_names: Mapping[str, str]
    sizes: Sizes = field(default_factory=dict)

    def scale(self, thing: Thing) -> tuple[float, float]:
        """How much larger than its art it is, and how much wider than that."""
        key = _WORM if thing.kind == "worm" else (thing.kind, thing.look)
        usual = _DRAWN_FOR.get(key, _SHIBA)
        width, height = self.sizes.get(key, usual)
        return height / usual[1], width * usual[1] / (height * usual[0])

    def name(self, team: int) -> str:
        return self.teams[team].name if 0 <= team < len(self.teams) else ""

    def colour(self, team: int) -> Tint:
        return self._colours.get(team, WHITE)

    def pale_colour(self, team: int) -> Tint:
        """For lettering on a dark plate."""
        return self._pale_colours.get(team, WHITE)

    def hat(self, team: int) -> str:
        """Empty for none, and for one that this version of the game does not have."""
        return self._hats.get(team, "")

    @cached_property
    def sides(self) -> list[int]:
        return sides_of(self.teams)

    @cached_property
    def _colours(self) -> dict[int, Tint]:
        return {index: tint(team.colour) for index, team in enumerate(self.teams)}

    @cached_property
    def _pale_colours(self) -> dict[int, Tint]:
        return {index: lightened(colour) for index, colour in self._colours.items()}

    @cached_property
    def _hats(self) -> dict[int, str]:
        return {index: team.hat for index, team in enumerate(self.teams) if team.hat in hats()}


@cache
def hats() -> tuple[str, ...]:
    """Every hat's name, such as "top_hat". A team may also wear none, which is the empty string."""
    return tuple(name[4:] for name in sprites.animations() if name.startswith("hat/") and "." not in name)


def emblem(team: int) -> str:
    return f"emblem/{team % 8}"

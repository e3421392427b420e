"""What the view knows of a match besides its Frames: the things that never change in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from game.rules import Team
from game.rules.teams import sides_of
from game.view import sprites
from game.view.palette import WHITE, Tint, lightened, tint


@dataclass(frozen=True)
class Cast:
    teams: Sequence[Team]
    weapon_names: Mapping[str, str]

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

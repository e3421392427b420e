"""What the view knows of a match besides its Frames: the things that never change in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from game.rules import Team
from game.view import sprites
from game.view.palette import WHITE, Tint, mixed, tint


@dataclass(frozen=True)
class Cast:
    teams: Sequence[Team]
    weapon_names: Mapping[str, str]

    def name(self, team: int) -> str:
        return self.teams[team].name if 0 <= team < len(self.teams) else ""

    def colour(self, team: int) -> Tint:
        return tint(self.teams[team].colour) if 0 <= team < len(self.teams) else WHITE

    def pale_colour(self, team: int) -> Tint:
        """For lettering on a dark plate."""
        return mixed(self.colour(team), WHITE, 0.35)


@cache
def hats() -> tuple[str, ...]:
    """Every hat's name, such as "top_hat". A team may also wear none, which is the empty string."""
    return tuple(name[4:] for name in sprites.animations() if name.startswith("hat/") and "." not in name)


def emblem(team: int) -> str:
    return f"emblem/{team % 8}"

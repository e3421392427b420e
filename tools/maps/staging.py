"""Putting a mission's cast on its map."""

from game.terrain import Placed, Spawn
from game.terrain.shapes import Spot
from maps.easel import Easel

SCREEN = (1280, 720)


def starts(easel: Easel, *teams: list[Spot]) -> None:
    """The player's first."""
    spawns = (Spawn(x, y, team) for team, spots in enumerate(teams, start=1) for x, y in spots)
    easel.document.arrange(spawns=tuple(spawns))


def place(easel: Easel, **kinds: list[Spot]) -> None:
    objects = (Placed(kind, x, y) for kind, spots in kinds.items() for x, y in spots)
    easel.document.arrange(objects=tuple(objects))


def on_ground(easel: Easel, x: int, y: int = 0) -> Spot:
    """Flags and targets hang where they are put, so this finds the first ground under a point."""
    return x, y + int(easel.document.map.solid((slice(y, None), slice(x, x + 1))).argmax()) - 1


def props(easel: Easel, **names: list[Spot]) -> None:
    for name, spots in names.items():
        for spot in spots:
            easel.prop(name, *spot)

"""Putting a mission's cast on its map."""

from game.terrain import Spawn
from game.terrain.editing.shapes import Spot
from sources.maps.easel import Easel

SCREEN = (1280, 720)


def starts(easel: Easel, *teams: list[Spot]) -> None:
    """The player's first."""
    spawns = (Spawn(x, y, team) for team, spots in enumerate(teams, start=1) for x, y in spots)
    easel.document.arrange(spawns=tuple(spawns))


def place(easel: Easel, **kinds: list[Spot]) -> None:
    for kind, spots in kinds.items():
        easel.place(kind, *spots)


def on_ground(easel: Easel, x: int, y: int = 0) -> Spot:
    """Flags and targets hang where they are put, so this finds the first ground under a point."""
    return x, easel.ground_under(x, y) - 1


def props(easel: Easel, **names: list[Spot]) -> None:
    for name, spots in names.items():
        for spot in spots:
            easel.prop(name, *spot)

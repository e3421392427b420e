"""All of a map that is not pixels: the contents of its TOML file."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from game.engine.language import tr
from game.storage.files import Table
from game.storage.names import as_spelt
from game.terrain.theme import DEFAULT_THEME, theme_names

MOST_MARKERS = 500
LONGEST_AUTHOR, LONGEST_CREDITS = 100, 600
Coordinate = Annotated[int, Meta(ge=-20_000, le=20_000)]


class Spawn(Table, frozen=True, omit_defaults=True):
    """A worm starts on the ground under this point."""

    x: Coordinate
    y: Coordinate
    team: Annotated[int, Meta(ge=1, le=8)] | None = None  # counted from 1; None for any team


class Placed(Table, frozen=True):
    """A Siva of some breed, or an object. The rules say which kinds there are."""

    kind: Annotated[str, Meta(min_length=1, max_length=40)]
    x: Coordinate
    y: Coordinate


Marker = Spawn | Placed


class Layout(Table, frozen=True):
    theme: str = DEFAULT_THEME
    water: Annotated[int, Meta(ge=1, le=20_000)] | None = None  # its row; None for the picture's bottom edge
    edges: Literal["open", "walled"] = "open"
    spawns: Annotated[tuple[Spawn, ...], Meta(max_length=MOST_MARKERS)] = ()
    objects: Annotated[tuple[Placed, ...], Meta(max_length=MOST_MARKERS)] = ()
    author: Annotated[str, Meta(max_length=LONGEST_AUTHOR)] = ""
    credits: Annotated[str, Meta(max_length=LONGEST_CREDITS)] = ""  # for others' work in it, and its licence

    def __post_init__(self) -> None:
        structs.force_setattr(self, "theme", as_spelt(self.theme, theme_names()))
        if self.theme not in theme_names() and not (":" in self.theme and len(self.theme) <= 60):  # a pack's
            raise ValueError(
                tr(
                    "`theme` is {theme!r}, and must be one of {choices}",
                    theme=self.theme,
                    choices=", ".join(theme_names()),
                )
            )

    @property
    def markers(self) -> list[Marker]:
        return [*self.spawns, *self.objects]

    @property
    def walled(self) -> bool:
        return self.edges == "walled"

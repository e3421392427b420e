"""The picture of the land at any point of a match, forward or back, in bounded memory."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from game.terrain.land.map import Picture
from game.terrain.land.mask import Edit, Mask, Window
from game.terrain.land.tiles import Tile, tile_window, tiles_under
from game.terrain.painting.craters import SCORCH, paint_edit
from game.terrain.theme import DEFAULT_THEME

_TILE = 64
_TILE_BYTES = _TILE * _TILE * 4


class LandHistory:
    """Every so many edits is a mark, at which the tiles that changed are kept.

    A seek puts back the tiles of the mark before it, and repaints the few edits since. When the kept tiles
    outgrow their budget, every other mark goes.
    """

    def __init__(
        self,
        picture: Picture,
        rock: Mask | None,
        theme: str = DEFAULT_THEME,
        spacing: int = 24,
        budget: int = 40 << 20,
    ) -> None:
        self.picture, self._rock, self._theme = picture, rock, theme
        self._spacing, self._budget = spacing, budget
        self._done = 0  # edits that the picture shows
        self._touched: list[list[Tile]] = []  # for each edit that has ever been painted
        self._kept: defaultdict[Tile, dict[int, Picture]] = defaultdict(dict)  # by mark, in order
        self.kept_bytes = 0  # beyond the untouched originals, which are never more than the picture

    def apply(self, edit: Edit) -> Window:
        """Paint the match's next edit. Returns what changed."""
        is_new = self._done == len(self._touched)
        if is_new:
            height, width = self.picture.shape[:2]
            self._touched.append(tiles_under(edit.window(width, height, SCORCH), _TILE))
            for tile in self._touched[-1]:
                if tile not in self._kept:
                    self._kept[tile][0] = self.picture[tile_window(tile, _TILE)].copy()
        window = paint_edit(self.picture, self._rock, edit, self._theme)
        self._done += 1
        if is_new and not self._done % self._spacing:
            self._mark()
        return window

    def seek(self, edits: Sequence[Edit], done: int) -> list[Window]:
        """Show the first `done` edits. Returns what changed."""
        start = self._done
        mark = min(done, len(self._touched)) // self._spacing * self._spacing
        if not mark <= start <= done:
            for tile in self._tiles_between(mark, start):
                marks = list(self._kept[tile])
                self.picture[tile_window(tile, _TILE)] = self._kept[tile][
                    marks[bisect_right(marks, mark) - 1]
                ]
            self._done = mark
        for edit in edits[self._done : done]:
            self.apply(edit)
        return _strips(self._tiles_between(start, done))

    def look_ahead(self, edits: Sequence[Edit]) -> bool:
        """Make one more mark, and leave the picture as it was. Returns whether there was one to make."""
        here, goal = self._done, (len(self._touched) // self._spacing + 1) * self._spacing
        if goal > len(edits):
            return False
        self.seek(edits, goal)
        self.seek(edits, here)
        return True

    def _tiles_between(self, one: int, other: int) -> set[Tile]:
        return set().union(*self._touched[min(one, other) : max(one, other)])

    def _mark(self) -> None:
        for tile in self._tiles_between(self._done - self._spacing, self._done):
            self._kept[tile][self._done] = self.picture[tile_window(tile, _TILE)].copy()
            self.kept_bytes += _TILE_BYTES
        while self.kept_bytes > self._budget and self._spacing < self._done:
            self._spacing *= 2
            for tile, versions in self._kept.items():
                # A tile that did not change again before the next surviving mark is still right at it.
                self._kept[tile] = {
                    -(-mark // self._spacing) * self._spacing: pixels for mark, pixels in versions.items()
                }
            self.kept_bytes = sum(len(versions) - 1 for versions in self._kept.values()) * _TILE_BYTES


def _strips(tiles: set[Tile]) -> list[Window]:
    """One window for each row of tiles, from its first to its last, so that there are few to upload."""
    rows: defaultdict[int, list[int]] = defaultdict(list)
    for row, column in tiles:
        rows[row].append(column)
    return [
        (slice(row * _TILE, (row + 1) * _TILE), slice(min(columns) * _TILE, (max(columns) + 1) * _TILE))
        for row, columns in rows.items()
    ]

"""Cutting a map into squares, so that only those which change need be kept."""

from itertools import product

from game.terrain.land.mask import Window

Tile = tuple[int, int]  # row, column


def tiles_under(window: Window, side: int) -> list[Tile]:
    """
    >>> tiles_under((slice(0, 64), slice(63, 65)), 64)
    [(0, 0), (0, 1)]
    """
    rows, columns = (range(span.start // side, -(-span.stop // side)) for span in window)
    return list(product(rows, columns))


def tile_window(tile: Tile, side: int) -> Window:
    row, column = tile
    return slice(row * side, (row + 1) * side), slice(column * side, (column + 1) * side)

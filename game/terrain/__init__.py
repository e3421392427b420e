"""The land: its mask, its files, its generator and its paint."""

from game.terrain.formats.catalogue import DEFAULT_MAP, find_map
from game.terrain.land.layout import Layout, Placed, Spawn
from game.terrain.land.map import Map, Picture
from game.terrain.land.mask import Edit, Land, Mask, Window

__all__ = [
    "DEFAULT_MAP",
    "Edit",
    "Land",
    "Layout",
    "Map",
    "Mask",
    "Picture",
    "Placed",
    "Spawn",
    "Window",
    "find_map",
]

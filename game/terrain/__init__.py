"""The land: its mask, its files, its generator and its paint."""

from game.terrain.catalogue import DEFAULT_MAP, find_map
from game.terrain.land import Edit, Land, Mask, Window
from game.terrain.layout import Layout, Placed, Spawn
from game.terrain.map import Map, Picture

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

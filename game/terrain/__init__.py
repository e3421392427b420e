"""The land: its mask, its files, its generator and its paint."""

from game.terrain.catalogue import DEFAULT_MAP, find_map
from game.terrain.land import OPEN_RADIUS, Edit, Land, Mask, Window
from game.terrain.map import Map, Picture

__all__ = ["DEFAULT_MAP", "OPEN_RADIUS", "Edit", "Land", "Map", "Mask", "Picture", "Window", "find_map"]

"""Land from a seed, as a pipeline of small stages. The same seed gives the same mask everywhere."""

from game.engine import Random
from game.terrain.generator.finish import enlarge, plant_props
from game.terrain.generator.sketch import Sketch
from game.terrain.generator.styles import STYLES
from game.terrain.map import Map
from game.terrain.theme import DEFAULT_THEME, load_theme

__all__ = ["DEFAULT_SIZE", "STYLES", "generate"]

DEFAULT_SIZE = (2400, 1000)
_WATER_DEPTH = 50


def generate(style: str, seed: int, size: tuple[int, int] = DEFAULT_SIZE, theme: str = DEFAULT_THEME) -> Map:
    width, height = size
    water = height - min(_WATER_DEPTH, height // 10)
    sketch = Sketch(width, height, water, Random.seeded(seed, 1))
    for stage in STYLES[style]:
        stage(sketch)
    soil = enlarge(sketch.land, width, height)
    colours = plant_props(soil, water, load_theme(theme).props, sketch.random)
    return Map(f"{style} {seed}", soil, colours, water, theme)

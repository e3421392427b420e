"""Land from a seed, as a pipeline of small stages. The same seed gives the same mask everywhere."""

from game.engine import Random
from game.terrain.generator.bricks import lay_bricks, stripe_awnings
from game.terrain.generator.finish import enlarge, enlarge_square, plant_props, reflect
from game.terrain.generator.sketch import Sketch
from game.terrain.generator.styles import STYLES
from game.terrain.land.layout import Layout
from game.terrain.land.map import Map
from game.terrain.theme import DEFAULT_THEME, load_theme

__all__ = ["DEFAULT_SIZE", "LEAST_SIZE", "STYLES", "generate"]

DEFAULT_SIZE = (2400, 1000)
LEAST_SIZE = (200, 100)
_WATER_DEPTH = 50
_LAND_STREAM = 1  # apart from the numbers that the match draws from the same seed


def generate(style: str, seed: int, size: tuple[int, int] = DEFAULT_SIZE, theme: str = DEFAULT_THEME) -> Map:
    width, height = size
    water = height - min(_WATER_DEPTH, height // 10)
    sketch = Sketch(width, height, water, Random.seeded(seed, _LAND_STREAM))
    for stage in STYLES[style]:
        stage(sketch)
    soil = enlarge(sketch.land, width, height)
    rock = soil & enlarge(sketch.rock, width, height) if sketch.rock.any() else None
    masonry = enlarge_square(sketch.masonry, width, height)
    colours = plant_props(soil | masonry, load_theme(theme).props, sketch)
    lay_bricks(colours, masonry, enlarge_square(sketch.indoors, width, height) & ~soil)
    if sketch.awnings.any():
        stripe_awnings(colours, enlarge_square(sketch.awnings, width, height))
    if sketch.mirrored:
        reflect(soil)
        reflect(colours)
    layout = Layout(theme, water, "walled" if sketch.walled else "open", tuple(sketch.spawns))
    return Map(f"{style} {seed}", soil, colours, rock, layout)

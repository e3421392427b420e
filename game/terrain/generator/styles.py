"""The order in which each style runs the stages."""

from collections.abc import Callable

from game.terrain.generator.course import course
from game.terrain.generator.features import bridges, caves, overhangs, shelves, sky_islets, tunnels, warp
from game.terrain.generator.forts import fort
from game.terrain.generator.ground import cave_floor, cave_roof, hills, isles, peaks, sky_tiers
from game.terrain.generator.market import market
from game.terrain.generator.sketch import Sketch

Stage = Callable[[Sketch], None]

STYLES: dict[str, tuple[Stage, ...]] = {
    "island": (hills, overhangs, caves, sky_islets, warp),
    "archipelago": (isles, caves, overhangs, bridges, sky_islets, warp),
    # The roof comes last, because the stages before it look for the ground from above.
    "cavern": (cave_floor, overhangs, bridges, shelves, warp, cave_roof),
    "mountains": (peaks, tunnels, bridges, warp),
    "floating": (sky_tiers, sky_islets, warp),
    "forts": (fort,),
    "course": (course,),
    "market": (market,),
}

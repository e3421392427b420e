"""Badges at the edge of the screen, toward whatever matters and is off it."""

import math

from game.rules import Hud
from game.view.camera import Camera
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Canvas, Rect
from game.view.hud.label_placer import LabelPlacer
from game.view.hud_style import style_of
from game.view.palette import DANGER, GOLD, PLATE, WHITE
from game.view.world.figures import FLYING, Figure, is_wanted

_MOST = 8
_INSET = 26
_SIZE, _WITH_POINTER = 26, 46
# Along the edge, where the first choice is taken: far enough to clear a plate of hints.
_SLIDES = (0, *(way * slide for slide in range(28, 340, 28) for way in (1, -1)))


def draw_markers(
    canvas: Canvas, camera: Camera, cast: Cast, figures: dict[int, Figure], hud: Hud, spots: LabelPlacer
) -> None:
    view, page = camera.in_view.grown(10), canvas.page
    left, top, right, bottom = view.x, view.y, view.right, view.bottom + 30
    missing = [
        (rank, abs(figure.x - camera.x) + abs(figure.y - camera.y), key)
        for key, figure in figures.items()
        if not (left < figure.x < right and top < figure.y < bottom) and (rank := _rank(figure, hud))
    ]
    for rank, _, key in sorted(missing)[:_MOST]:
        thing, (x, y) = figures[key].thing, camera.to_page(figures[key].x, figures[key].y - 16)
        at_x = min(max(x, _INSET), page.width - _INSET)
        at_y = min(max(y, _INSET), page.height - _INSET - camera.covered)
        shifts = [(0, slide) if at_x != x else (slide, 0) for slide in _SLIDES]
        if y > at_y:
            shifts += [(0, -lift) for lift in (100, 130, 160)]  # over the HUD
        room = (_WITH_POINTER, _SIZE) if at_x != x else (_SIZE, _WITH_POINTER)
        if not (spot := spots.find(at_x, at_y, *room, shifts)):
            continue
        if thing.kind == "worm":
            sign, size, colour = emblem(thing.team), 1.1, cast.colour(thing.team)
        elif thing.kind == "siva":
            sign, size, colour = "ui/paw", 0.62, DANGER
        elif (thing.kind, thing.look) == ("object", "bone"):
            sign, size, colour = "object/bone", 0.55, cast.colour(thing.team)
        elif thing.kind != "shot" and thing.team >= 0:  # a kennel
            sign, size, colour = "ui/flag", 0.62, cast.colour(thing.team)
        else:
            sign, size, colour = ("fx/spark", 1.4, WHITE) if thing.kind == "shot" else ("ui/flag", 0.62, GOLD)
        at_x, at_y = spot.centre
        spot = Rect.around(at_x, at_y, _SIZE, _SIZE)
        canvas.sprite(
            "ui/pointer", at_x, at_y, angle=math.degrees(math.atan2(y - at_y, x - at_x)), tint=colour
        )
        canvas.box(spot, PLATE, _SIZE)
        if rank == 1:
            canvas.box(spot, colour, _SIZE, line=2)
        canvas.sprite(sign, at_x, at_y, scale=size, tint=colour)


def _rank(figure: Figure, hud: Hud) -> int:
    """1 for what must be found, more for what matters less, and 0 for what needs no marker."""
    thing = figure.thing
    if thing.kind == "worm":
        if not hud.is_aiming:
            return 0
        return 1 if thing.id == hud.worm else 4 if thing.team == hud.team else 3
    if thing.kind == "siva":
        return 2 if thing.target or style_of(hud).crowd else 0
    if thing.kind == "zone" and thing.team >= 0:
        return 2 * hud.is_aiming
    return int(is_wanted(thing, hud) or thing.pose in FLYING or thing.fuse > 0)

"""What floats over worms, Sivas and shots at a fixed size: names, health, fuses and arrows."""

import math
from collections.abc import Iterable, Iterator, Sequence

from game.engine.language import tr, tr_name
from game.rules import Hud
from game.rules.frame import Harm
from game.view.camera import Camera
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import shortened, width_of
from game.view.hud.label_placer import LabelPlacer
from game.view.hud_style import style_of
from game.view.palette import DANGER, GOLD, GOOD, INK, PLATE, WHITE, Tint, mixed
from game.view.world.aim import has_crosshair
from game.view.world.bodies import CARRIED_HEIGHT, siva_height
from game.view.world.figures import CROSSHAIR_DISTANCE, Figure, along_aim, is_wanted
from game.view.world.moods import WEARY

_SIZE = 13
_DIGIT = 8  # the width of the widest, so that a plate keeps still while its number runs down
_HEIGHT = 19
_ROW = _HEIGHT + 2
_WORM = (22, 44)  # as it is drawn, in a hat
_BONE = (36, 22)
_EDGE = 12  # nearer the page's side than this, a name could not be over its worm
_FAR_OUT = 0.6  # the zoom below which only the worm in play has a name
_UPWARD = tuple((0, -rows * _ROW / 2) for rows in range(11))  # never aside, where it would be another's
_SORE = mixed(DANGER, WHITE, 0.25)


def _gaps(top: float, bottom: float, x: float, plates: list[Rect]) -> Iterator[tuple[float, float]]:
    """The parts of an upright line that pass behind no plate."""
    for plate in sorted(plates, key=lambda plate: plate.y):
        if plate.x < x < plate.right and top <= plate.y < bottom:
            yield top, plate.y
            top = plate.bottom
    if top < bottom:
        yield top, bottom


class Labels:
    def __init__(self, canvas: Canvas, camera: Camera, cast: Cast) -> None:
        self._canvas, self._camera, self._cast = canvas, camera, cast
        self._plates: list[Rect] = []  # the names of this frame

    def draw(
        self, figures: dict[int, Figure], hud: Hud, spots: LabelPlacer, now: float, harms: Sequence[Harm]
    ) -> None:
        """`figures` are those in or near the view."""
        (offset_x, offset_y, zoom), self._plates = self._camera.page_transform, []
        page, hunted = self._canvas.page, {figure.thing.target for figure in figures.values()}
        placed = (
            (figure, figure.x * zoom + offset_x, figure.y * zoom + offset_y) for figure in figures.values()
        )
        shown = {
            f.thing.id: (f, x, y)
            for f, x, y in placed
            if _EDGE < x < page.width - _EDGE and 0 < y < page.height + 30
            if not self._cast.boss_of(f.thing)  # which has a bar of its own
        }

        def keep_off(x: float, y: float, width: int, height: int) -> None:
            spots.reserve(x, y - height * zoom / 2, width * zoom, height * zoom)

        def label(worm: Figure, x: float, y: float) -> None:
            # A name that flew about would shove every other aside.
            if worm.thing.pose != "tumble" and (plate := self._name(worm, hud, x, y, spots, now)):
                if harm := next((harm for harm in harms if harm.worm == worm.thing.id), None):
                    self._harm(harm, worm, x, plate, spots)
                else:
                    self._flag(worm, hud, x, plate, spots, now, is_hunted=worm.thing.id in hunted)

        for figure, x, y in shown.values():
            if figure.thing.kind == "worm" or figure.thing.target:  # calm Sivas would keep names hopping
                keep_off(x, y, *_WORM)
            elif (figure.thing.kind, figure.thing.look) == ("object", "bone"):
                keep_off(x, y - CARRIED_HEIGHT * zoom * (figure.thing.pose == "carried"), *_BONE)
        # In a puzzle its name would only hide the pieces.
        if (first := shown.pop(hud.worm, None)) and (hud.weapon or style_of(hud).turns):
            label(*first)
        if (active := figures.get(hud.worm)) and has_crosshair(hud):
            x, y = along_aim(active, hud, CROSSHAIR_DISTANCE)
            spots.reserve(x * zoom + offset_x, y * zoom + offset_y, 24 * zoom, 24 * zoom)
        for figure, x, y in sorted(shown.values(), key=lambda entry: entry[2]):
            thing = figure.thing
            if thing.kind == "worm":
                label(figure, x, y)
            elif thing.kind == "siva":
                if 0 < thing.health < 100:
                    self._health_bar(x, y - siva_height(thing, self._cast) * zoom - 13, thing.health, spots)
            elif thing.fuse:
                if spot := spots.find(x, y - 12 * zoom - 14, 20, 20, _UPWARD):
                    self._canvas.box(spot, DANGER if thing.fuse == 1 else PLATE, 10)
                    self._canvas.text(str(thing.fuse), *spot.centre, 14)
            elif is_wanted(thing, hud) and thing.kind == "object" and thing.team < 0:
                self._arrow(
                    x, y - (36 if thing.look in ("pad", "target", "box") else 54) * zoom, GOLD, spots, now
                )

    def _name(
        self, worm: Figure, hud: Hud, x: float, y: float, spots: LabelPlacer, now: float
    ) -> Rect | None:
        """In a crowd it shrinks to the worm's health, and failing that it goes."""
        canvas, thing, zoom = self._canvas, worm.thing, self._camera.zoom
        is_playing = thing.id == hud.worm
        name, health = shortened(tr_name(thing.look), _SIZE, 110), str(thing.health)
        short = _DIGIT * len(health) + 28
        width = short + width_of(name, _SIZE) + 6
        height = _WORM[1] * self._cast.scale(thing)[0]
        above = (height + 3 + 40 * (is_playing and hud.gear == "parachute")) * zoom + _HEIGHT / 2 + 1
        plate = None
        if is_playing or zoom > _FAR_OUT:
            plate = spots.find(x, y - above, width, _HEIGHT, _UPWARD if is_playing else _UPWARD[:7])
        if not plate:
            name, plate = "", spots.find(x, y - above, short, _HEIGHT, _UPWARD)
        if not plate:
            return None
        middle, colour = plate.y + _HEIGHT / 2, self._cast.colour(thing.team)
        if y - above - middle > 1 or abs(plate.centre[0] - x) > 1:  # a thread down to its own worm
            for top, bottom in _gaps(plate.bottom, y - above + _HEIGHT / 2 + 5, x, self._plates):
                canvas.line(x, top, x, bottom, 3.5, PLATE)
                canvas.line(x, top, x, bottom, 1.5, colour)
        self._plates.append(plate)
        canvas.box(plate, PLATE, _HEIGHT)
        if is_playing and hud.phase != "over":
            canvas.box(plate, colour, _HEIGHT, line=1.5)
        if "king" in thing.marks:
            canvas.box(plate, GOLD, _HEIGHT, line=2)
            canvas.sprite("status/king", plate.x + 11, middle + 6, scale=0.8)
        else:
            canvas.sprite(emblem(thing.team), plate.x + 11, middle, scale=0.95, tint=colour)
        if name:
            canvas.text(name, plate.x + 21, middle, _SIZE, self._cast.pale_colour(thing.team), align=0)
        is_counting = hud.phase == "count" and thing.pose == "hurt"
        swell = 1.2 + 0.08 * math.sin(now) if is_counting else 1
        ink = GOLD if is_counting else _SORE if thing.health <= WEARY else WHITE
        canvas.text(health, plate.right - 7, middle, _SIZE, ink, align=1, swell=swell)
        return plate

    def _harm(self, harm: Harm, worm: Figure, x: float, plate: Rect, spots: LabelPlacer) -> None:
        """What a pack would do to it."""
        words, is_lethal = f"−{harm.damage}", harm.damage >= worm.thing.health
        if tag := spots.find(x, plate.y - 14, width_of(words, 17) + 40, 24, _UPWARD):
            self._canvas.box(tag, DANGER if harm.is_friend else GOLD, 12)
            middle = tag.centre[1]
            self._canvas.sprite(
                "ui/skull" if is_lethal else "ui/paw", tag.x + 15, middle, scale=0.55, tint=INK
            )
            self._canvas.text(words, tag.right - 10, middle, 17, INK, align=1)

    def _flag(
        self,
        worm: Figure,
        hud: Hud,
        x: float,
        plate: Rect,
        spots: LabelPlacer,
        now: float,
        *,
        is_hunted: bool,
    ) -> None:
        """What a worm has over its name: an arrow, or the word that it moves next."""
        thing = worm.thing
        if is_hunted and style_of(hud).aids:
            self._arrow(x, plate.y, DANGER, spots, now * 2)
        elif thing.id == hud.worm:
            if hud.phase == "ready":
                self._arrow(x, plate.y, self._cast.colour(thing.team), spots, now)
        elif (
            thing.id == hud.next_worm
            and hud.is_aiming
            and style_of(hud).turns
            and (tag := spots.find(x, plate.y - 8, 36, 14))
        ):
            self._canvas.box(tag, self._cast.pale_colour(thing.team), 7)
            self._canvas.text(tr("next"), x, tag.y + 6, 11, INK, room=tag.width - 4)

    def _arrow(self, x: float, y: float, colour: Tint, spots: LabelPlacer, now: float) -> None:
        if spot := spots.find(x, y - 21, 28, 40):
            x, y = spot.x + 14, spot.bottom - 16 - 9 * abs(math.sin(now / 11))
            self._canvas.sprite("ui/arrow", x, y, scale=1.2, tint=colour)

    def _health_bar(self, x: float, y: float, percent: int, spots: LabelPlacer) -> None:
        if bar := spots.find(x, y, 32, 7, ((0, 0), (0, 8), (0, -8))):
            self._canvas.box(bar, PLATE, 4)
            self._canvas.box(
                Rect(bar.x + 2, bar.y + 2, 0.28 * percent, 3), mixed(DANGER, GOOD, percent / 100), 2
            )


def number_hoops(canvas: Canvas, camera: Camera, figures: Iterable[Figure]) -> None:
    """In the order of the race, which is that of their ids. One that has been passed needs no number."""
    hoops = (figure for figure in figures if (figure.thing.kind, figure.thing.look) == ("zone", "checkpoint"))
    for number, hoop in enumerate(hoops, 1):
        if hoop.thing.pose != "done":
            colour = GOLD if hoop.thing.pose == "next" else WHITE
            canvas.text(str(number), *camera.to_page(hoop.x, hoop.y - 10), 22, colour, outline=3)

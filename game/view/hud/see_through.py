"""A plate, a hint or a banner fades when there is something behind it that the player needs to see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.rules import Hud
from game.rules.events import EventKind
from game.view.camera import Camera
from game.view.gl.canvas import Canvas, Rect
from game.view.world.effects import VisualEffect
from game.view.world.figures import Figure

FAINTEST = 0.22
_FAINT = 0.4
_APPROACH = 8  # on the page: it begins to fade when something is this near
_BODY = (24, 40)
_A_MOMENT = 45  # ticks for which the place of a blow matters
_BLOWS = (EventKind.HURT, EventKind.DEATH)


class SeeThrough:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self._sights: list[tuple[float, float, float, float]] = []  # left, top, right and bottom
        self.plates: list[tuple[Rect, float]] = []  # of this frame, and how opaque each was
        self.faint: set[Rect] = set()  # those that a label may lie over, as they were in the last frame

    def begin(self, figures: Iterable[Figure], hud: Hud, effects: Iterable[VisualEffect], now: float) -> None:
        """Once a frame, when the camera has moved."""
        feet = [
            (figure.x, figure.y)
            for figure in figures
            if figure.thing.kind == "worm"
            or figure.thing.pose == "next"
            or figure.thing.target
            or figure.thing.fuse
        ]
        feet += [
            (e.event.x, e.event.y + 16)
            for e in effects
            if e.event.kind in _BLOWS and now - e.tick < _A_MOMENT
        ]
        if len(hud.target) == 2:
            feet.append((hud.target[0], hud.target[1] + 16))
        offset_x, offset_y, zoom = self._camera.page_transform
        half, height = _BODY[0] * zoom / 2, _BODY[1] * zoom
        places = ((x * zoom + offset_x, y * zoom + offset_y) for x, y in feet)
        self.faint = {plate for plate, opacity in self.plates if opacity < _FAINT}
        self._sights, self.plates = [(x - half, y - height, x + half, y) for x, y in places], []

    @contextmanager
    def fading(self, plates: list[Rect]) -> Iterator[None]:
        """What is drawn within fades as one, by the rectangles that it adds to `plates`."""
        mark, known = self._canvas.mark, len(plates)
        yield
        gap: float = _APPROACH
        for x, y, width, height in plates[known:]:
            for left, top, right, bottom in self._sights:
                if top - y - height < gap and y - bottom < gap:
                    gap = min(gap, max(left - x - width, x - right, top - y - height, y - bottom, 0))
        opacity = FAINTEST + (1 - FAINTEST) * gap / _APPROACH
        self._canvas.fade_since(mark, opacity)
        self.plates += [(plate, opacity) for plate in plates[known:]]

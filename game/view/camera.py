"""Which part of the world is on screen."""

import math
from typing import NamedTuple

from game.view.gl.canvas import Canvas, Rect, Transform

ZOOM_RANGE = (0.25, 2.5)
_SEA_IN_VIEW = 100  # how far below the surface the view may reach, on the page
_SKY_IN_VIEW = 150
_STIFFNESS = 6.5  # of the spring that draws it to its subject, a second
_SLACK = (0.1, 0.12)  # of the screen: the camera lets its subject move this far before it follows
_LOOK_DOWN = 50  # there is more to see under the action than over it
_BORDER = (130, 150)  # on the page, between what is framed and the screen's edge
_WIDEST = 0.72  # how far it may pull back to frame two things, as a share of the player's zoom
_NOT_WORTH_IT = 0.9  # a share above which it does not, since any zoom makes a frame dearer
_PULL_RATE = 2.6  # a second
_HANDS_OFF = 0.35  # seconds for which it keeps still after the mouse lets go


class Framing(NamedTuple):
    x: float
    y: float
    other_end: tuple[float, float] | None = None  # to be kept in view as well, if there is room


class Camera:
    def __init__(self, canvas: Canvas, width: int, height: int) -> None:
        self._canvas = canvas
        self.map_size = width, height
        self.x, self.y = width / 2, height / 2
        self.floor = float(height)  # the water's surface
        self.covered = 0.0  # how much of the page's bottom a bar hides
        self.overshoot = 320  # how far it may see past the map's sides
        self.ceiling: float | None = None  # a row that it does not look above
        self.zoom = 1.0
        self.zoom_range = ZOOM_RANGE
        self.shake = (0.0, 0.0)
        self.is_free = False  # the player has taken it, and it follows nothing
        self._speed = (0.0, 0.0)
        self._still_for = 0.0
        self._pull = 1.0  # the zoom, as a share of the one that the player chose
        self._may_pull = True

    @property
    def scale(self) -> float:
        # Rounded, so that life size is exactly 1 however it was come by: it is cheaper to draw.
        return round(self.zoom * self._canvas.page_transform.scale, 9)

    @property
    def transform(self) -> Transform:
        """On whole pixels, so that unscaled land needs no filtering."""
        width, height = self._canvas.screen
        x, y = self.x + self.shake[0], self.y + self.shake[1]
        return Transform(round(width / 2 - x * self.scale), round(height / 2 - y * self.scale), self.scale)

    @property
    def in_view(self) -> Rect:
        page = self._canvas.page
        return Rect.around(self.x, self.y, page.width / self.zoom, page.height / self.zoom)

    @property
    def page_transform(self) -> Transform:
        """From the world to the page."""
        offset_x, offset_y, _ = self.transform
        page_scale = self._canvas.page_transform.scale
        return Transform(offset_x / page_scale, offset_y / page_scale, self.zoom)

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        offset_x, offset_y, zoom = self.page_transform
        return x * zoom + offset_x, y * zoom + offset_y

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        offset_x, offset_y, scale = self.transform
        page_scale = self._canvas.page_transform.scale
        return (x * page_scale - offset_x) / scale, (y * page_scale - offset_y) / scale

    def pan(self, dx: float, dy: float) -> None:
        """Move by a distance on the page."""
        self.look_at(self.x + dx / self.zoom, self.y + dy / self.zoom)

    def look_at(self, x: float, y: float) -> None:
        """Go where the player says, and stay."""
        self.x, self.y, self.is_free = x, y, True
        self.hold()

    def hold(self) -> None:
        """Keep still for a moment, whatever happens. The world must not slide under a pressed button."""
        self._still_for = _HANDS_OFF

    def zoom_by(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Zoom, keeping a point of the page where it is."""
        about = about or self._canvas.page.centre
        x, y = self.to_world(*about)
        zoom = min(max(self.zoom * factor, self.zoom_range[0]), self.zoom_range[1])
        if (self.zoom - 1) * (zoom - 1) < 0 or abs(zoom - 1) < 1e-6:
            zoom = 1.0  # stop at life size on the way past
        self.x, self.y = x + (self.x - x) * self.zoom / zoom, y + (self.y - y) * self.zoom / zoom
        self.zoom, self._pull, self._may_pull = zoom, 1.0, False

    def follow(self, framing: Framing | None, seconds: float, *, cut: bool = False) -> None:
        """Glide toward a subject, or with `cut` jump to it. With none, come to rest."""
        self._still_for -= seconds
        if self.is_free or self._still_for > 0:
            self._speed = (0.0, 0.0)
            return
        self._pull_back(framing, 1 if cut else 1 - math.exp(-_PULL_RATE * seconds))
        if cut and framing:
            (self.x, self.y), self._speed = self._centre_for(framing), (0.0, 0.0)
            return
        x, y = self._centre_for(framing) if framing else (self.x, self.y)
        across, down = x - self.x, y - self.y
        if framing and not framing.other_end:
            view = self.in_view
            across, down = _beyond(across, view.width * _SLACK[0]), _beyond(down, view.height * _SLACK[1])
        dx, speed_x = _spring(across, self._speed[0], seconds)
        dy, speed_y = _spring(down, self._speed[1], seconds)
        self.x, self.y, self._speed = self.x + dx, self.y + dy, (speed_x, speed_y)

    def _room(self) -> tuple[float, float]:
        """The part of the page in which things count as framed."""
        page = self._canvas.page
        return max(page.width - 2 * _BORDER[0], 1), max(page.height - 2 * _BORDER[1] - self.covered, 1)

    def _pull_back(self, framing: Framing | None, share: float) -> None:
        """While a shot is in the air the view only ever widens, so that it does not pump."""
        wanted, own = 1.0, self.zoom / self._pull
        if not (framing and framing.other_end):
            self._may_pull = True
        elif self._may_pull:
            (width, height), (x, y) = self._room(), framing.other_end
            fit = min(width / (abs(x - framing.x) + 1), height / (abs(y - framing.y) + 1))
            whole_map = self._canvas.page.width / self.map_size[0]
            wanted = min(max(max(fit, whole_map, self.zoom_range[0]) / own, _WIDEST), self._pull)
        if self._pull < 1 or wanted < _NOT_WORTH_IT:
            # On the way back it aims a little beyond, so as to arrive.
            self._pull = min(self._pull + (wanted + 0.06 * (wanted == 1) - self._pull) * share, 1)
        self.zoom = own * self._pull

    def _centre_for(self, framing: Framing) -> tuple[float, float]:
        x, y, other_end = framing
        if other_end:
            width, height = (side / self.zoom for side in self._room())
            # If both will not fit, the subject wins across, and the lower wins down to keep land in view.
            x += min(max(other_end[0] - x, -width * 0.7), width * 0.7) / 2
            y = max(y, other_end[1]) - min(abs(other_end[1] - y), height) / 2
        return x, y + (_LOOK_DOWN + self.covered / 2) / self.zoom

    def keep_in_bounds(self) -> None:
        view, (width, _) = self.in_view, self.map_size
        margin = min(view.width / 2 - self.overshoot, width / 2)
        self.x = min(max(self.x, margin), width - margin)
        self.y = min(
            max(self.y, -_SKY_IN_VIEW if self.ceiling is None else self.ceiling + view.height / 2),
            self.floor + (_SEA_IN_VIEW + self.covered) / self.zoom - view.height / 2,
        )


def _beyond(distance: float, slack: float) -> float:
    return math.copysign(max(abs(distance) - slack, 0), distance)


def _spring(distance: float, speed: float, seconds: float) -> tuple[float, float]:
    """How far a critically damped spring moves toward its rest, and its new speed. Exact for any step."""
    decay, push = math.exp(-_STIFFNESS * seconds), (speed - _STIFFNESS * distance) * seconds
    return distance + (push - distance) * decay, (speed - _STIFFNESS * push) * decay

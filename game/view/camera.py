"""Which part of the world is on screen."""

import math

from game.view.canvas import Canvas, Rect, Transform

ZOOM_RANGE = (0.25, 2.5)
_SEA_IN_VIEW = 100  # how far below the surface the view may reach, on the page
_SKY_IN_VIEW = 150
_FOLLOW_RATE = 4.5  # a second
_SLACK = (0.1, 0.12)  # of the screen: the camera lets its subject move this far before it follows


class Camera:
    def __init__(self, canvas: Canvas, width: int, height: int) -> None:
        self._canvas = canvas
        self.map_size = width, height
        self.x, self.y = width / 2, height / 2
        self.floor = float(height)  # the water's surface
        self.covered = 0.0  # how much of the page's bottom a bar hides
        self.overshoot = 320  # how far it may see past the map's sides
        self.zoom = 1.0
        self.zoom_range = ZOOM_RANGE
        self.shake = (0.0, 0.0)
        self.is_free = False  # the player has taken it, and it follows nothing

    @property
    def scale(self) -> float:
        return self.zoom * self._canvas.page_transform.scale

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

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        offset_x, offset_y, scale = self.transform
        page_scale = self._canvas.page_transform.scale
        return (x * scale + offset_x) / page_scale, (y * scale + offset_y) / page_scale

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        offset_x, offset_y, scale = self.transform
        page_scale = self._canvas.page_transform.scale
        return (x * page_scale - offset_x) / scale, (y * page_scale - offset_y) / scale

    def pan(self, dx: float, dy: float) -> None:
        """Move by a distance on the page."""
        self.x += dx / self.zoom
        self.y += dy / self.zoom
        self.is_free = True

    def zoom_by(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Zoom, keeping a point of the page where it is."""
        about = about or self._canvas.page.centre
        x, y = self.to_world(*about)
        zoom = min(max(self.zoom * factor, self.zoom_range[0]), self.zoom_range[1])
        if (self.zoom - 1) * (zoom - 1) < 0 or abs(zoom - 1) < 1e-6:
            zoom = 1.0  # stop at life size on the way past
        self.x, self.y = x + (self.x - x) * self.zoom / zoom, y + (self.y - y) * self.zoom / zoom
        self.zoom = zoom

    def follow(self, x: float, y: float, seconds: float) -> None:
        if self.is_free:
            return
        view, share = self.in_view, 1 - math.exp(-_FOLLOW_RATE * seconds)
        self.x += _beyond(x - self.x, view.width * _SLACK[0]) * share
        self.y += _beyond(y - self.y, view.height * _SLACK[1]) * share

    def keep_in_bounds(self) -> None:
        view, (width, _) = self.in_view, self.map_size
        margin = min(view.width / 2 - self.overshoot, width / 2)
        self.x = min(max(self.x, margin), width - margin)
        self.y = min(
            max(self.y, -_SKY_IN_VIEW),
            self.floor + (_SEA_IN_VIEW + self.covered) / self.zoom - view.height / 2,
        )


def _beyond(distance: float, slack: float) -> float:
    return math.copysign(max(abs(distance) - slack, 0), distance)

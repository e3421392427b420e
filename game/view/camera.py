"""Which part of the world is on screen."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.view.gl.canvas import USUAL_PAGE, Canvas, Rect, Transform

ZOOM_RANGE = (0.25, 2.5)
_SEA_IN_VIEW = 100  # how far below the surface the view may reach, on the page
_SKY_IN_VIEW = 150
_STIFFNESS = 6.5  # of the spring that draws it to its subject, a second
_URGENCY = 2.4  # times as stiff while its subject is off the screen
_SLACK = (0.08, 0.08)  # of the screen: the camera lets its subject move this far before it follows
_LEAN = (0.6, 0.45)  # of the room: the farthest from its subject that it looks for extras
_OVERSHOOT = 320
_LOOK_DOWN = 35  # the HUD hides more of the page's foot than of its head
_BORDER = (125, 125)  # on the page, between what is framed and the screen's edge
_WIDEST = 0.62  # how far it may pull back to frame things, as a share of the player's zoom
_NOT_WORTH_IT = 0.92  # a share above which it does not, since any zoom makes a frame dearer
_PULL_RATE = 0.8  # a second, off the root of the gap: so it brakes evenly, and ends with no long, dear tail
_HANDS_OFF = 0.35  # seconds for which it keeps still after the mouse lets go

Place = tuple[float, float]
_Box = tuple[float, float, float, float]  # left, top, right and bottom


class Framing(NamedTuple):
    """Places in the world, most important first."""

    sights: Sequence[Place]  # it pulls back to show as many as it can, and always shows the first
    extras: Sequence[Place] = ()  # it leans toward these as far as there is room left
    scene: Hashable = None  # within one the view only ever widens, so that it does not pump
    closeness: float = 1  # the zoom that it would like, as a share of the player's
    is_a_worm: bool = False  # the first sight is, and so is followed farther than the player could look


class Pose(NamedTuple):
    """What a player has chosen to see, on a screen of any size."""

    zoom: float = 1.0  # on a page of the usual height
    place: Place | None = None  # None while the camera follows the action


def pose_between(one: Pose, other: Pose, share: float) -> Pose:
    """There is nothing between a camera that follows and one that does not."""
    if not (one.place and other.place):
        return other if share else one
    zoom, x, y = (
        start + (end - start) * share
        for start, end in zip((one.zoom, *one.place), (other.zoom, *other.place), strict=True)
    )
    return Pose(zoom, (x, y))


class Camera:
    def __init__(self, canvas: Canvas, width: int, height: int) -> None:
        self._canvas = canvas
        self.map_size = width, height
        self.x, self.y = width / 2, height / 2
        self.floor = float(height)  # the water's surface
        self.covered = 0.0  # how much of the page's bottom a bar hides
        self.overshoot = _OVERSHOOT  # how far it may see past the map's sides
        self.ceiling: float | None = None  # a row that it does not look above
        self.zoom = 1.0
        self.zoom_range = ZOOM_RANGE
        self.shake = (0.0, 0.0)
        self.is_free = False  # the player has taken it, and it follows nothing
        self._speed = (0.0, 0.0)
        self._still_for = 0.0
        self._pull = 1.0  # the zoom, as a share of the one that the player chose
        self._widest: float | None = (
            None  # the least that this scene has asked for; None if the player zoomed
        )
        self._scene: Hashable = object()
        self._leeway = [0.0] * 4  # how far past each of its limits it may be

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

    def pose(self, *, pinned: bool = False) -> Pose:
        """`pinned` gives the very view of this moment, even if the camera is following."""
        zoom = self.zoom * USUAL_PAGE[1] / self._canvas.page.height
        return Pose(zoom, (self.x, self.y)) if pinned or self.is_free else Pose(round(zoom / self._pull, 6))

    def adopt(self, pose: Pose) -> None:
        """One that follows keeps its own page's scale, on which a small clip's names can be read."""
        self.is_free = pose.place is not None
        if pose.place:
            self.x, self.y = pose.place
            self.zoom, self._pull = pose.zoom * self._canvas.page.height / USUAL_PAGE[1], 1.0
            self._leeway = [math.inf] * 4  # the camera that it came from had other limits
        else:
            self.zoom = pose.zoom * self._pull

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
        self.zoom, self._pull, self._widest = zoom, 1.0, None

    def shows(self, place: Place, margin: float = 0) -> bool:
        """Whether a place is on the screen, by this much of the page."""
        page = self._canvas.page
        return page._replace(height=page.height - self.covered).grown(-margin).contains(*self.to_page(*place))

    def follow(self, framing: Framing | None, seconds: float, *, cut: bool = False) -> None:
        """Glide toward a subject, or with `cut` jump to it. With none, come to rest."""
        self._still_for -= seconds
        if self.is_free or self._still_for > 0:
            self._speed = (0.0, 0.0)
            return
        across, down, stiffness = 0.0, 0.0, _STIFFNESS
        if framing:
            box = self._pull_back(framing, math.inf if cut else seconds)
            across, down = self._way_to(box, framing, 0 if cut or framing.closeness > 1 else 1)
            stiffness *= 1 if self.shows(framing.sights[0], _BORDER[0] / 2) else _URGENCY
        self._allow_for(framing)
        if cut:
            self.x, self.y, self._speed = self.x + across, self.y + down, (0.0, 0.0)
            return
        dx, speed_x = _spring(across, self._speed[0], stiffness, seconds)
        dy, speed_y = _spring(down, self._speed[1], stiffness, seconds)
        self.x, self.y, self._speed = self.x + dx, self.y + dy, (speed_x, speed_y)

    def _room(self) -> tuple[float, float]:
        """The part of the page in which things count as framed."""
        page = self._canvas.page
        return max(page.width - 2 * _BORDER[0], 1), max(page.height - 2 * _BORDER[1] - self.covered, 1)

    def _pull_back(self, framing: Framing, seconds: float) -> _Box:
        """Zoom part of the way to where the sights fit. Returns the box round those that will."""
        if framing.scene != self._scene:
            self._scene, self._widest = framing.scene, math.inf
        (width, height), own = self._room(), self.zoom / self._pull
        whole_map = self._canvas.page.width / self.map_size[0]
        least = own if self._widest is None else min(max(own * _WIDEST, whole_map, self.zoom_range[0]), own)
        x, y = framing.sights[0]
        box, zoom = (x, y, x, y), own * framing.closeness
        for sight in framing.sights[1:]:
            left, top, right, bottom = wider = _including(box, sight)
            if (fit := min(width / (right - left + 1), height / (bottom - top + 1))) >= least:
                box, zoom = wider, min(zoom, fit)
        if self._widest is not None:
            self._widest = min(self._widest, 1 if _NOT_WORTH_IT < zoom / own < 1 else zoom / own)
            gap = self._widest - self._pull
            left_over = max(math.sqrt(abs(gap)) - _PULL_RATE * seconds, 0) ** 2
            self._pull = self._widest - math.copysign(left_over, gap)
            self.zoom = own * self._pull
        return box

    def _way_to(self, box: _Box, framing: Framing, slack: float) -> Place:
        """To the middle of a box that has been stretched toward the rest, or near enough to it."""
        (left, top, right, bottom), view = box, self.in_view
        width, height = (side / self.zoom for side in self._room())
        x, y = framing.sights[0]
        left, top, right, bottom = (  # while the zoom catches up, the first sight comes first
            max(left, x - width),
            max(top, y - height),
            min(right, x + width),
            min(bottom, y + height),
        )
        lean_x, lean_y = width * _LEAN[0], height * _LEAN[1]
        for extra in framing.extras:
            x, y = framing.sights[0]
            x, y = min(max(extra[0], x - lean_x), x + lean_x), min(max(extra[1], y - lean_y), y + lean_y)
            left, right = min(left, max(x, right - width)), max(right, min(x, left + width))
            top, bottom = min(top, max(y, bottom - height)), max(bottom, min(y, top + height))
        across = (left + right) / 2 - self.x
        down = (top + bottom) / 2 + (_LOOK_DOWN + self.covered / 2) / self.zoom - self.y
        return (
            _beyond(across, slack * min(view.width * _SLACK[0], max(width - right + left, 0) / 2)),
            _beyond(down, slack * min(view.height * _SLACK[1], max(height - bottom + top, 0) / 2)),
        )

    def _limits(self) -> _Box:
        """Of its middle."""
        view, (width, _) = self.in_view, self.map_size
        margin = min(view.width / 2 - self.overshoot, width / 2)
        top = -_SKY_IN_VIEW if self.ceiling is None else self.ceiling + view.height / 2
        return (
            margin,
            top,
            width - margin,
            self.floor + (_SEA_IN_VIEW + self.covered) / self.zoom - view.height / 2,
        )

    def _allow_for(self, framing: Framing | None) -> None:
        """Give way for a worm that would be lost, and close in again behind the camera as it comes back."""
        left, top, right, bottom = self._limits()
        out = left - self.x, top - self.y, self.x - right, self.y - bottom
        self._leeway = [min(leeway, max(now, 0)) for leeway, now in zip(self._leeway, out, strict=True)]
        if framing and framing.is_a_worm:
            (x, y), share = framing.sights[0], 0.5 if framing.closeness > 1 else 1
            across, down = (side * share / 2 / self.zoom for side in self._room())
            wanted = [left - x - across, top - y - down, x - across - right, y - down + _LOOK_DOWN - bottom]
            if self.overshoot < _OVERSHOOT:  # a walled or a composed map has nothing to show but its sky
                wanted = [0, wanted[1], 0, 0]
            self._leeway = list(map(max, self._leeway, wanted))

    def keep_in_bounds(self) -> None:
        (left, top, right, bottom), leeway = self._limits(), self._leeway
        self.x = min(max(self.x, left - leeway[0]), right + leeway[2])
        self.y = min(max(self.y, top - leeway[1]), bottom + leeway[3])


def _including(box: _Box, place: Place) -> _Box:
    (left, top, right, bottom), (x, y) = box, place
    return min(left, x), min(top, y), max(right, x), max(bottom, y)


def _beyond(distance: float, slack: float) -> float:
    return math.copysign(max(abs(distance) - slack, 0), distance)


def _spring(distance: float, speed: float, stiffness: float, seconds: float) -> tuple[float, float]:
    """How far a critically damped spring moves toward its rest, and its new speed. Exact for any step."""
    decay, push = math.exp(-stiffness * seconds), (speed - stiffness * distance) * seconds
    return distance + (push - distance) * decay, (speed - stiffness * push) * decay

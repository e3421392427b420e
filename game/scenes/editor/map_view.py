"""The map being edited, drawn as a match will draw it, with its markers and its walking overlay."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import product

from PIL import Image

from game.engine.fixed import Point
from game.engine.language import tr
from game.rules import NO_TEAM, Scheme, pick_teams
from game.rules.reasons import Reason
from game.rules.setup import placement
from game.rules.setup.footing import Foothold, footholds
from game.rules.setup.population import HANGING, build_of
from game.rules.teams import MOST_TEAMS
from game.terrain import Spawn, Window
from game.terrain.editing.document import Document
from game.terrain.editing.pose import Place, Pose
from game.terrain.editing.shapes import Spot
from game.terrain.land.layout import Marker
from game.terrain.painting.paint import REACH, paint, paint_patch, premultiplied
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.gl.sprites import first_known
from game.view.palette import DANGER, GOLD, GOOD, WHITE, Tint, faded, tint
from game.view.scenery.land_texture import LandTexture
from game.view.scenery.layers import Scenery

_DESK = (74, 70, 104, 255)  # the colour round the map
_SEA = tint("#2f8fe0")
_TILE = 160  # soft shading is repainted in squares this large, one in each frame
_LIP_REACH = 26  # how far from an edit the grass and the outline can change
_LARGE = 400_000  # pixels. A larger change is repainted in a few tall strips, whatever pieces it came in.
_MERGED_WIDTH = 512
_STRIP = 96  # the overlay is worked out in strips this wide, a few in each frame
_OVERLAY_BUDGET = 0.003  # seconds in a frame
_LARGEST_PREVIEW = 1001  # which the atlas can hold
_FOOTHOLD_SPACING = 6
_FOOTHOLD_COLOURS = (DANGER, GOLD, GOOD)  # by the number of ways in which a worm can walk on
_PAINT = {"flag": GOLD, "target": DANGER}


class MapView:
    def __init__(self, canvas: Canvas, document: Document, scheme: Scheme, camera: Camera) -> None:
        self._canvas, self._document, self._scheme, self.camera = canvas, document, scheme, camera
        self.cast = Cast(pick_teams(["human"] * MOST_TEAMS, 1), {})
        self.shows_overlay = False
        self._build()

    def _build(self) -> None:
        self._shown = battlefield = self._document.map
        self._texture = LandTexture(self._canvas.ctx, paint(battlefield, premultiply=True))
        self._scenery = Scenery(self._canvas, self.camera, self._texture, battlefield.layout)
        self.land = battlefield.land()
        self._footholds: dict[int, list[Foothold]] = {}
        self._unshaded: set[tuple[int, ...]] = set()
        self._problems: dict[Marker, str] = {}
        self.camera.map_size, self.camera.floor = (battlefield.width, battlefield.height), battlefield.height
        self._document.changed.clear()

    def close(self) -> None:
        self._texture.close()

    def catch_up(self) -> None:
        """Repaint what has changed in the document."""
        now, was = self._document.map, self._shown
        is_restyled = now.layout.theme != was.layout.theme or now.layout.edges != was.layout.edges
        if is_restyled or now.soil is not was.soil:
            old = self._texture
            self._build()
            old.close()
        elif now.water != was.water:
            self._footholds.clear()
            self._problems.clear()
        self._shown = now
        changed = self._document.changed
        if (
            sum((rows.stop - rows.start) * (columns.stop - columns.start) for rows, columns in changed)
            > _LARGE
        ):
            changed = _merged(changed)
        for window in changed:
            self.land.solid[window] = now.solid(window)
            self._problems.clear()
            rows, columns = self._widened(window, REACH)
            for strip in range(columns.start // _STRIP, columns.stop // _STRIP + 1):
                self._footholds.pop(strip, None)
            if changed is not self._document.changed:
                self._repaint((rows, columns))
                continue
            # The grass and the outline show at once. The soft shading round them can wait a few frames.
            self._repaint(self._widened(window, _LIP_REACH))
            tiles = (range(span.start // _TILE, -(-span.stop // _TILE)) for span in (rows, columns))
            self._unshaded.update(product(*tiles))
        if not self._document.changed and self._unshaded:
            row, column = self._unshaded.pop()
            tile = slice(row * _TILE, (row + 1) * _TILE), slice(column * _TILE, (column + 1) * _TILE)
            self._repaint(self._widened(tile, 0))
        self._document.changed.clear()

    def _repaint(self, window: Window) -> None:
        self._texture.write(window, premultiplied(paint_patch(self._document.map, window)))

    def _widened(self, window: Window, reach: int) -> Window:
        rows, columns = (
            slice(max(span.start - reach, 0), min(span.stop + reach, size))
            for span, size in zip(window, self.land.solid.shape, strict=True)
        )
        return rows, columns

    def seat(self, marker: Marker) -> Point | Reason:
        """Where it would start, or what is wrong with it."""
        if not isinstance(marker, Spawn) and marker.kind.lower() in HANGING:
            return Point(marker.x, marker.y)
        build = self._scheme.worm.build if isinstance(marker, Spawn) else build_of(marker.kind, self._scheme)
        if not build:
            return Reason.UNKNOWN_KIND
        return placement.seat_under(self.land, build, self._document.map.water, marker.x, marker.y)

    def problem(self, marker: Marker) -> str:
        if marker not in self._problems:
            seat = self.seat(marker)
            self._problems[marker] = seat.words() if isinstance(seat, Reason) else ""
        return self._problems[marker]

    def draw(self, clock: float) -> None:
        """Leaves the canvas in the map's coordinates."""
        canvas, battlefield, thin = self._canvas, self._document.map, 2 / self.camera.zoom
        width, height, water = battlefield.width, battlefield.height, battlefield.water
        # Clearing is ten times cheaper than shading, so only the map itself is shaded.
        screen, (x, y, scale) = canvas.ctx.screen, self.camera.transform
        screen.clear(color=_DESK)
        box = x, canvas.screen[1] - y - height * scale, width * scale, height * scale
        screen.scissor = tuple(map(round, box))
        self._scenery.draw_land(height, clock, plain=True)
        screen.scissor = None
        # The real sea would hide the land under it, so its level is shown as a tint.
        canvas.box(Rect(0, water, width, height - water), faded(_SEA, 0.45))
        canvas.line(0, water, width, water, 2 * thin, _SEA)
        if self._document.mirror:
            canvas.line(width / 2, 0, width / 2, height, thin, GOLD)
        if self.shows_overlay:
            self._draw_overlay()
        for marker in battlefield.layout.markers:
            self.draw_marker(marker)

    def frame(self, rect: Rect, colour: Tint) -> None:
        """Four thin lines: one large hollow box would shade every pixel inside it."""
        corners = [(rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)]
        for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
            self._canvas.line(*start, *end, 2 / self.camera.zoom, colour)

    def draw_posed(
        self,
        key: Hashable,
        make: Callable[[], Image.Image],
        size: Spot,
        centre: Place,
        pose: Pose,
        colour: Tint,
    ) -> None:
        """A picture of something of that size which has yet to be put down."""

        def small() -> Image.Image:
            picture = make()
            return picture.reduce(max(picture.size) // _LARGEST_PREVIEW + 1)

        rect = Rect.around(*centre, size[0] * pose.across, size[1] * pose.down)
        self._canvas.picture(key, small, rect, colour, pose.angle)

    def draw_marker(self, marker: Marker, alpha: float = 1, scale: float = 1) -> None:
        canvas, x, y, colour = self._canvas, marker.x, marker.y + 3, faded(WHITE, alpha)
        if isinstance(marker, Spawn):
            canvas.sprite("worm/idle", x, y, scale=scale, tint=colour)
            band = faded(self.cast.colour(_team_of(marker)), alpha)
            canvas.sprite("worm/idle.band", x, y, scale=scale, tint=band)
        else:
            canvas.sprite(marker_sprite(marker.kind), x, y, tint=colour)
            draw_paintwork(canvas, marker.kind, Transform(x, y, 1), alpha)

    def draw_warnings(self) -> None:
        """On the page, so that they can be read at any zoom."""
        for marker in self._document.map.layout.markers:
            x, y = self.camera.to_page(marker.x, marker.y - 40)
            if problem := self.problem(marker):
                self._canvas.text(f"! {problem}", x, y - 10, 15, GOLD, outline=3)
            elif isinstance(marker, Spawn):
                colour = self.cast.pale_colour(_team_of(marker))
                self._canvas.text(str(marker.team or tr("any")), x, y - 8, 13, colour, outline=2)

    def _draw_overlay(self) -> None:
        view, zoom, deadline = self.camera.in_view, self.camera.zoom, time.perf_counter() + _OVERLAY_BUDGET
        spacing = _FOOTHOLD_SPACING * max(round(1.2 / zoom), 1)
        for strip in range(
            max(int(view.x), 0) // _STRIP, min(int(view.right), self.land.width - 1) // _STRIP + 1
        ):
            if strip not in self._footholds and time.perf_counter() < deadline:
                columns = range(strip * _STRIP, (strip + 1) * _STRIP, _FOOTHOLD_SPACING)
                self._footholds[strip] = footholds(
                    self.land, self._scheme.worm.build, self._shown.water, columns
                )
            for x, y, ways in self._footholds.get(strip, ()):
                if not x % spacing and view.y < y < view.bottom:
                    size, colour = max(0.55 / zoom, 0.42), _FOOTHOLD_COLOURS[ways]
                    self._canvas.sprite("emblem/0", x, y - 4 / zoom, scale=size, tint=colour)


def _merged(windows: list[Window]) -> list[Window]:
    """For each strip of the map, the least window that holds its share of all these."""
    boxes: dict[int, list[tuple[int, int, int, int]]] = defaultdict(list)
    for rows, columns in windows:
        for left in range(columns.start // _MERGED_WIDTH * _MERGED_WIDTH, columns.stop, _MERGED_WIDTH):
            span = max(columns.start, left), min(columns.stop, left + _MERGED_WIDTH)
            boxes[left].append((rows.start, rows.stop, *span))
    edges = (zip(*strip, strict=True) for strip in boxes.values())
    return [
        (slice(min(tops), max(bottoms)), slice(min(lefts), max(rights)))
        for tops, bottoms, lefts, rights in edges
    ]


def _team_of(spawn: Spawn) -> int:
    """A map counts teams from 1, and a match from 0."""
    return spawn.team - 1 if spawn.team else NO_TEAM


def marker_sprite(kind: str) -> str:
    kind = kind.lower()
    return first_known(f"{kind}/idle", f"object/{kind}", f"shot/{kind}", "shiba/idle")


def draw_paintwork(canvas: Canvas, kind: str, place: Transform, alpha: float = 1) -> None:
    """A flag's cloth and a target's rings are a second sprite, which a match tints."""
    if kind in _PAINT:
        x, y, scale = place
        canvas.sprite(f"object/{kind}.lit", x, y, scale=scale, tint=faded(_PAINT[kind], alpha))

"""The tools that place markers, set the water and resize the map."""

from msgspec import structs

from game.engine.fixed import Point
from game.engine.language import tr, translatable
from game.rules.setup.placement import LEAST_GAP
from game.scenes.editor.tools import GRAB, Tool, ToolKit
from game.terrain import Spawn
from game.terrain.editing.markers import MIDRIFF, set_markers, twin_of
from game.terrain.editing.shapes import Spot
from game.terrain.formats.pictures import check_size
from game.terrain.land.layout import Marker
from game.view.gl.canvas import Rect
from game.view.palette import GOLD

_SNAP_UP, _SNAP_DOWN = 16, 60  # how far a marker moves to stand on the ground
_LEAST_SIDE = 16  # of a cropped map


class Markers(Tool):
    hint = translatable("Click to place, drag to move, Delete to remove")

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit)
        self._held: list[Marker] = []  # with its mirror twin, if it has one
        self._is_paired = False

    @property
    def _all(self) -> list[Marker]:
        return self.kit.document.map.layout.markers

    def _under(self, spot: Spot) -> Marker | None:
        def distance(marker: Marker) -> int:
            return Point(*spot).distance_to(Point(marker.x, marker.y - MIDRIFF))

        nearest = min(self._all, key=distance, default=None)
        return (
            nearest if nearest and distance(nearest) < max(20, GRAB / self.kit.map_view.camera.zoom) else None
        )

    def _at(self, marker: Marker, spot: Spot) -> Marker:
        """Near the ground, it snaps to it."""
        battlefield = self.kit.document.map
        x, y = min(max(spot[0], 0), battlefield.width - 1), min(max(spot[1], 0), battlefield.height - 1)
        seat = self.kit.map_view.seat(structs.replace(marker, x=x, y=y - _SNAP_UP))
        if isinstance(seat, Point) and seat.y < y + _SNAP_DOWN:
            y = seat.y
        return structs.replace(marker, x=x, y=y)

    def _hold(self, markers: list[Marker]) -> None:
        """Each keeps its place in the list, which is a flag's number."""
        moved = dict(zip(self._held, markers, strict=False))
        kept = [moved.get(old, old) for old in self._all if old in moved or old not in self._held]
        kept += markers[len(moved) :]
        self._held = markers
        set_markers(self.kit.document, kept)

    def _place(self, marker: Marker) -> None:
        """With its twin, unless that would stand on top of it."""
        twin = twin_of(marker, self.kit.document.map.width)
        self._hold([marker, twin] if self._is_paired and abs(twin.x - marker.x) >= LEAST_GAP else [marker])

    def _grab(self, marker: Marker) -> None:
        twin = twin_of(marker, self.kit.document.map.width)
        self._is_paired = self.kit.document.mirror and twin in self._all
        self._held = [marker, twin] if self._is_paired else [marker]

    def press(self, spot: Spot) -> None:
        if marker := self._under(spot):
            self._grab(marker)
        else:
            self._held, self._is_paired = [], self.kit.document.mirror
            self._place(self._at(self.kit.marker, spot))

    def drag(self, spot: Spot) -> None:
        if self._held and spot != self.start:
            self._place(self._at(self._held[0], spot))

    def delete(self, spot: Spot) -> None:
        if marker := self._under(spot):
            self._grab(marker)
            self._hold([])

    def preview(self, spot: Spot) -> None:
        if marker := self._under(spot):
            self.kit.canvas.disc(
                marker.x, marker.y - MIDRIFF, 28, GOLD, line=2 / self.kit.map_view.camera.zoom
            )
        else:
            self.kit.map_view.draw_marker(self._at(self.kit.marker, spot), alpha=0.6)


class Water(Tool):
    hint = translatable("Drag the water's level")

    def drag(self, spot: Spot) -> None:
        self.kit.document.arrange(water=min(max(spot[1], 1), self.kit.document.map.height))

    def preview(self, spot: Spot) -> None:
        self.kit.canvas.line(
            0, spot[1], self.kit.document.map.width, spot[1], 2 / self.kit.map_view.camera.zoom, GOLD
        )


class Resize(Tool):
    hint = translatable("Drag an edge to crop or extend. The worm is life-size")

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit)
        self.scale = 1.0
        self._shifts = [0, 0, 0, 0]  # of the left, top, right and bottom edges
        self._grabbed: list[int] = []

    @property
    def _edges(self) -> list[int]:
        whole = 0, 0, self.kit.document.map.width, self.kit.document.map.height
        return [edge + shift for edge, shift in zip(whole, self._shifts, strict=True)]

    @property
    def result(self) -> Spot:
        left, top, right, bottom = self._edges
        return max(round((right - left) * self.scale), 1), max(round((bottom - top) * self.scale), 1)

    def press(self, spot: Spot) -> None:
        gaps = [
            abs(edge - spot[side % 2]) * self.kit.map_view.camera.zoom
            for side, edge in enumerate(self._edges)
        ]
        self._grabbed = [side for side, gap in enumerate(gaps) if gap < GRAB] or [gaps.index(min(gaps))]

    def drag(self, spot: Spot) -> None:
        for side in self._grabbed:
            edges = self._edges
            opposite = edges[(side + 2) % 4]
            wanted = spot[side % 2]
            edge = min(wanted, opposite - _LEAST_SIDE) if side < 2 else max(wanted, opposite + _LEAST_SIDE)
            self._shifts[side] += edge - edges[side]

    def confirm(self) -> None:
        (left, top, right, bottom), result = self._edges, self.result
        check_size(*result, tr("The map"))
        if any(self._shifts):
            self.kit.document.reframe(left, top, right - left, bottom - top)
        if result != (right - left, bottom - top):
            self.kit.document.scale(*result)
        self.cancel()

    def cancel(self) -> bool:
        was_set = any(self._shifts) or self.scale != 1
        self._shifts, self.scale = [0, 0, 0, 0], 1.0
        return super().cancel() or was_set

    def preview(self, spot: Spot) -> None:
        left, top, right, bottom = self._edges
        self.kit.map_view.frame(Rect(left, top, right - left, bottom - top), GOLD)
        for x, y in (
            (left, (top + bottom) / 2),
            (right, (top + bottom) / 2),
            ((left + right) / 2, top),
            ((left + right) / 2, bottom),
        ):
            self.kit.canvas.disc(x, y, 7 / self.kit.map_view.camera.zoom, GOLD)
        self.kit.map_view.draw_marker(Spawn(spot[0], spot[1], 1), scale=1 / self.scale)

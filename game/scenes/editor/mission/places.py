"""The tab on which a mission's flags and targets are placed and put in order."""

from functools import partial

from game.engine.fixed import Point
from game.engine.language import tr
from game.play.missions.draft import GOAL_OF, MOST_COUNTED, usual_goal
from game.rules import load_scheme
from game.rules.setup import placement
from game.rules.tables.missions import Reach, Shoot
from game.scenes.editor.map_view import draw_paintwork, marker_sprite
from game.scenes.editor.mission.form import PITCH, Desk, Picklist
from game.scenes.editor.mission.goals import asked_for, kind_of
from game.terrain import Placed
from game.terrain.land.layout import MOST_MARKERS
from game.ui import value_widgets
from game.ui.map_preview import MapPreview
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.palette import GOLD, INK, MUTED, WHITE

_GRAB = 14  # units of the page, within which a click means a marker or the ground
_SCALE = 0.5  # of the markers on the picture


def draw_number(canvas: Canvas, number: int, x: float, y: float, *, is_lit: bool = True) -> None:
    canvas.disc(x, y, 12, INK)
    canvas.disc(x, y, 10, GOLD if is_lit else WHITE)
    canvas.text(str(number), x, y, 13, INK)


class PlacesTab:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._list, self._preview = desk, Picklist(desk.ui, "place"), MapPreview(desk.ui)
        self._kind = "flag"

    @property
    def _indices(self) -> list[int]:
        """Among the map's objects, of those of the kind in hand."""
        objects = self._desk.document.map.layout.objects
        return [index for index, placed in enumerate(objects) if placed.kind.lower() == self._kind]

    @property
    def _things(self) -> list[Placed]:
        return [self._desk.document.map.layout.objects[index] for index in self._indices]

    def draw(self, area: Rect) -> None:
        ui, things = self._desk.ui, self._things
        hint = tr("Click on the map to add one.")
        self._list.buttons(
            area, len(things), partial(ui.notify, hint), self._remove if things else None, self._swap
        )
        rest = self._list.draw([tr("At {x}, {y}", x=thing.x, y=thing.y) for thing in self._things], area)
        kinds, row = (
            {"flag": tr("Flags"), "target": tr("Targets")},
            rest._replace(width=220, height=PITCH - 5),
        )
        self._kind = value_widgets.chooser(ui, "kind", "", kinds, self._kind, row)
        ui.canvas.text(hint, row.right + 16, row.centre[1], 16, MUTED, align=0, room=rest.width - 240)
        self._picture(rest._replace(y=rest.y + PITCH + 4, height=rest.height - PITCH - 4))

    def _picture(self, room: Rect) -> None:
        ui, document = self._desk.ui, self._desk.document
        battlefield = document.map
        scale = min(room.width / battlefield.width, room.height / battlefield.height)
        rect = Rect.around(
            *room.centre, max(battlefield.width * scale, 32), max(battlefield.height * scale, 32)
        )
        self._preview.draw("land", lambda: battlefield, rect)  # the land cannot change on this page

        def on_page(x: int, y: int) -> Point:
            return Point(round(rect.x + x * scale), round(rect.y + y * scale))

        for spawn in battlefield.layout.spawns:
            x, y = on_page(spawn.x, spawn.y)
            ui.canvas.sprite("worm/idle", x, y, scale=_SCALE)
            ui.canvas.text(str(spawn.team or ""), x, y - 26, 12, outline=2)
        places = [on_page(thing.x, thing.y) for thing in self._things]
        for index, (x, y) in enumerate(places):
            ui.canvas.sprite(marker_sprite(self._kind), x, y, scale=_SCALE)
            draw_paintwork(ui.canvas, self._kind, Transform(x, y, _SCALE))
            draw_number(ui.canvas, index + 1, x, y - 38, is_lit=index == self._list.chosen)
        if ui.spot("land", rect, ""):
            pointer = Point(*map(round, ui.input.pointer))
            near = [index for index, place in enumerate(places) if pointer.distance_to(place) < _GRAB]
            if near:
                self._list.select(near[0])
            else:
                spot = Point(int((pointer.x - rect.x) / scale), int((pointer.y - rect.y) / scale))
                ui.attempt(partial(self._add, spot, round(_GRAB / scale)))

    def _arrange(self, objects: list[Placed]) -> None:
        self._desk.document.arrange(objects=tuple(objects[:MOST_MARKERS]))
        self._desk.document.commit()

    def _add(self, spot: Point, snap: int) -> None:
        """A flag near the ground stands on it."""
        battlefield = self._desk.document.map
        if self._kind == "flag":
            build = load_scheme().worm.build
            seat = placement.seat_under(battlefield.land(), build, battlefield.water, spot.x, spot.y - snap)
            spot = seat if isinstance(seat, Point) and seat.y < spot.y + snap else spot
        self._arrange([*battlefield.layout.objects, Placed(self._kind, *spot)])
        self._list.select(len(self._indices) - 1)
        self._follow_with_the_goals(1)

    def _remove(self) -> None:
        objects = list(self._desk.document.map.layout.objects)
        del objects[self._indices[self._list.chosen]]
        self._arrange(objects)
        self._list.select(max(self._list.chosen - 1, 0))
        self._follow_with_the_goals(-1)

    def _swap(self, one: int, other: int) -> None:
        objects, one, other = (
            list(self._desk.document.map.layout.objects),
            self._indices[one],
            self._indices[other],
        )
        objects[one], objects[other] = objects[other], objects[one]
        self._arrange(objects)

    def _follow_with_the_goals(self, more: int) -> None:
        """Goals that asked for just what was on the map go on doing so."""
        draft, kind = self._desk.draft, GOAL_OF[self._kind]
        goals = draft.mission.goals
        if asked_for(goals, kind) + more != len(self._indices):
            return
        own = [
            (n, g.count) for n, g in enumerate(goals) if isinstance(g, Reach | Shoot) and kind_of(g) == kind
        ]
        if not own:
            draft.add("goals", usual_goal(kind))
        elif 0 < (count := own[-1][1] + more) <= MOST_COUNTED:
            draft.change(("goals", own[-1][0]), count=count)
        elif not count and len(goals) > 1:
            draft.remove("goals", own[-1][0])

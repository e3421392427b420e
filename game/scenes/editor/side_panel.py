"""The options of the tool in hand, the map's own settings, and the minimap."""

from functools import partial

from game.engine.language import tr
from game.rules import Scheme
from game.rules.setup.population import placeable
from game.rules.teams import MOST_TEAMS
from game.scenes.editor.file_actions import FileActions
from game.scenes.editor.layout_tools import Markers, Resize
from game.scenes.editor.map_view import draw_paintwork, marker_sprite
from game.scenes.editor.paint_box.column import Column
from game.scenes.editor.paint_box.edge_brush import EdgeBrush
from game.scenes.editor.paint_box.ink_options import InkOptions
from game.scenes.editor.paint_box.pose_options import draw_pose, draw_props, draw_turns
from game.scenes.editor.paint_box.selecting import Select
from game.scenes.editor.paint_box.stamps import Posed, Stamp, Text
from game.scenes.editor.paint_box.toolbox import Toolbox
from game.scenes.editor.tools import BRUSH_SIZES, Brush, Eraser, Line, Polygon, Tool
from game.storage.names import title_of
from game.terrain import Placed, Spawn
from game.terrain.land.layout import Marker
from game.terrain.painting.preview import thumbnail
from game.terrain.theme import theme_names
from game.ui import value_widgets
from game.ui.modal import Modal
from game.ui.widgets import Choice, Ui
from game.view.cast import emblem
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED, PANEL, RAISED

WIDTH = 236
_MINIMAP = (212, 100)
_MOST_LETTERS = 24


class SidePanel:
    def __init__(self, ui: Ui, toolbox: Toolbox, files: FileActions, modal: Modal, scheme: Scheme) -> None:
        self._ui, self._toolbox, self._kit, self._modal, self._scheme = (
            ui,
            toolbox,
            toolbox.kit,
            modal,
            scheme,
        )
        self._choose_picture = partial(files.browse, tr("Choose a picture"), toolbox.take_file)
        self._inks = InkOptions(self._kit, self._choose_picture)
        self._minimap_key: object = None
        self.rects: list[Rect] = []  # what it covered when last drawn

    def draw(self, top: float) -> None:
        canvas, tool = self._ui.canvas, self._toolbox.tool
        left = canvas.page.width - WIDTH + 4
        column = Column(self._ui, left, top + 12, WIDTH - 24)
        if self.rects:
            canvas.box(self.rects[0]._replace(x=left - 12), PANEL, 14)
        self._options(column, tool)
        self._map_settings(column)
        options = Rect(left - 12, top, WIDTH, column.top - top + 6)
        minimap = Rect(left, canvas.page.height - _MINIMAP[1] - 14, *_MINIMAP)
        self.rects = [options, minimap.grown(4)]
        self._minimap(minimap, is_settled=tool.start is None)

    def _options(self, column: Column, tool: Tool) -> None:
        if tool.uses_ink or isinstance(tool, Eraser | Stamp):
            self._inks.draw_depths(column)
            column.row(0)
        if tool.uses_ink:
            self._inks.draw_paints(column)
        if isinstance(tool, Brush | Line | EdgeBrush):
            less, more = column.key_at("BRACKETLEFT"), column.key_at("BRACKETRIGHT")
            label = tr("Size {size}  ( {less} and {more} )", size=self._kit.size, less=less, more=more)
            self._kit.size = round(column.slider(label, self._kit.size, BRUSH_SIZES))
        elif isinstance(tool, Polygon):
            corners = {False: tr("Sharp corners"), True: tr("Round corners")}
            tool.is_rounded = value_widgets.chooser(
                self._ui, "corners", "", corners, tool.is_rounded, column.row(32)
            )
        elif isinstance(tool, Posed):
            self._posed(column, tool)
        elif isinstance(tool, Select):
            self._selection(column, tool)
        elif isinstance(tool, Markers):
            self._markers(column)
        elif isinstance(tool, Resize):
            tool.scale = round(
                column.slider(tr("Scale {scale:.0%}", scale=tool.scale), tool.scale, (0.25, 4)), 2
            )
            if column.button("resize", tr("Make it {size}", size="{}×{}".format(*tool.result))):
                self._ui.attempt(tool.confirm)

    def _posed(self, column: Column, tool: Posed) -> None:
        if isinstance(tool, Stamp):
            draw_props(column, tool)
            self._buttons(
                column,
                Choice("any_picture", tr("Choose a picture"), self._choose_picture),
                Choice("paste_picture", tr("Paste a picture"), self._toolbox.paste_picture),
            )
        elif isinstance(tool, Text) and column.button("words", tr("Change the words")):
            self._modal.ask_for_name(
                tr("The words to paint"), tool.words, tr("Use them"), tool.write, _MOST_LETTERS
            )
        draw_pose(column, tool)

    def _selection(self, column: Column, tool: Select) -> None:
        toolbox, camera = self._toolbox, self._kit.map_view.camera
        if tool.selection:
            draw_turns(column, tool)
            self._buttons(
                column,
                Choice("duplicate", tr("Duplicate"), toolbox.duplicate),
                Choice("copy", tr("Copy"), toolbox.copy),
                Choice("delete", tr("Delete"), tool.delete),
            )
        self._buttons(
            column,
            Choice("paste", tr("Paste"), partial(toolbox.paste, (round(camera.x), round(camera.y)))),
            Choice("select_all", tr("Select all"), toolbox.select_all),
        )

    def _buttons(self, column: Column, *choices: Choice) -> None:
        for choice in choices:
            if column.button(choice.id, choice.label):
                self._ui.attempt(choice.action)

    def _markers(self, column: Column) -> None:
        kit, ui = self._kit, self._ui
        markers: list[Marker] = [Spawn(0, 0, team) for team in (*range(1, MOST_TEAMS + 1), None)]
        markers += [Placed(kind, 0, 0) for kind in placeable(self._scheme)]
        for index, (marker, cell) in enumerate(zip(markers, column.cells(len(markers), 5, 40), strict=True)):
            ui.canvas.box(cell, GOLD if kit.marker == marker else RAISED, 8)
            if isinstance(marker, Placed):
                tip = tr(title_of(marker.kind))
                place = ui.canvas.fitted(marker_sprite(marker.kind), cell.grown(-3))
                draw_paintwork(ui.canvas, marker.kind, place)
            elif marker.team:
                tip = tr("A start for team {team}", team=marker.team)
                ui.canvas.sprite(
                    emblem(marker.team - 1),
                    *cell.centre,
                    scale=1.6,
                    tint=kit.map_view.cast.colour(marker.team - 1),
                )
            else:
                tip = tr("A start for any team")
                ui.canvas.sprite("worm/idle", cell.centre[0], cell.bottom - 5, scale=0.8)
            if ui.spot(f"marker_{index + 1}", cell, tip):
                kit.marker = marker

    def _map_settings(self, column: Column) -> None:
        document, ui = self._kit.document, self._ui
        layout, heading = document.map.layout, column.row(14)
        size = f"{document.map.width}×{document.map.height}"
        ui.canvas.text(tr("The map, {size}", size=size), heading.x, heading.centre[1], 13, MUTED, align=0)
        themes = {name: tr(title_of(name)) for name in theme_names()}
        document.arrange(
            theme=value_widgets.chooser(ui, "theme", "", themes, layout.theme, column.row(32)),
            edges=value_widgets.chooser(
                ui,
                "edges",
                "",
                {"open": tr("Open edges"), "walled": tr("Walled edges")},
                layout.edges,
                column.row(32),
            ),
        )

    def _minimap(self, rect: Rect, *, is_settled: bool) -> None:
        canvas, camera, document = self._ui.canvas, self._kit.map_view.camera, self._kit.document
        battlefield = document.map
        if is_settled:
            self._minimap_key = document.revision
        canvas.box(rect.grown(4), PANEL, 8)
        canvas.picture((document, self._minimap_key), partial(thumbnail, battlefield, _MINIMAP), rect)
        scale = min(rect.width / battlefield.width, rect.height / battlefield.height)
        left, top = rect.centre[0] - battlefield.width * scale / 2, rect.bottom - battlefield.height * scale
        if place := self._ui.dragged(rect):
            camera.x = (rect.x + place[0] * rect.width - left) / scale
            camera.y = (rect.y + place[1] * rect.height - top) / scale
        view = camera.in_view
        x0, x1 = (min(max(left + x * scale, rect.x), rect.right) for x in (view.x, view.right))
        y0, y1 = (min(max(top + y * scale, rect.y), rect.bottom) for y in (view.y, view.bottom))
        canvas.box(Rect(x0, y0, x1 - x0, y1 - y0), GOLD, 2, line=2)

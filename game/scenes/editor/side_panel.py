"""The options of the tool in hand, the map's own settings, and the minimap."""

import colorsys
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from game.engine.language import tr, translatable
from game.input.bindings import caption
from game.rules import Scheme
from game.rules.setup.population import placeable
from game.rules.teams import MOST_TEAMS
from game.scenes.editor.file_actions import FileActions
from game.scenes.editor.layout_tools import Markers, Resize, Water
from game.scenes.editor.map_view import draw_paintwork, marker_sprite
from game.scenes.editor.tools import BRUSH_SIZES, Brush, Line, Stamp, Tool, ToolKit
from game.scenes.screen import App
from game.storage.names import title_of
from game.terrain import Placed, Spawn
from game.terrain.editing.document import Material
from game.terrain.formats.air import UnclearAirError, split
from game.terrain.formats.pictures import as_rgba, read_picture
from game.terrain.land.layout import Marker
from game.terrain.painting.preview import thumbnail
from game.terrain.theme import load_prop, load_theme, prop_names, theme_names
from game.ui import value_widgets
from game.view.cast import emblem
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, INK, MUTED, PANEL, RAISED, WHITE

WIDTH = 236
_MINIMAP = (212, 100)
MATERIALS: dict[str, Material | None] = {
    translatable("Soil"): Material.SOIL,
    translatable("Rock"): Material.ROCK,
    translatable("Colour"): None,
    translatable("Air"): Material.AIR,
}


class SidePanel:
    def __init__(self, app: App, kit: ToolKit, files: FileActions, scheme: Scheme) -> None:
        self._app, self._ui, self._kit, self._files, self._scheme = app, app.ui, kit, files, scheme
        self._hue = 0.0
        self._minimap_key: object = None
        self._left = self._top = 0.0
        self.rects: list[Rect] = []  # what it covered when last drawn

    def _row(self, height: float) -> Rect:
        self._top += height + 8
        return Rect(self._left, self._top - height - 8, WIDTH - 24, height)

    def draw(self, tool: Tool, top: float) -> None:
        canvas = self._ui.canvas
        self._left, self._top = canvas.page.width - WIDTH + 4, top + 12
        if self.rects:
            canvas.box(self.rects[0]._replace(x=self._left - 12), PANEL, 14)
        self._options(tool)
        self._map_settings()
        options = Rect(self._left - 12, top, WIDTH, self._top - top + 4)
        minimap = Rect(self._left, canvas.page.height - _MINIMAP[1] - 14, *_MINIMAP)
        self.rects = [options, minimap.grown(4)]
        self._minimap(minimap, is_settled=tool.start is None)

    def _options(self, tool: Tool) -> None:
        kit, ui = self._kit, self._ui
        if isinstance(tool, Stamp):
            self._stamps()
        elif isinstance(tool, Markers):
            self._markers()
        elif isinstance(tool, Resize):
            tool.scale = round(
                value_widgets.slider(
                    ui, tr("Scale {scale:.0%}", scale=tool.scale), tool.scale, (0.25, 4), self._row(34)
                ),
                2,
            )
            if ui.button(
                "resize", tr("Make it {size}", size="{}×{}".format(*tool.result)), self._row(38), 16
            ):
                self._app.attempt(tool.confirm)
        elif not isinstance(tool, Water):
            if not (isinstance(tool, Brush) and tool.ink):
                self._materials()
            if isinstance(tool, Brush | Line):
                less, more = (
                    caption((ui.input.layout.name_at(f"BRACKET{side}"),)) for side in ("LEFT", "RIGHT")
                )
                label = tr("Size {size}  ( {less} and {more} )", size=kit.size, less=less, more=more)
                kit.size = round(value_widgets.slider(ui, label, kit.size, BRUSH_SIZES, self._row(34)))

    def _materials(self) -> None:
        kit, ui, row = self._kit, self._ui, self._row(34)
        for index, (name, material) in enumerate(MATERIALS.items()):
            cell, is_chosen = Rect(row.x + 54 * index, row.y, 50, 34), kit.material is material
            ui.canvas.box(cell, GOLD if is_chosen else RAISED, 9)
            ui.canvas.text(tr(name), *cell.centre, 13, INK if is_chosen else WHITE, room=cell.width)
            if ui.spot(f"material_{index + 1}", cell, f"{tr(name)}  ({index + 1})"):
                kit.material = material
        if kit.material is None:
            self._colour_picker()

    def _colour_picker(self) -> None:
        kit, ui, square, bar = self._kit, self._ui, self._row(110), self._row(18)
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in kit.colour))
        if saturation and not ui.input.is_held("MOUSE_LEFT"):
            self._hue = hue
        in_square, in_bar = ui.dragged(square), ui.dragged(bar)
        if in_square or in_bar:
            self._hue = min(in_bar[0], 0.999) if in_bar else self._hue
            saturation, value = (in_square[0], 1 - in_square[1]) if in_square else (saturation, value)
            red, green, blue = (
                round(channel * 255) for channel in colorsys.hsv_to_rgb(self._hue, saturation, value)
            )
            kit.colour = red, green, blue
        level, ramp = round(self._hue * 255), np.linspace(0, 255, 64)
        ui.canvas.picture(("shades", level), partial(_hsv, level, ramp, ramp[::-1, np.newaxis]), square)
        ui.canvas.picture("hues", partial(_hsv, ramp, np.full((32, 1), 255), 255), bar)
        knob = square.x + saturation * square.width, square.bottom - value * square.height
        for x, y in (knob, (bar.x + self._hue * bar.width, bar.centre[1])):
            ui.canvas.disc(x, y, 9, WHITE)
            ui.canvas.disc(x, y, 7, kit.ink_tint)

    def _stamps(self) -> None:
        kit, ui = self._kit, self._ui
        own = load_theme(kit.document.map.layout.theme).props
        names = sorted(prop_names(), key=lambda name: name not in own)[:30]
        grid = self._row(-(-len(names) // 6) * 35)
        for index, name in enumerate(names):
            cell, prop = Rect(grid.x + index % 6 * 35.5, grid.y + index // 6 * 35, 33, 33), load_prop(name)
            ui.canvas.box(cell, GOLD if kit.stamp_name == name else RAISED, 7)
            fit = 29 / max(prop.size)
            ui.canvas.picture(
                ("prop", name),
                partial(prop.reduce, 2),
                Rect.around(*cell.centre, prop.width * fit, prop.height * fit),
            )
            if ui.spot(f"stamp_{name}", cell, tr(title_of(name))):
                kit.stamp, kit.stamp_name = prop, name
        kit.stamp_scale = round(
            value_widgets.slider(
                ui,
                tr("Size {stamp_scale:.0%}", stamp_scale=kit.stamp_scale),
                kit.stamp_scale,
                (0.1, 4),
                self._row(34),
            ),
            2,
        )
        if ui.button("any_picture", tr("Any picture…"), self._row(34), 15):
            self._files.browse(tr("Choose a picture to stamp"), self.stamp_picture)

    def stamp_picture(self, path: Path) -> None:
        picture = read_picture(path)
        try:
            stamp = Image.fromarray(split(picture, path).pixels)
        except UnclearAirError:  # a photograph has no air
            stamp = as_rgba(picture)
        self._kit.stamp = stamp if stamp.getbbox() else as_rgba(picture)
        self._kit.stamp_name = f"{path} {path.stat().st_mtime_ns}"
        self._kit.stamp_scale = min(round(600 / max(picture.size), 2), 1) or 0.01

    def _markers(self) -> None:
        kit, ui = self._kit, self._ui
        markers: list[Marker] = [Spawn(0, 0, team) for team in (*range(1, MOST_TEAMS + 1), None)]
        markers += [Placed(kind, 0, 0) for kind in placeable(self._scheme)]
        grid = self._row(-(-len(markers) // 5) * 43)
        for index, marker in enumerate(markers):
            cell = Rect(grid.x + index % 5 * 43, grid.y + index // 5 * 43, 40, 40)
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

    def _map_settings(self) -> None:
        document, ui = self._kit.document, self._ui
        layout, heading = document.map.layout, self._row(14)
        size = f"{document.map.width}×{document.map.height}"
        ui.canvas.text(tr("The map, {size}", size=size), heading.x, heading.centre[1], 13, MUTED, align=0)
        themes = {name: tr(title_of(name)) for name in theme_names()}
        document.arrange(
            theme=value_widgets.chooser(ui, "theme", "", themes, layout.theme, self._row(32)),
            edges=value_widgets.chooser(
                ui,
                "edges",
                "",
                {"open": tr("Open edges"), "walled": tr("Walled edges")},
                layout.edges,
                self._row(32),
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


def _hsv(*channels: int | np.ndarray) -> Image.Image:
    bands = [Image.fromarray(band.astype(np.uint8)) for band in np.broadcast_arrays(*channels)]
    return Image.merge("HSV", bands).convert("RGBA")

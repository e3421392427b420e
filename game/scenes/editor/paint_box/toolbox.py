"""Every tool, which one is in hand, and the commands that pass from one to another."""

from functools import partial
from pathlib import Path

from PIL import Image

from game.engine import GameError
from game.engine.language import tr
from game.scenes.editor.button import Button
from game.scenes.editor.layout_tools import Markers, Resize, Water
from game.scenes.editor.paint_box.clipboard import Clipboard, system_picture
from game.scenes.editor.paint_box.edge_brush import EdgeBrush
from game.scenes.editor.paint_box.selecting import Select
from game.scenes.editor.paint_box.stamps import Stamp, Text
from game.scenes.editor.tools import Boxed, Brush, Eraser, Fill, Line, Paint, Picker, Polygon, Tool, ToolKit
from game.terrain.editing import shapes
from game.terrain.editing.selection import Selection
from game.terrain.editing.shapes import Spot
from game.terrain.formats.pictures import as_rgba, read_picture
from game.terrain.painting.coats import Coat

_ASIDE = 30  # on the page: how far a duplicate lies from its original


class Toolbox:
    def __init__(self, kit: ToolKit) -> None:
        self.kit, self._clipboard = kit, Clipboard()
        self._select, self._stamp = Select(kit), Stamp(kit)
        self._tools: list[tuple[str, str, str, Tool]] = [
            ("ui/brush", tr("Brush"), "B", Brush(kit)),
            ("ui/eraser", tr("Eraser"), "E", Eraser(kit)),
            ("ui/line", tr("Line"), "L", Line(kit)),
            ("ui/rectangle", tr("Rectangle"), "R", Boxed(kit, shapes.rectangle)),
            ("ui/ellipse", tr("Ellipse"), "O", Boxed(kit, shapes.ellipse)),
            ("ui/polygon", tr("Polygon"), "P", Polygon(kit)),
            ("ui/fill", tr("Fill"), "F", Fill(kit)),
            ("ui/picker", tr("Pick a colour"), "I", Picker(kit)),
            ("ui/stamp", tr("Stamp"), "T", self._stamp),
            ("ui/text", tr("Text"), "X", Text(kit)),
            ("ui/smooth", tr("Smooth an edge"), "N", EdgeBrush(kit, roughens=False)),
            ("ui/roughen", tr("Roughen an edge"), "J", EdgeBrush(kit, roughens=True)),
            ("ui/select", tr("Select with a box"), "G", self._select),
            ("ui/lasso", tr("Select with a lasso"), "Q", Select(kit, is_lasso=True)),
            ("ui/flag", tr("Worms, Sivas and objects"), "V", Markers(kit)),
            ("ui/water", tr("Water level"), "U", Water(kit)),
            ("ui/crop", tr("Scale, crop and extend"), "C", Resize(kit)),
        ]
        self.tool = self._tools[0][3]

    def buttons(self) -> list[Button]:
        return [
            Button(icon, name, key, partial(self._take, tool), tool is self.tool)
            for icon, name, key, tool in self._tools
        ]

    def _take(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool

    def _selector(self) -> Select:
        """A lasso stays in hand."""
        selector = self.tool if isinstance(self.tool, Select) else self._select
        self._take(selector)
        return selector

    def _selection(self) -> Selection:
        if isinstance(self.tool, Select) and self.tool.selection:
            return self.tool.selection
        raise GameError(tr("Select something first, with the box or the lasso."))

    def select_all(self) -> None:
        battlefield = self.kit.document.map
        self._selector().select(shapes.rectangle((0, 0), (battlefield.width - 1, battlefield.height - 1)))

    def copy(self) -> None:
        self._clipboard.copy(self._selection())

    def cut(self) -> None:
        self.copy()
        self.tool.delete((0, 0))

    def duplicate(self) -> None:
        held, aside = self._selection(), round(_ASIDE / self.kit.map_view.camera.zoom)
        self._selector().paste(held.piece, held.pose, (held.centre[0] + aside, held.centre[1] + aside))

    def paste(self, spot: Spot) -> None:
        if copied := self._clipboard.piece():
            self._selector().paste(*copied, spot)
        else:
            self.paste_picture()

    def paste_picture(self) -> None:
        self._take_picture(system_picture(), tr("The copied picture"))

    def _take_picture(self, picture: Image.Image, name: object) -> None:
        if self._paints_with_picture:
            self.kit.pattern = Coat.of_picture(as_rgba(picture))
        else:
            self._stamp.take_picture(picture, name)
            self._take(self._stamp)

    @property
    def _paints_with_picture(self) -> bool:
        return self.tool.uses_ink and self.kit.paint is Paint.PICTURE

    @property
    def wants_picture(self) -> bool:
        return self.tool is self._stamp or self._paints_with_picture

    def take_file(self, path: Path) -> None:
        self._take_picture(read_picture(path), path)

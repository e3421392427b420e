"""The dialog that shows what a picture will become, while its air and its size are chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from game.engine import GameError
from game.engine.language import tr
from game.terrain import Map
from game.terrain.editing.resizing import scaled
from game.terrain.formats.air import Keying, usual_tolerance
from game.terrain.formats.opening import import_map
from game.terrain.formats.pictures import as_rgba, size_at
from game.ui import skin, value_widgets
from game.ui.map_preview import MapPreview
from game.ui.widgets import Action, Ui
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED

_TOLERANCES = (0, 5, 10, 20, 30, 40, 60, 80, 100, 130, 160)
_SCALES = (10, 15, 25, 33, 50, 67, 75, 100, 125, 150, 200, 300, 400, 600, 800)


class Importer:
    def __init__(
        self,
        ui: Ui,
        path: Path,
        picture: Image.Image,
        keying: Keying | None,
        accept: Callable[[Map], object],
        cancel: Action,
    ) -> None:
        """`keying` is None if its air is transparent, and has no colour if the player must say which."""
        self._ui, self._path, self._accept, self._cancel = ui, path, accept, cancel
        self._keying, self._usual = keying, Keying(tolerance=usual_tolerance(picture))
        self._picture, self._scale, self._preview = as_rgba(picture), 100, MapPreview(ui)

    @property
    def _is_unclear(self) -> bool:
        return self._keying is not None and self._keying.colour is None

    def _fitted(self, room: Rect) -> Rect:
        width, height = self._picture.size
        scale = min(room.width / width, room.height / height)
        return Rect.around(*room.centre, max(width * scale, 32), max(height * scale, 32))

    def draw(self) -> None:
        ui = self._ui
        title = tr("Click on the sky") if self._is_unclear else tr("Import {name}", name=self._path.name)
        panel = ui.panel(960, 580, title)
        foot = Rect(panel.x + 26, panel.bottom - 74, 142, 48)
        colour = skin.SLATE if self._is_unclear else skin.GREEN
        is_accepted = ui.button("import", tr("Import"), foot._replace(x=foot.x + 150), colour=colour)
        is_cancelled = ui.button("cancel", tr("Cancel"), foot)
        self._rows(Rect(foot.x, panel.y + 280, 292, 40))
        small, stage = Rect(foot.x, panel.y + 66, 292, 170), Rect(panel.x + 334, panel.y + 66, 600, 488)
        skin.well(ui.canvas, small)
        skin.well(ui.canvas, stage)
        self._original("original", self._fitted(small))
        words = tr("Click on a colour to make it the air")
        ui.canvas.text(words, small.centre[0], small.bottom + 20, 15, MUTED, room=small.width)
        result = self._fitted(stage._replace(height=stage.height - 40))
        if self._is_unclear:
            self._original("result", result)
        else:
            self._result(result)
        width, height = size_at(*self._picture.size, self._scale)
        words = tr("{width}×{height}. The worm is life-size.", width=width, height=height)
        ui.canvas.text(words, stage.centre[0], stage.bottom - 20, 16, GOLD, room=stage.width - 20)
        worm = min(result.width / width, 3)
        x, y = result.x + 18 + 22 * worm, result.y + 18 + 22 * worm
        ui.canvas.disc(x, y, 8 + 22 * worm, skin.WELL)
        ui.canvas.sprite("worm/idle", x, y + 15 * worm, scale=worm)
        if is_cancelled:
            self._cancel()
        elif is_accepted:
            ui.attempt(self._import)

    def _rows(self, first: Rect) -> None:
        ui, rows = self._ui, [first._replace(y=first.y + 46 * row) for row in range(3)]
        scales = {share: tr("{share}%", share=share) for share in _SCALES}
        self._scale = value_widgets.chooser(ui, "scale", tr("Scale"), scales, self._scale, rows[0], room=140)
        if (keying := self._keying) and keying.colour:
            reaches = {False: tr("Every patch of its colour"), True: tr("Only the outer sky")}
            levels: dict[int | None, str] = {level: str(level) for level in _TOLERANCES}
            self._keying = keying._replace(
                is_outer_only=value_widgets.chooser(ui, "outer", "", reaches, keying.is_outer_only, rows[1]),
                tolerance=value_widgets.chooser(
                    ui, "tolerance", tr("Tolerance"), levels, keying.tolerance, rows[2], room=140
                ),
            )

    def _original(self, id: str, rect: Rect) -> None:
        make = partial(ImageOps.fit, self._picture, (round(rect.width * 2), round(rect.height * 2)))
        skin.framed(self._ui.canvas, (self, id), make, rect)
        self._pick(id, rect)

    def _result(self, rect: Rect) -> None:
        keying = self._keying or self._usual
        self._preview.draw(keying, lambda: import_map(self._path, keying).map, rect)
        self._pick("result", rect)

    def _pick(self, id: str, rect: Rect) -> None:
        if self._ui.spot(id, rect, ""):
            (x, y), (width, height) = self._ui.input.pointer, self._picture.size
            x, y = int((x - rect.x) / rect.width * width), int((y - rect.y) / rect.height * height)
            red, green, blue, alpha = self._picture.crop((x, y, x + 1, y + 1)).tobytes()
            keying = self._keying if self._keying and self._keying.colour else self._usual
            self._keying = keying._replace(colour=(red, green, blue)) if alpha else None

    def _import(self) -> None:
        if self._is_unclear:
            raise GameError(tr("First click on the sky in the picture."))
        battlefield = import_map(self._path, self._keying or self._usual).map
        if self._scale != 100:
            battlefield = scaled(battlefield, *size_at(battlefield.width, battlefield.height, self._scale))
        self._accept(battlefield)

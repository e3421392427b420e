"""Choosing a worm's hat."""

from collections.abc import Callable, Mapping

from game.engine.language import tr, tr_name
from game.play.history.achievements import Achievement
from game.play.looks import title_of_look
from game.play.roster import Outfit
from game.scenes.teams.look_grid import cells
from game.ui import skin
from game.ui.pager import Pager
from game.ui.widgets import Action, Ui
from game.view.cast import hats
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed, tint
from game.view.world.portrait import draw_portrait

_COLUMNS, _ON_A_PAGE = 9, 45


class HatPicker:
    def __init__(
        self,
        ui: Ui,
        outfit: Outfit,
        worm: int,
        locked: Mapping[str, Achievement],
        wear: Callable[[list[str]], None],
        close: Action,
    ) -> None:
        self._ui, self._outfit, self._worm, self._wear, self._close = ui, outfit, worm, wear, close
        self._worn = [outfit.hat_of(index) for index in range(len(outfit.worms))]
        self._locked = {hat: achievement for hat, achievement in locked.items() if hat not in self._worn}
        self._hats, self._pager, self._is_new = ("", *hats()), Pager(ui, _ON_A_PAGE), True
        if self._worn[worm] in self._hats:
            self._pager.show(self._hats.index(self._worn[worm]))

    def draw(self) -> None:
        ui, worn = self._ui, self._worn[self._worm]
        panel = ui.panel(
            960, 560, tr("A hat for {name}", name=tr_name(self._outfit.worms[self._worm])), skin.BLUE
        )
        shown, tried = self._pager.turn(self._hats), worn
        for cell, hat in zip(
            cells(Rect(panel.x + 286, panel.y + 60, 648, 416), _COLUMNS, _ON_A_PAGE), shown, strict=False
        ):
            tried = hat if self._draw_hat(hat, cell) else tried
        if self._is_new and worn in shown:
            ui.focus_on(f"hat_{worn}")
        self._is_new = False
        self._try_on(tried, Rect(panel.x + 26, panel.y + 60, 250, 416))
        foot = panel.bottom - 74
        self._pager.draw(Rect(panel.x + 286, foot + 5, 230, 40))
        everyone = Rect(panel.x + 26, foot, 250, 50)
        if ui.button("for_everyone", tr("For the whole team"), everyone, 17, colour=skin.BLUE):
            self._wear([worn] * len(self._worn))
            self._close()
        if ui.button("done", tr("Done"), Rect(panel.right - 236, foot, 210, 50), colour=skin.GREEN):
            self._close()

    def _draw_hat(self, hat: str, cell: Rect) -> bool:
        """Returns whether it has the focus."""
        ui, lock = self._ui, self._locked.get(hat)
        colour = (
            mixed(skin.SLATE, INK, 0.4)
            if lock
            else skin.BLUE
            if hat == self._worn[self._worm]
            else skin.SLATE
        )
        focused, is_chosen = ui.card(f"hat_{hat}", cell, colour)
        x, y = cell.centre[0], cell.bottom - 9
        draw_portrait(ui.canvas, x, y, tint(self._outfit.colour), hat, ui.clock * focused, 1.3)
        if lock:
            ui.canvas.box(cell.grown(-2), faded(skin.WELL, 0.55), 11)
            ui.canvas.sprite("ui/lock", cell.right - 16, cell.bottom - 20, scale=0.7, tint=GOLD)
        if is_chosen and lock:
            ui.sound("refuse")
        elif is_chosen:
            self._worn[self._worm] = hat
            self._wear(self._worn)
        return focused

    def _try_on(self, hat: str, rect: Rect) -> None:
        canvas, clock, colour, x = self._ui.canvas, self._ui.clock, tint(self._outfit.colour), rect.centre[0]
        skin.well(canvas, rect)
        skin.rays(canvas, x, rect.y + 140, 120, clock, faded(colour, 0.55))
        canvas.box(Rect.around(x, rect.y + 246, 130, 18), faded(INK, 0.6), 9)
        draw_portrait(canvas, x, rect.y + 246, colour, hat, clock, 4.2)
        canvas.text(title_of_look("hat", hat), x, rect.y + 282, 20, room=rect.width - 20)
        if lock := self._locked.get(hat):
            canvas.text(tr("To earn it:"), x, rect.y + 318, 15, GOLD, room=rect.width - 20)
            lines, size = paragraph(tr(lock.about), 15, rect.width - 24, 3)
            for row, line in enumerate(lines):
                canvas.text(line, x, rect.y + 342 + 21 * row, size, mixed(WHITE, MUTED, 0.4))

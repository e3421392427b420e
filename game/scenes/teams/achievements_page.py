"""The page of achievements."""

from game.engine.language import tr, tr_name
from game.play.history.achievements import Achievement, Cabinet, achievements
from game.play.looks import title_of_look
from game.scenes.teams.look_grid import cells
from game.ui import skin
from game.ui.medal import draw_medal
from game.ui.widgets import Action, Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, INK, MUTED, RAISED, Tint, faded, mixed
from game.view.world.portrait import draw_hat, draw_portrait

_COLUMNS = 8


class AchievementsPage:
    def __init__(self, ui: Ui, cabinet: Cabinet, colour: Tint, close: Action) -> None:
        self._ui, self._cabinet, self._colour, self._close = ui, cabinet, colour, close
        self._shown = next(iter(achievements()))

    def draw(self) -> None:
        ui, every = self._ui, achievements()
        panel = ui.panel(960, 560, tr("Achievements"), skin.ORANGE)
        grid = cells(Rect(panel.x + 286, panel.y + 60, 648, 416), _COLUMNS, len(every))
        for cell, (key, achievement) in zip(grid, every.items(), strict=True):
            self._draw_card(key, achievement, cell)
        self._describe(every[self._shown], Rect(panel.x + 26, panel.y + 60, 250, 416))
        count, foot = len(every.keys() & self._cabinet.earned.keys()), panel.bottom - 74
        words = tr(
            "{count} of {total} earned. They bring only hats: every weapon is yours already.",
            count=count,
            total=len(every),
        )
        ui.canvas.text(words, panel.x + 610, foot + 12, 15, MUTED, room=648)
        self._draw_bar(Rect(panel.x + 286, foot + 30, 648, 14), count / len(every))
        if ui.button("back", tr("Back"), Rect(panel.x + 26, foot, 250, 50)):
            self._close()

    def _draw_bar(self, rect: Rect, share: float) -> None:
        self._ui.canvas.box(rect, RAISED, rect.height / 2)
        if share:
            filled = rect._replace(width=max(rect.width * min(share, 1), rect.height))
            self._ui.canvas.box(filled, GOLD, rect.height / 2)

    def _draw_card(self, key: str, achievement: Achievement, cell: Rect) -> None:
        ui, is_earned, x = self._ui, key in self._cabinet.earned, cell.centre[0]
        if ui.card(f"achievement_{key}", cell, skin.VIOLET if is_earned else mixed(skin.SLATE, INK, 0.2))[0]:
            self._shown = key
        draw_medal(ui.canvas, achievement.icon, x, cell.y + 36, 29, is_earned=is_earned)
        if achievement.hat:
            draw_hat(ui.canvas, achievement.hat, x, cell.bottom - 14, self._colour, scale=1)
        elif achievement.different and not is_earned:
            share = len(self._cabinet.tried.get(key, ())) / achievement.different
            self._draw_bar(Rect.around(x, cell.bottom - 20, 50, 8), share)

    def _describe(self, achievement: Achievement, rect: Rect) -> None:
        canvas, clock, earned = self._ui.canvas, self._ui.clock, self._cabinet.earned.get(self._shown)
        x, room = rect.centre[0], rect.width - 24
        skin.well(canvas, rect)
        if earned:
            skin.rays(canvas, x, rect.y + 70, 70, clock, faded(GOLD, 0.8))
        draw_medal(canvas, achievement.icon, x, rect.y + 70, 46, is_earned=bool(earned))
        canvas.text(tr(achievement.name), x, rect.y + 142, 20, GOLD, room=room)
        lines, size = paragraph(tr(achievement.about), 16, room, 4)
        for row, line in enumerate(lines):
            canvas.text(line, x, rect.y + 174 + 22 * row, size)
        y = rect.y + 184 + 22 * len(lines)
        if earned:
            canvas.text(
                tr("{team}, on {date}", team=tr_name(earned.team), date=earned.date),
                x,
                y,
                14,
                MUTED,
                room=room,
            )
        elif achievement.different:
            count = len(self._cabinet.tried.get(self._shown, ()))
            words = tr("{count} of {total} so far", count=count, total=achievement.different)
            canvas.text(words, x, y, 14, MUTED, room=room)
        if achievement.hat:
            draw_portrait(canvas, x, rect.bottom - 36, self._colour, achievement.hat, clock, 2)
            words = tr("Brings a hat: {hat}", hat=title_of_look("hat", achievement.hat))
            canvas.text(words, x, rect.bottom - 19, 14, MUTED, room=room)

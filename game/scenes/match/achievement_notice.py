"""The card that slides in when an achievement is earned."""

from collections import deque
from collections.abc import Iterable

from game.engine.language import tr
from game.play.history.achievements import Achievement
from game.play.looks import title_of_look
from game.ui import skin
from game.ui.medal import draw_medal
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, INK, MUTED, WHITE, Tint, faded
from game.view.spring import wobble
from game.view.world.portrait import draw_portrait

_SHOWN_FOR, _SLIDE = 4.5, 0.25  # seconds
_HEIGHT = 96


class AchievementNotice:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._age = ui, 0.0
        self._queue: deque[tuple[Achievement, Tint]] = deque()

    def add(self, earned: Iterable[Achievement], colour: Tint) -> None:
        self._queue.extend((achievement, colour) for achievement in earned)

    def close(self) -> None:
        """Those that have not had their turn are named on the next screen."""
        if unseen := [tr(achievement.name) for achievement, _ in self._queue][bool(self._age) :]:
            self._ui.notify(tr("Achievements earned: {names}", names=", ".join(unseen)))

    def draw(self, seconds: float, plates: list[Rect]) -> None:
        """One at a time, low on the right, clear of the HUD and the chat. It adds its place to `plates`."""
        if not self._queue:
            return
        canvas, (achievement, colour) = self._ui.canvas, self._queue[0]
        if not self._age:
            self._ui.sound("done")
        self._age += min(max(seconds, 0.001), 0.1)
        width, hidden = (
            420 if achievement.hat else 350,
            max(1 - min(self._age, _SHOWN_FOR - self._age) / _SLIDE, 0),
        )
        right = canvas.page.width - 12 + (width + 20) * hidden**2
        card = Rect(right - width, canvas.page.height - 236, width, _HEIGHT)
        plates.append(card)
        canvas.box(card.grown(3), INK, 19)
        canvas.box(card, skin.WELL, 16)
        canvas.box(card, GOLD, 16, line=2.5)
        x, y = card.x + 44, card.centre[1]
        skin.rays(canvas, x, y, 44, self._age * 4, faded(GOLD, 0.8))
        draw_medal(canvas, achievement.icon, x, y, 30 * (1 - wobble(self._age, 8, 14)), is_earned=True)
        canvas.text(tr("Achievement earned"), x + 42, card.y + 16, 13, MUTED, align=0, room=254)
        canvas.text(tr(achievement.name), x + 42, card.y + 36, 18, GOLD, align=0, room=254)
        about = tr(achievement.about)
        if achievement.hat:
            about = tr("A new hat to wear: {hat}", hat=title_of_look("hat", achievement.hat))
            draw_portrait(canvas, card.right - 42, card.bottom - 6, colour, achievement.hat, self._age, 1.65)
        lines, size = paragraph(about, 14, 254, 2)
        for row, line in enumerate(lines):
            canvas.text(line, x + 42, card.y + 59 + 18 * row, size, WHITE, align=0)
        if self._age >= _SHOWN_FOR:
            self._queue.popleft()
            self._age = 0.0

"""The screen that stands in for one that has failed."""

from game.engine.language import tr
from game.scenes.screen import App, Screen
from game.ui import skin
from game.view.gl.canvas import Rect
from game.view.gl.lettering import wrapped
from game.view.palette import GOLD, WHITE


class CrashScreen(Screen):
    def __init__(self, app: App, report: list[str]) -> None:
        super().__init__(app)
        self._lines = [
            (line, GOLD if index else WHITE)
            for index, sentence in enumerate(report[:4])
            for line in wrapped(sentence, 16, 720)[:4]
        ]

    def draw(self, blend: float) -> None:
        app, ui = self.app, self.app.ui
        app.canvas.fill(app.canvas.page, skin.WELL)
        panel = ui.panel(800, 270 + 24 * len(self._lines), tr("Something went wrong"))
        app.canvas.sprite("shiba/dazed", panel.centre[0], panel.y + 150, age=ui.clock, scale=1.8)
        for index, (line, colour) in enumerate(self._lines):
            app.canvas.text(line, panel.x + 40, panel.y + 180 + 24 * index, 16, colour, align=0)
        if ui.button(
            "main_menu",
            tr("Main menu"),
            Rect(panel.centre[0] + 6, panel.bottom - 78, 280, 50),
            colour=skin.GREEN,
        ):
            app.go_home()
        if ui.button("quit", tr("Quit"), Rect(panel.centre[0] - 286, panel.bottom - 78, 280, 50)):
            app.quit()

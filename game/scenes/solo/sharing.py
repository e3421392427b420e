"""A day's best result, and the line by which to share it."""

from datetime import date

from game.engine.language import tr
from game.play.missions.daily import DailyResult
from game.rules.tables.missions import MissionTerms
from game.scenes.screen import App
from game.scenes.solo import cards
from game.ui import skin
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED


def draw_best(app: App, day: date, mission: MissionTerms, best: DailyResult | None, place: Rect) -> None:
    canvas, (x, y) = app.canvas, place.centre
    skin.well(canvas, place)
    title = tr("Your best of {day}", day=day.isoformat())
    canvas.text(title, x, y - 72, 17, MUTED, room=place.width - 24)
    cards.draw_stars(canvas, best.stars if best else 0, x, y - 30, 1, skin.SLATE)
    words = best.words(mission) if best else tr("Not won yet")
    canvas.text(words, x, y + 12, 22, GOLD if best else MUTED, room=place.width - 24)
    button = Rect.around(x, y + 62, 280, 46)
    if best and app.ui.button("share", tr("Copy a line to share"), button, 18, icon="ui/share"):
        app.copy(best.line(day, mission))
        app.ui.notify(tr("Copied. Paste it wherever your friends are."))

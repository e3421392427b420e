"""Who won, and how."""

from collections.abc import Callable, Mapping

from game.play import Session
from game.rules import NO_TEAM, Frame
from game.rules.teams import side_name
from game.scenes.ui import Ui
from game.view.canvas import Rect
from game.view.cast import Cast, emblem
from game.view.lettering import shortened
from game.view.palette import GOLD, MUTED, PANEL, WHITE

_WIDTH = 640
_ROW = 28
_HEADINGS = ("Worms left", "Damage", "Best turn", "Own goals")


def series_score(session: Session) -> str:
    """Empty for a single match."""
    lineup, best_of = session.setup.lineup, session.setup.scheme.match.best_of
    wins = (
        f"{side_name(lineup.teams, side)} {session.winners.count(side)}" for side in sorted(set(lineup.sides))
    )
    return f"Best of {best_of}: {', '.join(wins)}" if best_of > 1 else ""


def results(
    ui: Ui, cast: Cast, frame: Frame, session: Session, choices: Mapping[str, Callable[[], object]]
) -> None:
    """Draw the table, high enough to leave the winners in view."""
    canvas, winner = ui.canvas, frame.hud.team
    history, best_of = session.match.history, session.setup.scheme.match.best_of
    panel = Rect((canvas.page.width - _WIDTH) / 2, 30, _WIDTH, 190 + _ROW * (len(cast.teams) + (best_of > 1)))
    canvas.box(panel, PANEL, 22)
    ending = " the series" * (best_of > 1 and session.is_series_over)
    title = "A draw!" if winner == NO_TEAM else f"{side_name(cast.teams, winner)} win{ending}!"
    canvas.text(
        shortened(title, 36, _WIDTH - 30), panel.centre[0], panel.y + 44, 36, cast.pale_colour(winner)
    )
    if score := series_score(session):
        canvas.text(shortened(score, 17, _WIDTH - 30), panel.centre[0], panel.bottom - 92, 17, GOLD)
    columns = [panel.x + 250 + 108 * index for index in range(len(_HEADINGS))]
    for x, heading in zip(columns, _HEADINGS, strict=True):
        canvas.text(heading, x, panel.y + 94, 14, MUTED)
    for team in range(len(cast.teams)):
        y, turns = panel.y + 122 + _ROW * team, [tally for tally in history if tally.team == team]
        figures = (
            sum(thing.kind == "worm" and thing.team == team for thing in frame.things),
            sum(tally.enemy_damage for tally in turns),
            max((tally.enemy_damage for tally in turns), default=0),
            sum(tally.own_damage for tally in turns),
        )
        canvas.sprite(emblem(team), panel.x + 40, y, scale=1.2, tint=cast.colour(team))
        canvas.text(shortened(cast.name(team), 18, 140), panel.x + 58, y, 18, cast.pale_colour(team), align=0)
        for x, figure in zip(columns, figures, strict=True):
            canvas.text(str(figure), x, y, 18, WHITE)
    step = (_WIDTH - 36) / len(choices)
    for index, (label, action) in enumerate(choices.items()):
        if ui.button(label, Rect(panel.x + 24 + step * index, panel.bottom - 66, step - 12, 44), 18):
            action()

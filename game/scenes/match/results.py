"""Who won, and how."""

import math
from collections.abc import Sequence
from itertools import count, pairwise

from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.play import Session
from game.rules import NO_TEAM
from game.rules.setup.population import starting_health
from game.rules.teams import side_name
from game.scenes.match.awards import awards
from game.ui import skin
from game.ui.widgets import Choice, Ui
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Rect
from game.view.gl.lettering import shortened
from game.view.palette import GOLD, INK, MUTED, RAISED, WHITE, faded, mixed
from game.view.spring import GOLDEN_ANGLE, wobble
from game.view.world.portrait import draw_dancer, draw_flag

_MOST_AWARDS = 4
_MOST_POINTS = 60  # of a line in the chart
_DRAWING_TIME = 1.2  # seconds in which the chart draws itself
_CONFETTI, _CONFETTI_TIME = 44, 2.4  # scraps, and seconds


def series_score(session: Session) -> str:
    """Empty for a single match."""
    lineup, best_of = session.setup.lineup, session.setup.scheme.match.best_of
    wins = (
        f"{side_name(lineup.teams, side)} {session.winners.count(side)}" for side in sorted(set(lineup.sides))
    )
    return tr("Best of {matches}: {wins}", matches=best_of, wins=", ".join(wins)) if best_of > 1 else ""


class Results:
    def __init__(self, ui: Ui, cast: Cast, session: Session) -> None:
        self._ui, self._canvas, self._cast, self._session = ui, ui.canvas, cast, session
        self._winner, scheme = session.frame.hud.team, session.setup.scheme
        self._awards = list(awards(session.history, scheme))[:_MOST_AWARDS]
        start = [starting_health(scheme, team) * len(team.worms) for team in cast.teams]
        self.healths = [start, *(list(stats.healths) for stats in session.history if stats.healths)]
        # Whoever lasted longer ranks higher, and the winners come first even if they fell.
        sides = session.setup.lineup.sides
        scores, self._is_timed = session.frame.hud.scores, "race" in session.frame.hud.rules
        unit = TICK_RATE if self._is_timed else 1
        rows = [
            [0] * len(scores),
            *(stats.scores for stats in session.history if len(stats.scores) == len(sides)),
        ]
        self._scores = [[row[side] / unit for side in sides] for row in rows] if scores else []

        def rank(team: int) -> tuple[bool, float, list[int]]:
            score = self._scores[-1][team] if scores else 0
            merit = (score or math.inf) if self._is_timed else -score
            return sides[team] != self._winner, merit, [-row[team] for row in reversed(self.healths)]

        self._ranking = sorted(range(len(cast.teams)), key=rank)

    @property
    def _title(self) -> str:
        if self._winner == NO_TEAM:
            return tr("A draw!")
        team = side_name(self._cast.teams, self._winner)
        if self._session.setup.scheme.match.best_of > 1 and self._session.is_series_over:
            return tr("{team} win the series!", team=team)
        return tr("{team} win!", team=team)

    def draw(self, choices: Sequence[Choice]) -> None:
        ui, winner = self._ui, self._winner
        colour = skin.VIOLET if winner == NO_TEAM else mixed(self._cast.colour(winner), INK, 0.1)
        panel = ui.panel(960, 560, self._title, colour)
        self._standings(Rect(panel.x + 26, panel.y + 60, 380, 306))
        self._chart(Rect(panel.x + 418, panel.y + 60, 516, 306))
        self._draw_awards(Rect(panel.x + 26, panel.y + 378, 908, 94))
        if winner != NO_TEAM:
            self._confetti(panel)
        ui.row(choices, Rect(panel.x + 26, panel.bottom - 76, 908, 50), first_colour=skin.GREEN)

    def _standings(self, rect: Rect) -> None:
        canvas, cast, session, clock = self._canvas, self._cast, self._session, self._ui.clock
        skin.well(canvas, rect)
        height = 33
        top = rect.bottom - 8 - height * len(self._ranking)
        if top - rect.y > 100:
            self._podium(Rect(rect.x, rect.y, rect.width, top - rect.y - 28))
        first = tr("Time") if self._is_timed else tr("Points") if self._scores else tr("Worms")
        columns = {rect.x + 190: first, rect.x + 256: tr("Damage"), rect.x + 332: tr("Own goals")}
        if self._is_timed:  # nobody fights
            columns = {rect.x + 332: first}
        for (x, heading), room in zip(columns.items(), (58, 64, 80), strict=False):
            canvas.text(heading, x, top - 12, 13, MUTED, room=room)
        for place, team in enumerate(self._ranking):
            y, damage = top + height * (place + 0.5), [stats.damage_by(team) for stats in session.history]
            figures = (
                self._score_of(team)
                if self._scores
                else sum(thing.kind == "worm" and thing.team == team for thing in session.frame.things),
                sum(to_enemies for to_enemies, _ in damage),
                sum(to_friends for _, to_friends in damage),
            )
            canvas.box(Rect.around(rect.centre[0], y, rect.width - 16, height - 3), faded(RAISED, 0.6), 9)
            canvas.sprite(emblem(team), rect.x + 26, y, scale=1.2, tint=cast.colour(team))
            canvas.text(cast.name(team), rect.x + 44, y, 17, cast.pale_colour(team), align=0, room=128)
            for x, figure in zip(columns, figures, strict=False):
                canvas.text(str(figure), x, y, 17, faded(WHITE, clock * 4 - place / 2))

    def _score_of(self, team: int) -> str:
        score = self._scores[-1][team]
        return f"{round(score, 2):g}" if score or not self._is_timed else "–"

    def _podium(self, rect: Rect) -> None:
        """The winners, dancing. After a draw, the Sivas have the place to themselves."""
        canvas, cast, clock, (x, y) = self._canvas, self._cast, self._ui.clock, rect.centre
        scale, floor = min((rect.height - 22) / 50, 3), rect.bottom - 4
        skin.rays(canvas, x, y + 6, rect.height / 2 + 4, clock, faded(GOLD, 0.7))
        if self._winner == NO_TEAM:
            canvas.sprite("shiba/portrait", x, floor, age=clock, scale=scale * 0.45)
            return
        sides = self._session.setup.lineup.sides
        winners = [team for team in range(len(sides)) if sides[team] == self._winner]
        for index, team in enumerate(winners):
            across = (index - (len(winners) - 1) / 2) * min(36 * scale, 220 / len(winners))
            hat, colour, dance = cast.teams[team].hat_of(0), cast.colour(team), cast.look(team, "dance")
            draw_dancer(canvas, x + across, floor, colour, hat, dance, clock + index / 3, scale)
        for side, team in ((-1, winners[0]), (1, winners[-1])):
            colour, flag, size = cast.colour(team), cast.look(team, "flag"), min(scale, 2)
            draw_flag(canvas, x + side * 126, floor, colour, flag, clock, size, pole=46, facing=side)
            sway = side * 9 * math.sin(clock * 3)
            canvas.sprite(
                "ui/trophy", x + side * 156, floor - 9 * size, scale=0.7 * size, angle=sway, tint=GOLD
            )

    def _chart(self, rect: Rect) -> None:
        canvas = self._canvas
        healths: Sequence[Sequence[float]] = self._scores or self.healths
        title = tr("Points by turn") if self._scores else tr("Health by turn")
        skin.well(canvas, rect)
        canvas.text(
            tr("Best time by turn") if self._is_timed else title, rect.x + 16, rect.y + 20, 15, MUTED, align=0
        )
        if score := series_score(self._session):
            canvas.text(score, rect.right - 16, rect.y + 20, 15, GOLD, align=1, room=360)
        plot = Rect(rect.x + 52, rect.y + 48, rect.width - 78, rect.height - 80)
        last = max(len(healths) - 1, 1)
        most = math.ceil(max(*map(max, healths), 1))

        def place(turn: float, health: float) -> tuple[float, float]:
            return plot.x + plot.width * turn / last, plot.bottom - plot.height * health / most

        for health in range(0, most + 1, _round_step(most / 5)):
            canvas.line(*place(0, health), *place(last, health), 1.5, RAISED)
            canvas.text(str(health), plot.x - 12, place(0, health)[1], 13, MUTED, align=1)
        for turn in range(0, last + 1, _round_step(last / 8)):
            canvas.text(str(turn), place(turn, 0)[0], plot.bottom + 20, 13, MUTED)
        drawn = min(self._ui.clock / _DRAWING_TIME, 1) * (len(healths) - 1)
        for team in reversed(self._ranking):
            line = [row[team] for row in healths]
            reached = (
                min(drawn, line.index(0)) if 0 in line and not self._scores else drawn
            )  # where its team ended
            whole, part = int(reached), reached % 1
            points = [place(turn, line[turn]) for turn in range(0, whole + 1, last // _MOST_POINTS + 1)]
            points.append(place(reached, line[whole] * (1 - part) + line[math.ceil(reached)] * part))
            for start, end in pairwise(points):
                canvas.line(*start, *end, 4, self._cast.colour(team))
            canvas.disc(*points[-1], 10, skin.WELL)
            canvas.sprite(emblem(team), *points[-1], scale=1.2, tint=self._cast.colour(team))

    def _draw_awards(self, row: Rect) -> None:
        canvas, width = self._canvas, (row.width + 10) / max(len(self._awards), 3)
        left = row.centre[0] - (width * len(self._awards) - 10) / 2
        if not (self._awards or self._is_timed):
            canvas.text(tr("No awards: it was over too soon."), *row.centre, 17, MUTED)
        for index, award in enumerate(self._awards):
            card = Rect(left + width * index, row.y, width - 10, row.height)
            age = self._ui.clock - 0.15 * index
            skin.well(canvas, card)
            x, y, room = card.x + 38, card.centre[1] - 2, card.width - 80
            canvas.disc(x, y, 29, INK)
            canvas.disc(x, y, 26.5, skin.CREAM)
            canvas.disc(x, y, 26.5, self._cast.colour(award.team), line=4.5)
            canvas.sprite(award.icon, x, y, scale=0.85 * (1 - wobble(age, 8, 14)))
            canvas.text(award.title, x + 36, y - 22, 16, align=0, room=room)
            name = shortened(self._cast.name(award.team), 17, room)
            canvas.text(name, x + 36, y, 17, self._cast.pale_colour(award.team), align=0)
            canvas.text(award.reason, x + 36, y + 22, 12, MUTED, align=0, room=room)

    def _confetti(self, panel: Rect) -> None:
        """One shower, from the title."""
        age, colours = self._ui.clock, (GOLD, WHITE, self._cast.colour(self._winner), skin.GREEN, skin.BLUE)
        for index in range(_CONFETTI if age < _CONFETTI_TIME else 0):
            angle, speed = index * GOLDEN_ANGLE, 260 + 530 * (index * 0.414 % 1)
            flown = (1 - math.exp(-2 * age)) / 2 * speed
            x = panel.centre[0] + math.cos(angle) * flown * 1.5 + 9 * math.sin(age * 5 + index)
            y = panel.y + 16 + math.sin(angle) * flown * 0.4 + 25 * age * age
            dx, dy = 4 * math.cos(age * 7 + index), 4 * math.sin(age * 9 + index)
            colour = faded(colours[index % len(colours)], (_CONFETTI_TIME - age) * 2)
            self._canvas.line(x - dx, y - dy, x + dx, y + dy, 6, colour)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is as large."""
    return next(step for power in count() for n in (1, 2, 5) if (step := int(n * 10**power)) >= least)

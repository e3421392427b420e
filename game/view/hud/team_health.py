"""Each team's health, as a bar with a piece for each of its worms."""

from typing import NamedTuple

from game.engine.language import current_language, tr_name
from game.rules import Frame
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import shortened, width_of
from game.view.palette import GOLD, MUTED, WHITE, Tint, faded

_ROW = 20
_SIZE = 14
_BEATEN = faded(MUTED, 0.4)


class Segment(NamedTuple):
    team: int
    health: int
    is_hurt: bool  # it has wounds still to be counted


class TeamHealth:
    def __init__(self, canvas: Canvas, cast: Cast) -> None:
        self._canvas, self._cast = canvas, cast
        # The health of a whole bar. It grows to fit a scheme with more, and never shrinks.
        self._full = max(len(team.worms) * team.health for team in cast.teams)
        self._columns = 1 if len(cast.teams) <= 3 else 2
        self._rows = -(-len(cast.teams) // self._columns)
        self._laid_out_for: tuple[Rect, list[Segment], str] | None = None
        self._names: list[tuple[str, float, float, bool]] = []  # and where, and whether the team lives
        self._bars: list[tuple[Rect, Tint]] = []

    def size_within(self, room: float) -> tuple[float, float]:
        return 300 if self._columns == 1 else min(max(room, 380), 440), self._rows * _ROW + 10

    def draw(self, plate: Rect, frame: Frame) -> None:
        canvas, cast = self._canvas, self._cast
        worms = _worms_of(frame)
        if (wanted := (plate, worms, current_language())) != self._laid_out_for:
            self._laid_out_for = wanted
            self._lay_out(plate, worms)
        for team, (name, x, y, lives) in enumerate(self._names):
            plays = team == frame.hud.team
            colour = cast.colour(team) if lives else _BEATEN
            canvas.sprite(emblem(team), x + 18, y, scale=1.35 if plays else 1, tint=colour)
            canvas.text(name, x + 30, y, _SIZE, WHITE if plays else MUTED if lives else _BEATEN, align=0)
            if cast.teams[team].allied:  # a link to the team above, or to the foot of the last column
                canvas.line(x + 5, y - _ROW * bool(team % self._rows), x + 5, y, 3, GOLD)
        for bar, colour in self._bars:
            canvas.box(bar, colour, 4)

    def _lay_out(self, plate: Rect, worms: list[Segment]) -> None:
        cast, teams, width = self._cast, self._cast.teams, plate.width / self._columns
        self._names, self._bars = [], []
        squads = self._squads(worms)
        self._full = max(self._full, *(sum(worm.health for worm in squad) for squad in squads))
        name_room = min(max(width_of(tr_name(team.name), _SIZE) for team in teams), width / 3 - 2)
        for index, squad in enumerate(squads):
            column, row = divmod(index, self._rows)
            x, y = plate.x + column * width, plate.y + 5 + (row + 0.5) * _ROW
            self._names.append((shortened(tr_name(teams[index].name), _SIZE, name_room), x, y, bool(squad)))
            left, unit = x + 38 + name_room, (width - 50 - name_room) / self._full
            for _, health, is_hurt in squad:
                colour = cast.pale_colour(index) if is_hurt else cast.colour(index)
                self._bars.append((Rect(left, y - 5.5, max(health * unit - 2, 1), 11), colour))
                left += health * unit

    def _squads(self, worms: list[Segment]) -> list[list[Segment]]:
        living = [worm for worm in worms if worm.health > 0]
        return [[worm for worm in living if worm.team == team] for team in range(len(self._cast.teams))]


def _worms_of(frame: Frame) -> list[Segment]:
    worms = (thing for thing in frame.things if thing.kind == "worm")
    return [Segment(worm.team, worm.health, worm.pose == "hurt") for worm in worms]

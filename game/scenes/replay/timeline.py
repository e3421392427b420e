"""The bar under a replay: where it is, and what happens when."""

from game.engine.language import tr
from game.recording.reader import clock_time
from game.scenes.replay.cutting import Cutting
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.hud_style import style_of
from game.view.palette import GOLD, INK, RAISED, WHITE, faded
from game.view.playback import Playback


class Timeline:
    def __init__(self, ui: Ui, playback: Playback, cutting: Cutting) -> None:
        self._ui, self._playback, self._cutting = ui, playback, cutting
        self.is_dragged = False
        self.bar = Rect(0, 0, 1, 1)

    def update(self) -> None:
        controls = self._ui.input
        if self.bar.grown(12).contains(*controls.pointer) and controls.take("MOUSE_LEFT"):
            self.is_dragged = True
        if self.is_dragged:
            self._playback.seek(self._tick_under_pointer())
            self.is_dragged = controls.is_held("MOUSE_LEFT")

    def _tick_under_pointer(self) -> int:
        share = (self._ui.input.pointer[0] - self.bar.x) / self.bar.width
        return round(min(max(share, 0), 1) * self._playback.recording.ticks)

    def draw(self, bar: Rect) -> None:
        self.bar = bar
        canvas, recording, cast = self._ui.canvas, self._playback.recording, self._playback.view.cast
        middle, unit = bar.centre[1], bar.width / max(recording.ticks, 1)
        if span := self._cutting.marked:
            canvas.box(Rect(bar.x + span.start * unit, bar.y, len(span) * unit, bar.height).grown(5), GOLD, 5)
        canvas.box(bar, RAISED, 4)
        # In a long match, what would fall on the same few pixels is drawn once.
        turns = {int(turn.tick * unit / 3): turn for turn in recording.turns}.values()
        starts = [turn.tick * unit for turn in turns]
        for turn, start, stop in zip(turns, starts, [*starts[1:], bar.width + 2], strict=True):
            colour = faded(cast.colour(turn.team), 1 if turn.tick <= self._playback.tick else 0.45)
            canvas.box(Rect(bar.x + start, bar.y, max(stop - start - 2, 1), bar.height), colour, 3)
        marks = {(mark.kind, int(mark.tick * unit / 5)): mark for mark in recording.marks}
        for _, (tick, kind, team) in sorted(marks.items(), reverse=True):
            if kind == "death":
                canvas.sprite(
                    "ui/skull", bar.x + tick * unit, bar.y - 10, scale=0.62, tint=cast.pale_colour(team)
                )
            else:
                canvas.sprite("fx/spark", bar.x + tick * unit, bar.y - 8, tint=GOLD)
        canvas.disc(bar.x + self._playback.position * unit, middle, 9.5, INK)
        canvas.disc(bar.x + self._playback.position * unit, middle, 7.5, WHITE)
        if self.is_dragged or bar.grown(12).contains(*self._ui.input.pointer):
            tick = self._tick_under_pointer()
            has_turns = style_of(self._playback.view.frame.hud).turns
            time, number = clock_time(tick), recording.turn_at(tick) + 1
            self._ui.tooltip(
                tr("{time}   turn {turn}", time=time, turn=number) if has_turns else time,
                bar.x + tick * unit,
                bar.y - 40,
            )

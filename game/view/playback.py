"""A view that follows a recording at any speed, in either direction."""

import math

from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.recording import Recording
from game.rules import NO_TEAM
from game.view.audio.speaker import Speaker
from game.view.cast import Cast
from game.view.comfort import Comfort
from game.view.gl.canvas import Canvas
from game.view.match_view import MatchView
from game.view.world.effects import LIFETIME

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
FASTEST_HEARD = 2.0


def view_of(
    canvas: Canvas, recording: Recording, speaker: Speaker | None, comfort: Comfort | None = None
) -> MatchView:
    header = recording.header
    cast = Cast(header.lineup.teams, header.weapon_names, header.scheme)
    return MatchView(canvas, recording.map, cast, recording.frame(0), speaker, comfort)


class Playback:
    def __init__(self, view: MatchView, recording: Recording) -> None:
        self.view, self.recording = view, recording
        self.position = float(view.frame.tick)  # in ticks
        self.speed = 1.0
        self.direction = 1  # -1 in reverse, and 0 when paused
        self.afterwards = 0.0  # ticks since the match's end, in which the last smoke clears

    @property
    def tick(self) -> int:
        return math.ceil(self.position)

    @property
    def pace(self) -> float:
        """Ticks of the match to one of the clock. At the usual speed there is a beat at each kill."""
        return self.view.pace if self.direction * self.speed == 1 else self.direction * self.speed

    def advance(self, seconds: float) -> None:
        if self.recording.end and self.position == self.recording.ticks:
            self.afterwards += seconds * TICK_RATE
        if self.direction:
            goal = self.position + self.pace * seconds * TICK_RATE
            self.seek(goal, aloud=self.speed <= FASTEST_HEARD)
            if goal != self.position:
                self.direction = 0

    def seek(self, position: float, *, aloud: bool = False) -> None:
        view, recording = self.view, self.recording
        self.position = min(max(position, 0), recording.ticks)
        tick, self.afterwards = self.tick, 0.0
        if 0 <= tick - view.frame.tick < LIFETIME:
            for later in range(view.frame.tick + 1, tick + 1):
                view.show(recording.frame(later), aloud=aloud)
        else:
            recent = [recording.frame(earlier) for earlier in range(max(tick - LIFETIME + 1, 0), tick + 1)]
            view.jump(recent, recording.edits, recording.edits_by(tick))

    def announce_the_end(self, age: float) -> None:
        """At an age of 0 it has no size, and is only made ready."""
        view, recording = self.view, self.recording
        winner = view.frame.hud.team if recording.end else NO_TEAM
        ending = recording.result if recording.end else tr("The recording ends here")
        view.hud.banners.announce(ending, view.cast.pale_colour(winner), age, 110, 40)

    def draw(self, seconds: float, *, labelled: bool = True) -> None:
        # At speed the camera has to keep up, and when paused it should still reach its subject.
        seconds *= max(self.speed, 1) if self.direction else 1
        self.view.draw(
            1 - (self.tick - self.position), seconds, labelled=labelled, afterwards=self.afterwards
        )

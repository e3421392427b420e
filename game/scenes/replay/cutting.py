"""What a viewer has chosen for a clip: its marks, the HUD, and the camera and speed of each moment."""

import math

from game.view.camera import pose_between
from game.view.clips.clip import Clip, Take, still
from game.view.playback import Playback


class Cutting:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.labelled = True
        self.as_played = False  # or else the camera and speed of now hold for the whole clip
        self._in: int | None = None
        self._out: int | None = None
        self._played: dict[int, Take] = {}  # by tick, as it was last played through
        self._chosen = self._now

    @property
    def _now(self) -> Take:
        return Take(self._playback.speed, self._playback.view.camera.pose())

    @property
    def marked(self) -> range | None:
        """With one mark, it runs to the recording's end or from its start."""
        if self._in is None and self._out is None:
            return None
        return range(self._in or 0, (self._playback.recording.ticks if self._out is None else self._out) + 1)

    @property
    def span(self) -> range:
        """With no marks it is the last shot, or else all that there is."""
        recording = self._playback.recording
        return self.marked or recording.last_shot(self._playback.tick) or range(recording.ticks + 1)

    def mark_in(self) -> None:
        self._in = self._playback.tick
        if self._out is not None and self._out <= self._in:
            self._out = None

    def mark_out(self) -> None:
        self._out = self._playback.tick
        if self._in is not None and self._in >= self._out:
            self._in = None

    def clear_marks(self) -> None:
        self._in = self._out = None

    def toggle_hud(self) -> None:
        self.labelled ^= True

    def advance(self, seconds: float) -> None:
        """Play on, and note how. A change that is made while paused is meant for the whole clip."""
        playback, before, now = self._playback, self._chosen, self._now
        start, pace, self._chosen = playback.position, playback.pace, now
        playback.advance(seconds)
        if (played := playback.position - start) > 0:
            self.as_played |= not self.marked or playback.tick in self.marked
            for tick in range(math.floor(start) + 1, math.floor(playback.position) + 1):
                self._played[tick] = Take(pace, pose_between(before.pose, now.pose, (tick - start) / played))
        elif now != before:
            self.as_played = False

    def clip(self, span: range) -> Clip:
        """What was never played has the camera and speed of now."""
        now, played = self._now, self._played.copy() if self.as_played else {}

        def take_at(position: float) -> Take:
            tick, share = divmod(position, 1)
            later = played.get(int(tick) + 1, played.get(int(tick), now))
            return Take(later.speed, pose_between(played.get(int(tick), later).pose, later.pose, share))

        return Clip([span], take_at, self.labelled)

    def still(self) -> Clip:
        pose = self._playback.view.camera.pose(pinned=True)
        return still(self._playback.tick, pose, labelled=self.labelled)

"""Showing a shot of a live match again, from its recording."""

from game.engine.language import tr
from game.recording.recorder import BlockWriter
from game.scenes.match.clip_saver import last_shot, toggle_gif
from game.scenes.match.hints import instant_replay_hints
from game.scenes.screen import App
from game.view.clips.clip import Clip
from game.view.gl.canvas import Rect
from game.view.match_view import MatchView
from game.view.playback import Playback


class InstantReplay:
    def __init__(self, app: App, view: MatchView, recorder: BlockWriter) -> None:
        self._app, self._view, self._recorder = app, view, recorder
        self._playback = Playback(view, recorder.recording)
        self._shot: range | None = None  # its ticks, while it is being shown

    @property
    def is_showing(self) -> bool:
        return self._shot is not None

    def last_shot(self) -> range | None:
        """If there is none, the player is told why."""
        self._recorder.flush()
        if self._recorder.has_stopped:
            self._app.ui.notify(tr("The match is no longer being recorded."))
            return None
        return last_shot(self._app.ui, self._recorder.recording, self._view.frame.tick)

    def show(self, shot: range) -> None:
        self._recorder.flush()
        self._app.speaker.stop()
        self._app.ui.reset()
        self._shot, self._playback.direction, self._view.camera.is_free = shot, 1, False
        self._playback.seek(shot.start)

    def end(self) -> None:
        if self._shot:
            self._shot = None
            self._playback.seek(self._recorder.recording.ticks)
            self._app.speaker.stop()
            self._app.ui.reset()

    def save_gif(self) -> None:
        """Of the shot on show, or else of the last."""
        if shot := self._shot or self.last_shot():
            toggle_gif(self._app, self._recorder.recording, Clip([shot]))

    def update(self, seconds: float) -> None:
        """Any key ends it."""
        controls = self._app.input
        self._playback.advance(seconds)
        if self._shot and (self._playback.tick >= self._shot[-1] or controls.take(*controls.pressed)):
            self.end()

    def draw(self, seconds: float) -> None:
        self._playback.draw(seconds)
        with self._view.see_through.fading(plates := list[Rect]()):
            plates.append(self._app.ui.hints(instant_replay_hints(self._app.input.shown_keys)))

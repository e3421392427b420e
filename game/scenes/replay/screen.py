"""The replay viewer: a video player that can be stepped into."""

from collections.abc import Callable
from functools import partial

from game.engine.fixed import ticks
from game.engine.language import tr, tr_name
from game.input.bindings import ACTIONS, GROUPS, Bindings, Keys, caption
from game.play import Session
from game.play.players import HUMAN, STAND_IN
from game.recording import Recording
from game.recording.reader import clock_time
from game.scenes.camera_controls import steer, steer_view
from game.scenes.match.clip_saver import ClipSaver, last_shot, toggle_gif
from game.scenes.match.hints import replay_hints
from game.scenes.replay.clip_panel import ClipPanel
from game.scenes.replay.cutting import Cutting
from game.scenes.replay.timeline import Timeline
from game.scenes.screen import App, Screen
from game.scenes.solo import screen_for
from game.scenes.solo.conversation import Conversation
from game.terrain.theme import load_theme
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice
from game.view.gl.canvas import Rect
from game.view.hud_style import style_of
from game.view.palette import MUTED
from game.view.playback import FASTEST_HEARD, SPEEDS, Playback, view_of

_BAR_HEIGHT = 92
_SKIP = ticks(5)
_HINT_TIME = 6
_LONG_FRAME = 0.25  # seconds. The first one, in which the map is painted, does not count as reading.


def _keys_of(keys: Bindings, action: str) -> Keys:
    return keys.unshared(action) if action in GROUPS["clips"] else keys.of(action)


class ReplayScreen(Screen):
    def __init__(self, app: App, recording: Recording, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.music = load_theme(recording.map.layout.theme).music
        self.playback = Playback(view_of(app.canvas, recording, app.speaker, app.comfort), recording)
        self.playback.view.camera.covered = _BAR_HEIGHT
        self.cutting, self._saver = Cutting(self.playback), ClipSaver(app, recording)
        self.timeline = Timeline(app.ui, self.playback, self.cutting)
        self._conversation = Conversation(app, self.playback.view, moves_on=True)
        self._heard_at = 0  # the tick
        self._leave = leave
        self._modal = Modal(app.ui)
        self._clip_panel = ClipPanel(app.ui, self._modal, self.cutting, self._saver)
        self._helping: bool | None = None  # None until the player says: then, for the first few seconds
        self._age = 0.0
        self._looking = False  # the pointer went down on the world, and not on the bar
        if recording.damage:
            app.ui.notify(tr("{damage} It plays up to there.", damage=recording.damage))

    @property
    def is_still(self) -> bool:
        return not (self.playback.direction or self._saver.is_busy)

    def close(self) -> None:
        self._saver.cancel()
        self.playback.view.close()
        self.app.speaker.stop()

    def on_focus_lost(self) -> None:
        self.playback.direction = 0

    def _tools(self) -> list[tuple[str, str, Action]]:
        """From left to right: the binding, a sprite that a leading "-" mirrors, and what it does."""
        return [
            ("previous_turn", "-ui/next", partial(self._change_turn, -1)),
            ("previous_frame", "-ui/step", partial(self._step, -1)),
            ("reverse", "ui/reverse", partial(self._toggle, -1)),
            ("play", "ui/pause" if self.playback.direction else "ui/play", partial(self._toggle, 1)),
            ("next_frame", "ui/step", partial(self._step, 1)),
            ("next_turn", "ui/next", partial(self._change_turn, 1)),
            ("down", "-ui/chevron", partial(self._change_speed, -1)),
            ("up", "ui/chevron", partial(self._change_speed, 1)),
            ("free_camera", "ui/move", self._toggle_camera),
            ("hide_hud", "ui/eye", self.cutting.toggle_hud),
            ("mark_in", "ui/bracket", self.cutting.mark_in),
            ("mark_out", "-ui/bracket", self.cutting.mark_out),
            ("save_picture", "ui/picture", self._clip_panel.save_picture),
            ("save_gif", "ui/gif", self._save_gif),
            ("make_clip", "ui/camera", self._clip_panel.open),
            ("take_over", "ui/flag", partial(self._modal.open, self._take_over_dialog)),
            ("pause", "ui/folder", partial(self._modal.open, self._menu)),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += min(seconds, _LONG_FRAME)
        controls, keys, playback = self.app.input, self.app.input.keys, self.playback
        if self._saver.is_busy:
            return
        if self._modal.is_open:
            if controls.take(*keys.pause):
                self._modal.close()
            return
        if self.playback.direction > 0:
            self._conversation.update(seconds)
        self.timeline.update()
        if controls.is_down("MOUSE_LEFT", "MOUSE_MIDDLE"):
            self._looking = controls.pointer[1] < self.app.canvas.page.height - _BAR_HEIGHT
        if self._looking or not controls.is_held("MOUSE_LEFT"):
            if self.cutting.labelled:
                steer_view(playback.view, controls, seconds, arrows=False)
            else:  # with no minimap to point at
                steer(playback.view.camera, controls, seconds, arrows=False)
        self._looking &= controls.is_held("MOUSE_LEFT", "MOUSE_MIDDLE")
        if not controls.is_held(*keys.look):
            self._obey_keys()
        if playback.tick != self._heard_at or playback.direction < 0:
            self._conversation.end()
        if not (self.timeline.is_dragged or self._conversation.is_on):
            self._play_on(seconds)
        playback.view.history.look_ahead(playback.recording.edits)

    def _play_on(self, seconds: float) -> None:
        """It stops for a mission's words, unless it is hurrying or has no HUD."""
        playback, before = self.playback, self.playback.tick
        self.cutting.advance(seconds)
        self._heard_at = playback.tick
        if playback.speed <= FASTEST_HEARD and self.cutting.labelled:
            for tick in range(before + 1, playback.tick + 1):
                self._conversation.hear(playback.recording.frame(tick))

    @property
    def _wants_hints(self) -> bool:
        is_new = self._age < _HINT_TIME and self.cutting.labelled
        return is_new if self._helping is None else self._helping

    def _obey_keys(self) -> None:
        controls, keys, playback = self.app.input, self.app.input.keys, self.playback
        for id, _, action in self._tools():
            if controls.take(*_keys_of(keys, id)):
                action()
        if controls.take(*keys.help):
            self._helping = not self._wants_hints
        if way := controls.take_way(keys.left, keys.right):
            playback.seek(playback.tick + way * (_SKIP if playback.direction else 1))
        if way := controls.take_way(keys.to_start, keys.to_end):
            playback.seek(way * playback.recording.ticks)

    def _toggle(self, direction: int) -> None:
        playback = self.playback
        stops = playback.direction == direction or (direction > 0 and playback.direction)
        playback.direction = 0 if stops else direction
        if playback.direction > 0 and playback.tick == playback.recording.ticks:
            playback.seek(0)

    def _step(self, way: int) -> None:
        self.playback.direction = 0
        self.playback.seek(self.playback.tick + way)

    def _change_turn(self, way: int) -> None:
        """Back goes to this turn's start, or from just after that to the turn before."""
        playback, turns = self.playback, self.playback.recording.turns
        index = playback.recording.turn_at(playback.tick - (way < 0) * ticks(1)) + (way > 0)
        playback.seek(turns[index].tick if index < len(turns) else playback.recording.ticks)

    def _change_speed(self, way: int) -> None:
        self.playback.speed = SPEEDS[min(max(SPEEDS.index(self.playback.speed) + way, 0), len(SPEEDS) - 1)]

    def _toggle_camera(self) -> None:
        self.playback.view.camera.is_free ^= True

    def _save_gif(self) -> None:
        recording = self.playback.recording
        if span := self.cutting.marked or last_shot(self.app.ui, recording, self.playback.tick):
            toggle_gif(self.app, recording, self.cutting.clip(span))

    def draw(self, blend: float) -> None:
        playback, recording = self.playback, self.playback.recording
        self.keep_size(playback.view.camera)
        playback.draw(self.seconds, labelled=self.cutting.labelled)
        playback.announce_the_end(playback.tick == recording.ticks and self.cutting.labelled)
        if self._saver.is_busy:
            self._saver.draw()
            return
        is_at_the_bar = self.app.input.pointer[1] >= self.app.canvas.page.height - _BAR_HEIGHT
        if self.cutting.labelled or not playback.direction or is_at_the_bar or self.timeline.is_dragged:
            self._draw_bar()
        if self._modal.is_open:
            self._modal.draw()
        elif self._conversation.is_on:
            self._conversation.draw_keys()
        elif self._wants_hints:
            with self.playback.view.see_through.fading(plates := list[Rect]()):
                plates.append(self.app.ui.hints(replay_hints(self.app.input.shown_keys)))

    def _draw_bar(self) -> None:
        ui, page, playback = self.app.ui, self.app.canvas.page, self.playback
        ui.covered = _BAR_HEIGHT
        ui.canvas.fill(Rect(0, page.height - _BAR_HEIGHT, page.width, _BAR_HEIGHT), skin.WELL)
        self.timeline.draw(Rect(24, page.height - _BAR_HEIGHT + 24, page.width - 48, 9))
        step = min(page.width / 26, 44)
        right = [page.width - 40 - step * index for index in reversed(range(9))]
        y, first = page.height - 27, min(page.width / 2 - 5 * step, right[0] - 10 * step)
        places = [first + step * index for index in (*range(6), 6.4, 8.4)] + right
        lit = {
            "reverse": playback.direction < 0,
            "free_camera": playback.view.camera.is_free,
            "hide_hud": not self.cutting.labelled,
        }
        for x, (id, sprite, action) in zip(places, self._tools(), strict=True):
            name = {"pause": tr("Menu"), "down": tr("Slower"), "up": tr("Faster")}.get(id) or ACTIONS[
                id
            ].label
            tip = f"{name}  ({caption(_keys_of(ui.input.shown_keys, id))})"
            if ui.tool(id, sprite, tip, Rect.around(x, y, step - 2, 36), lit=lit.get(id, False)):
                action()
        ui.canvas.text(f"{playback.speed:g}×", first + 7.4 * step, y, 16)
        recording = playback.recording
        ui.canvas.text(f"{clock_time(playback.tick)} / {clock_time(recording.ticks)}", 24, y, 16, align=0)
        if style_of(playback.view.frame.hud).turns:
            turn, count = recording.turn_at(playback.tick) + 1, len(recording.turns)
            ui.canvas.text(
                tr("Turn {turn} of {count}", turn=turn, count=count),
                146,
                y,
                15,
                MUTED,
                align=0,
                room=first - 168,
            )

    def _menu(self) -> None:
        choices = [
            Choice("go_on_watching", tr("Go on watching"), self._modal.close, "ui/play"),
            Choice(
                "take_over", tr("Take over"), partial(self._modal.open, self._take_over_dialog), "ui/flag"
            ),
            Choice("make_clip", tr("Make a clip"), self._clip_panel.open, "ui/camera"),
            Choice("leave", tr("Leave"), self._leave, "ui/paw"),
        ]
        self.app.ui.dialog(tr("Replay"), choices)

    def _take_over_dialog(self) -> None:
        recording = self.playback.recording
        turn, teams = recording.turn_at(self.playback.tick), recording.header.lineup.teams
        start = recording.frame(recording.turns[turn].tick)
        living = {thing.team for thing in start.things if thing.kind == "worm"}
        if recording.scheme.mission:  # its other teams are the mission's
            living &= {0}
        choices, take_over = [], partial(self._take_over, turn)
        for chosen in sorted(living & set(range(len(teams))), key=lambda team: team != start.hud.team):
            players = [STAND_IN if team.player == HUMAN else team.player for team in teams]
            players[chosen] = HUMAN
            label = tr("As {team}", team=tr_name(teams[chosen].name))
            choices.append(Choice(f"as_team_{chosen + 1}", label, partial(take_over, players)))
        if (same := [team.player for team in teams]).count(HUMAN) > 1:
            choices.append(Choice("same_players", tr("With the same players"), partial(take_over, same)))
        time = clock_time(start.tick)
        title = (
            tr("Take over turn {turn}", turn=turn + 1)
            if style_of(start.hud).turns
            else tr("Take over at {time}", time=time)
        )
        self.app.ui.dialog(title, [*choices, Choice("cancel", tr("Cancel"), self._modal.close)])

    def _take_over(self, turn: int, players: list[str]) -> None:
        self.app.open(lambda: screen_for(self.app, Session.resume(self.playback.recording, turn, players)))

"""A match that is being played."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

import msgspec

from game.engine.fixed import ticks
from game.play import Session, Setup
from game.play.art_names import doubts_about
from game.recording import library
from game.recording.tape import Tape
from game.rules import IDLE, Command, Hud, Phase
from game.scenes.bindings import caption
from game.scenes.camera_controls import steer_view
from game.scenes.cursor import Cursor
from game.scenes.gif_maker import last_shot, save_gif
from game.scenes.hints import gear_hints, key_hints, rerun_hints
from game.scenes.hurry import SPEED, Hurry
from game.scenes.pilot import Pilot
from game.scenes.results import Results, series_score
from game.scenes.scene import Action, App, Screen
from game.scenes.sling import Sling
from game.scenes.weapon_panel import columns_of, has_choice, weapon_beside, weapon_panel
from game.view.canvas import Rect
from game.view.cast import Cast, sizes_in
from game.view.lettering import shortened
from game.view.match_view import MatchView
from game.view.palette import GOLD, GOOD, PLATE
from game.view.playback import Playback

_RESULTS_DELAY = ticks(2)  # in which the winners celebrate


class Overlay(Enum):
    NONE = auto()
    WEAPONS = auto()
    PAUSE = auto()
    SETTINGS = auto()
    RERUN = auto()  # a shot is being shown again, and the clock is stopped


_STOPPED = (Overlay.PAUSE, Overlay.SETTINGS, Overlay.RERUN)


def cast_of(setup: Setup) -> Cast:
    return Cast(setup.lineup.teams, setup.scheme.weapon_names, sizes_in(msgspec.to_builtins(setup.scheme)))


class MatchScreen(Screen):
    music = "match"

    def __init__(
        self, app: App, session: Session, record: Path | None = None, back_to: Action | None = None
    ) -> None:
        """`back_to` makes it a test of a map, and is the way back to the editor."""
        super().__init__(app)
        self.session = session
        self.view = MatchView(
            app.canvas, session.setup.map, cast_of(session.setup), session.frame, app.speaker, app.comfort
        )
        tape = Tape(record or library.new_path(), app.ui.warn, exactly=record is not None)
        self.recorder = session.record(tape)
        self._back_to = back_to
        if session.has_human and tape.is_working and not back_to:
            library.remember(tape.path)
        for doubt in doubts_about(session.setup.scheme, session.setup.lineup.teams):
            app.ui.warn(doubt)
        self._playback, self._rerun = Playback(self.view, self.recorder.recording), range(0)
        edits = self.recorder.recording.edits  # a resumed match has some already
        self.view.jump([session.frame], edits, len(edits))
        self.overlay = self._before_rerun = Overlay.NONE
        self._pilot = Pilot(app.input, app.settings.aim)
        self._cursor = Cursor(app.input, self.view.camera, session.match)
        self._sling = Sling(app.input, self.view.camera, session.match, self._pilot)
        self._results: Results | None = None
        self._settings: Callable[[], bool] = lambda: False
        self._hurry = Hurry(app.input)
        self._are_results_due = self._debugging = False
        self._helping: bool | None = None  # None until the player says: then, on each team's first turn

    @property
    def pace(self) -> float:
        return 1.0 if self._hurry.is_on else self.view.pace

    @property
    def recording_path(self) -> Path | None:
        return self.recorder.tape.path if self.recorder.tape.is_working else None

    def close(self) -> None:
        self.recorder.close()
        if self.session.match.is_over:
            library.forget(self.recorder.tape.path)
        self.view.close()
        self.app.speaker.stop()

    def on_focus_lost(self) -> None:
        if self.overlay is Overlay.RERUN:
            self._end_rerun()
        if self.session.has_human and not self.session.match.is_over and self.overlay not in _STOPPED:
            self._show(Overlay.PAUSE)

    def _show(self, overlay: Overlay) -> None:
        self.overlay, match = overlay, self.session.match
        weapons, held = [key for column in columns_of(match) for key in column], match.mode.armoury.weapon
        self.app.ui.reset(weapons.index(held) if overlay is Overlay.WEAPONS and held in weapons else 0)
        if overlay in _STOPPED:
            self.recorder.flush()
            self.app.speaker.stop()
        if overlay in (Overlay.WEAPONS, Overlay.PAUSE):
            self.app.ui.sound("unfold")

    @property
    def _is_waiting(self) -> bool:
        """For a bot to finish its turn."""
        return not (self.session.is_human_turn or self.session.match.is_over)

    @property
    def _is_aiming(self) -> bool:
        return self.session.is_human_turn and self.session.match.mode.phase in (Phase.READY, Phase.PLAY)

    @property
    def _wants_hints(self) -> bool:
        if self._helping is None:
            return self._is_aiming and self.session.match.mode.round == 1
        return self._helping

    def update(self, seconds: float) -> None:
        super().update(seconds)
        controls, match = self.app.input, self.session.match
        if self.overlay is Overlay.SETTINGS:
            return
        if self._back_to and controls.take("F5"):
            self._back_to()
        if controls.take(*controls.keys.save_gif):
            self._save_gif()
        if self.overlay is Overlay.RERUN:
            self._playback.advance(seconds)
            if self._playback.tick >= self._rerun[-1] or controls.take(*controls.pressed):
                self._end_rerun()
            return
        self._sling.update(
            enabled=self._is_aiming and self.overlay is Overlay.NONE and not self._cursor.has_keys
        )
        self._obey_keys()
        if self.overlay not in _STOPPED:
            self._choose_weapon()
        has_control = self.overlay is Overlay.NONE and self.session.is_human_turn and not match.is_over
        marked = self._cursor.update(seconds, enabled=has_control)
        if controls.is_up("MOUSE_LEFT") and self.view.minimap.rect.contains(*controls.pressed_at):
            marked = None  # that click was for the camera
        self._pilot.target = marked or self._pilot.target
        self._pilot.listen(enabled=has_control, arrows=not self._cursor.has_keys)
        self._hurry.listen(enabled=self._is_waiting and self.overlay is Overlay.NONE)
        for _ in self._hurry.extra_ticks(seconds):
            self.tick()
            if not self._is_waiting:  # none of a human's turn may be lost
                break
        if self.overlay is Overlay.NONE and not self._are_results_due:
            # Keys that were meant for the turn just ended must not carry the camera off.
            is_thinking = match.mode.phase in (Phase.READY, Phase.PLAY)
            watching = (
                is_thinking and self._is_waiting and match.tick_count > match.mode.tally.tick + ticks(1)
            )
            steer_view(self.view, controls, seconds, arrows=watching, drags=not self._sling.has_mouse)

    def _obey_keys(self) -> None:
        controls, keys, match = self.app.input, self.app.input.keys, self.session.match
        self._debugging ^= controls.take(*keys.debug)
        if controls.take(*keys.help):
            self._helping = not self._wants_hints
        if controls.take(*keys.last_shot) and not match.mode.armoury.charge:
            self._show_again(self._last_shot())
        elif self.overlay is not Overlay.NONE and controls.take(*keys.pause, "ESCAPE"):
            self._show(Overlay.NONE)
        elif not match.is_over and (
            controls.take(*keys.pause)
            or (self._pause_button.contains(*controls.pointer) and controls.take("MOUSE_LEFT"))
        ):
            self._show(Overlay.PAUSE)

    @property
    def _pause_button(self) -> Rect:
        return Rect(self.app.canvas.page.width - 54, 18, 38, 38)

    def _last_shot(self) -> range | None:
        self.recorder.flush()
        if self.recorder.has_stopped:
            self.app.ui.notify("The match is no longer being recorded.")
            return None
        return last_shot(self.app.ui, self.recorder.recording, self.view.frame.tick)

    def _show_again(self, shot: range | None) -> None:
        if shot:
            self._before_rerun = self.overlay
            self._show(Overlay.RERUN)
            self._pilot.listen(enabled=False)
            self._rerun, self._playback.direction, self.view.camera.is_free = shot, 1, False
            self._playback.seek(shot.start)

    def _end_rerun(self) -> None:
        self._playback.seek(self.recorder.recording.ticks)
        self._show(self._before_rerun)

    def _save_gif(self) -> None:
        if shot := self._rerun if self.overlay is Overlay.RERUN else self._last_shot():
            self.app.start(save_gif(self.app.ui, self.recorder.recording, shot))

    def _choose_weapon(self) -> None:
        controls, keys, match = self.app.input, self.app.input.keys, self.session.match
        armoury = match.mode.armoury
        is_busy = armoury.shots or armoury.charge
        if not (self._is_aiming and has_choice(match)) or (is_busy and match.has_turns):
            self.overlay, self._pilot.weapon = Overlay.NONE, None
            return
        on_plate = self.view.hud.weapon_plate.contains(*controls.pointer)
        if controls.take(*keys.weapons) or (on_plate and controls.take("MOUSE_LEFT")):
            self._pilot.is_ready = True
            self._show(Overlay.WEAPONS if self.overlay is Overlay.NONE else Overlay.NONE)
        if step := controls.is_down(*keys.next_weapon) - controls.is_down(*keys.previous_weapon):
            self._pilot.weapon = weapon_beside(self._pilot.weapon or armoury.weapon, step, match)

    @property
    def is_clock_stopped(self) -> bool:
        return self.overlay in _STOPPED

    def tick(self) -> None:
        if self.is_clock_stopped:
            return
        session, before = self.session, self.view.frame.hud
        armoury = session.match.mode.armoury
        command = self._pilot.command(before, is_busy=bool(armoury.shots or armoury.charge))
        session.step(command)
        guided = session.match.has_guide and self._is_aiming
        frame = (
            session.match.frame(outlines=self._debugging, guide=guided)
            if self._debugging or guided
            else session.frame
        )
        self.view.show(frame)
        if self._is_worth_following(command, before, frame.hud):
            self.view.camera.is_free = False

    def _is_worth_following(self, command: Command, before: Hud, hud: Hud) -> bool:
        """The camera is the player's until there is something new to see, which aiming is not."""
        if hud.turn != before.turn or hud.shots != before.shots or hud.phase == "charge":
            return True
        moves = command.walk or command.jump or command.backflip or command.target or hud.gear
        return self.session.is_human_turn and command != IDLE and bool(moves)

    def draw(self, blend: float) -> None:
        app, match = self.app, self.session.match
        self.keep_size(self.view.camera)
        if self.overlay is Overlay.RERUN:
            self._playback.draw(self.seconds)
            app.ui.hints(rerun_hints(app.input.shown_keys))
            return
        paused = self.overlay in _STOPPED
        seconds = 0 if paused else self.seconds * (SPEED / 2 if self._hurry.is_on else 1)
        self.view.draw(1 if self.is_clock_stopped else blend, seconds, labelled=not self._are_results_due)
        self.view.hud.reserved = []
        self.draw_extras()
        self._draw_aids()
        if self.overlay is Overlay.WEAPONS:
            if not weapon_panel(app.ui, match, self._pilot):
                self.overlay = Overlay.NONE
        elif self.overlay is Overlay.SETTINGS:
            if not self._settings() or app.input.take("ESCAPE"):
                self._show(Overlay.PAUSE)
        elif paused:
            app.ui.dialog("Paused", self.pause_menu())
            if (score := series_score(self.session)) and app.ui.places:
                x, y = app.canvas.page.width / 2, app.ui.places[-1].bottom + 48
                app.canvas.text(shortened(score, 17, 360), x, y, 17, GOLD, outline=3)
        elif match.is_over and match.tick_count - match.mode.since > _RESULTS_DELAY:
            if not self._are_results_due:
                self._are_results_due = True
                app.ui.reset()
            self.draw_results()

    def _draw_aids(self) -> None:
        app, match = self.app, self.session.match
        hints = self.hints() if self.overlay is not Overlay.SETTINGS else []
        plate = app.ui.hints(hints) if hints else None
        self._hurry.button = plate if self._is_waiting else None
        if plate:
            self.view.hud.reserved.append(plate)
        self._cursor.draw(app.canvas)
        self._sling.draw(app.canvas)
        if self.overlay is Overlay.NONE and not (match.is_over or app.input.uses_pad):
            app.canvas.box(self._pause_button, PLATE, 12)
            self.view.hud.reserved.append(self._pause_button)
            app.ui.tool("ui/pause", f"Pause  ({caption(app.input.shown_keys.pause)})", self._pause_button)
        if self._debugging:
            status = f"frame {app.frame_ms:.1f} ms   {len(match.awake_actors)} of {len(match.actors)} awake"
            app.canvas.text(status, 18, 66, 15, GOOD, align=0, outline=2)

    def draw_extras(self) -> None:
        """Whatever else belongs over the view, and under any menu."""

    def draw_results(self) -> None:
        self._results = self._results or Results(self.app.ui, self.view.cast, self.session)
        self._results.draw(self._results_menu())

    def hints(self) -> list[tuple[str, str]]:
        """The keys to show now, and what each does."""
        keys, match, paused = self.app.input.shown_keys, self.session.match, self.overlay is Overlay.PAUSE
        if not paused and self.session.is_human_turn and (hints := gear_hints(self.view.frame.hud, keys)):
            return hints
        if paused or (self._wants_hints and self.overlay is Overlay.NONE and not match.is_over):
            way_back = [("F5", "back to the editor")] if self._back_to else []
            can_move, in_full = match.scheme.worm.can_move, paused or bool(self._helping)
            return key_hints(keys, can_move=can_move, pad=self.app.input.uses_pad, in_full=in_full) + way_back
        if self._is_waiting and self._helping is None:
            return [(f"hold {caption(keys.fast_forward)}", "fast-forward")]
        return []

    def pause_menu(self) -> dict[str, Action]:
        return {
            "Resume": lambda: self._show(Overlay.NONE),
            "Last shot again": lambda: self._show_again(self._last_shot()),
            "Settings": self._show_settings,
            "Restart": self.restart,
        } | self._way_out()

    def _show_settings(self) -> None:
        from game.scenes.pages.settings import SettingsPage

        self._settings = SettingsPage(self.app).draw
        self._show(Overlay.SETTINGS)

    def _way_out(self) -> dict[str, Action]:
        return {"Back to the editor": self._back_to} if self._back_to else {"Main menu": self.app.go_home}

    def on_close_request(self) -> None:
        (self._back_to or self.app.quit)()  # the editor may have work to save

    def _results_menu(self) -> dict[str, Action]:
        again = "Rematch" if self.session.is_series_over else "Next match"
        choices: dict[str, Action] = {again: lambda: self._switch_to(self.session.next_match)}
        if not self.recorder.has_stopped and (best := self.recorder.recording.best_shot()):
            choices["Watch the best shot"] = lambda: self._show_again(best)
            choices["Save it as a GIF"] = lambda: self.app.start(
                save_gif(self.app.ui, self.recorder.recording, best)
            )
        return choices | self._way_out()

    def restart(self) -> None:
        self._switch_to(self.session.restarted)

    def _switch_to(self, session: Callable[[], Session]) -> None:
        if self.app.open(lambda: self.successor(session())):
            library.forget(self.recorder.tape.path)

    def successor(self, session: Session) -> "MatchScreen":
        return MatchScreen(self.app, session, back_to=self._back_to)

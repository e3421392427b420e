"""The screen of a match that is being played: its keys, its overlays and its menus."""

from collections.abc import Callable
from contextlib import nullcontext
from enum import Enum, auto
from pathlib import Path

from game.engine.fixed import ticks
from game.engine.language import tr, translatable
from game.input.bindings import caption
from game.play import Session
from game.play.art_names import doubts_about
from game.play.clock import FAST_FORWARD, MatchClock
from game.play.history.chronicle import Chronicle
from game.recording import clip_formats, library
from game.recording.file import RecordingFile
from game.recording.recorder import BlockWriter, Recorder
from game.rules import IDLE, Command, Hud
from game.rules.modes.twists.draft import A_BREATH
from game.scenes.camera_controls import steer_view
from game.scenes.match.achievement_notice import AchievementNotice
from game.scenes.match.clip_saver import ClipSaver
from game.scenes.match.hints import caps, gear_hints, grenade_hints, key_hints
from game.scenes.match.instant_replay import InstantReplay
from game.scenes.match.results import Results, series_score
from game.scenes.match.weapon_panel import WeaponPanel
from game.scenes.match.weapon_stock import has_choice, rows_of
from game.scenes.match.worm_controls import WormControls
from game.scenes.screen import App, Screen
from game.terrain.theme import load_theme
from game.ui.hint_plate import Hint, key_cap
from game.ui.widgets import Action, Choice
from game.view.cast import Cast
from game.view.clips.clip import Clip
from game.view.gl.canvas import Rect
from game.view.hud_style import style_of
from game.view.match_view import MatchView
from game.view.palette import GOLD, GOOD, PLATE

_RESULTS_DELAY = ticks(2)  # in which the winners celebrate


class Overlay(Enum):
    NONE = auto()
    WEAPONS = auto()
    PAUSE = auto()
    SETTINGS = auto()


_MENUS = (Overlay.PAUSE, Overlay.SETTINGS)


class MatchScreen(Screen):
    menu_title = translatable("Paused")

    def __init__(
        self, app: App, session: Session, record: Path | None = None, back_to: Action | None = None
    ) -> None:
        """`back_to` makes it a test of a map, and is the way back to the editor."""
        super().__init__(app)
        self.session, self.clock, setup = session, self._new_clock(session), session.setup
        cast = Cast.of(setup.lineup, setup.scheme)
        self.view = MatchView(app.canvas, setup.map, cast, session.frame, app.speaker, app.comfort)
        self.music = load_theme(setup.map.layout.theme).music
        self._back_to = back_to
        self.recorder = self._start_recording(record)
        for doubt in doubts_about(setup.scheme, setup.lineup.teams):
            app.ui.warn(doubt)
        self.instant_replay = InstantReplay(app, self.view, self.recorder)
        self._saver = ClipSaver(app, self.recorder.recording)
        self._show_the_present()
        self.overlay = Overlay.NONE
        self._worm = WormControls(app, self.view, session)
        self._panel = WeaponPanel(app.ui, session, self._worm.pilot, self.view.camera)
        self._chronicle = Chronicle(session, app.ui.warn, is_online=self.plays_online, is_test=bool(back_to))
        self._notice = AchievementNotice(app.ui)
        self._results: Results | None = None
        self._settings: Callable[[], bool] = lambda: False
        self._fast_forward_button: Rect | None = None  # for the mouse to hold
        self._offered_in = 0  # the turn of a draft in which the panel last opened by itself
        self._are_results_due = self._debugging = False
        self._helping: bool | None = None  # None until the player says: then, on each team's first turn

    def _new_clock(self, session: Session) -> MatchClock:
        return MatchClock(session)

    def _start_recording(self, path: Path | None) -> BlockWriter:
        file = RecordingFile(path or library.new_path(), self.app.ui.warn, exactly=path is not None)
        recorder = self.session.record(file)
        if self.session.has_human and file.is_working and not self._back_to:
            library.remember(file.path)
        return recorder

    def _show_the_present(self) -> None:
        edits = self.recorder.recording.edits  # a resumed match has some already
        self.view.jump([self.session.frame], edits, len(edits))

    @property
    def hud(self) -> Hud:
        return self.session.frame.hud

    @property
    def pace(self) -> float:
        return 1.0 if self.clock.is_fast else self.view.pace

    @property
    def is_still(self) -> bool:
        return self.overlay is Overlay.PAUSE and not self.instant_replay.is_showing

    @property
    def recording_path(self) -> Path | None:
        return self.recorder.path

    def close(self) -> None:
        self._chronicle.save()
        self._notice.close()
        self._saver.cancel()
        self.session.close()
        self.recorder.close()
        if self.session.is_over:
            self._forget()
        self.view.close()
        self.app.speaker.stop()

    def on_focus_lost(self) -> None:
        self.instant_replay.end()
        if self.session.has_human and not self.session.is_over and self.overlay not in _MENUS:
            self._show(Overlay.PAUSE)

    def _show(self, overlay: Overlay) -> None:
        self.overlay, held = overlay, self.hud.weapon
        weapons = [key for _, row in rows_of(self.session) for key in row]
        self._panel.is_on_the_left = None
        self.app.ui.reset(weapons.index(held) if overlay is Overlay.WEAPONS and held in weapons else 0)
        if overlay in _MENUS:
            self.recorder.flush()
            self.app.speaker.stop()
        if overlay in (Overlay.WEAPONS, Overlay.PAUSE):
            self.app.ui.sound("unfold")

    @property
    def _is_aiming(self) -> bool:
        return self.session.is_human_turn and self.hud.is_aiming

    @property
    def _wants_hints(self) -> bool:
        return self._is_aiming and self.hud.round == 1 if self._helping is None else self._helping

    @property
    def wants_pause(self) -> bool:
        is_choosing = self.overlay is Overlay.WEAPONS and style_of(self.hud).panel_pauses
        return self.overlay in _MENUS or is_choosing or self.instant_replay.is_showing

    # Keys, once a frame

    def update(self, seconds: float) -> None:
        super().update(seconds)
        controls = self.app.input
        if self.overlay is Overlay.SETTINGS or self._saver.is_busy:
            return
        if self._back_to and controls.take("F5"):
            self._back_to()
        if controls.take(*controls.keys.save_gif):
            self.instant_replay.save_gif()
        if self.instant_replay.is_showing:
            self.instant_replay.update(seconds)
            if self.overlay is Overlay.WEAPONS and not self.instant_replay.is_showing:
                self._show(Overlay.WEAPONS)
            return
        self._worm.follow_the_mouse(enabled=self._is_aiming and self.overlay is Overlay.NONE)
        self._obey_keys()
        is_clear = self.overlay is Overlay.NONE and not self.instant_replay.is_showing
        if is_clear or self.overlay is Overlay.WEAPONS:
            self._choose_weapon()
        is_clear &= self.overlay is Overlay.NONE
        self._worm.listen(
            seconds, enabled=is_clear and self.session.is_human_turn and not self.session.is_over
        )
        self._fast_forward(enabled=is_clear)
        if is_clear and not self._are_results_due:
            # Keys that were meant for the turn just ended must not carry the camera off.
            is_late = self.session.frame.tick > self.hud.turn_began + ticks(1)
            watching = self.hud.is_aiming and self.clock.is_waiting and is_late
            steer_view(self.view, controls, seconds, arrows=watching, drags=not self._worm.has_mouse)

    def _fast_forward(self, *, enabled: bool) -> None:
        controls, button = self.app.input, self._fast_forward_button
        by_mouse = bool(button and button.contains(*controls.pressed_at)) and controls.is_held("MOUSE_LEFT")
        self.clock.wants_speed = enabled and (by_mouse or controls.is_held(*controls.keys.fast_forward))
        for _ in self.clock.extra_ticks(self.seconds):
            self.tick()

    def _obey_keys(self) -> None:
        controls, keys = self.app.input, self.app.input.keys
        self._debugging ^= controls.take(*keys.debug)
        if controls.take(*keys.help):
            self._helping = not self._wants_hints
        if controls.take(*keys.last_shot) and not self.hud.is_charging:
            self._show_last_shot()
        elif self.overlay is not Overlay.NONE and controls.take(*keys.pause, "ESCAPE"):
            self._show(Overlay.NONE)
        elif not self.session.is_over and (
            controls.take(*keys.pause)
            or (self._pause_button.contains(*controls.pointer) and controls.take("MOUSE_LEFT"))
        ):
            self._show(Overlay.PAUSE)

    @property
    def _pause_button(self) -> Rect:
        return Rect(self.app.canvas.page.width - 54, 18, 38, 38)

    def _show_last_shot(self) -> None:
        if shot := self.instant_replay.last_shot():
            self.instant_replay.show(shot)

    def _choose_weapon(self) -> None:
        controls, keys, hud = self.app.input, self.app.input.keys, self.hud
        is_barred = hud.is_weapon_busy and not style_of(hud).panel_pauses
        if is_barred or not (self._is_aiming and has_choice(self.session)):
            self.overlay, self._worm.pilot.weapon = Overlay.NONE, None
            return
        on_plate = self.view.hud.weapon_plate.contains(*controls.pointer)
        if controls.take(*keys.weapons) or (on_plate and controls.take("MOUSE_LEFT")):
            self._worm.pilot.is_ready = True
            self._show(Overlay.WEAPONS if self.overlay is Overlay.NONE else Overlay.NONE)
        if self._worm.obey_weapon_keys():
            self.overlay = Overlay.NONE

    # The rules, sixty times a second

    def tick(self) -> None:
        self.clock.wants_pause, before = self.wants_pause, self.hud
        if command := self.clock.tick(lambda: self._worm.pilot.command(before)):
            self.view.show(self.session.frame_for_player(outlines=self._debugging))
            self._notice.add(self._chronicle.follow(), self.view.cast.colour(before.team))
            if self.hud.task == "draft" and self._is_aiming and self.overlay is Overlay.NONE:
                self._offer_the_draft()
            if self._is_worth_following(command, before, self.hud):
                self.view.camera.is_free = False

    def _offer_the_draft(self) -> None:
        """Once a turn, as soon as a pick would be kept."""
        if self.hud.turn != self._offered_in and self.session.frame.tick - self.hud.turn_began > A_BREATH:
            self._offered_in = self.hud.turn
            self._show(Overlay.WEAPONS)

    def _is_worth_following(self, command: Command, before: Hud, hud: Hud) -> bool:
        """The camera is the player's until there is something new to see, which aiming is not."""
        if hud.turn != before.turn or hud.shots != before.shots or hud.phase == "charge":
            return True
        moves = command.walk or command.jump or command.backflip or command.target or hud.gear
        return self.session.is_human_turn and command != IDLE and bool(moves)

    # The picture

    def draw(self, blend: float) -> None:
        app = self.app
        self.keep_size(self.view.camera)
        if self.instant_replay.is_showing:
            self.instant_replay.draw(self.seconds)
            return
        self.clock.wants_pause = self.wants_pause
        seconds = self.seconds * (FAST_FORWARD / 2 if self.clock.is_fast else 1)
        if self.clock.is_stopped:
            blend, seconds = 1, 0 if self.overlay in _MENUS else seconds
        self.view.draw(blend, seconds, labelled=not self._are_results_due)
        self.view.hud.reserved = []
        self.draw_extras()
        self._draw_aids()
        if self._saver.is_busy:
            self._saver.draw()
        elif self.overlay is Overlay.WEAPONS:
            if not self._panel.draw():
                self.overlay = Overlay.NONE
        elif self.overlay is Overlay.SETTINGS:
            if not self._settings() or app.input.take("ESCAPE"):
                self._show(Overlay.PAUSE)
        elif self.overlay is Overlay.PAUSE:
            app.ui.dialog(tr(self.menu_title), self.pause_menu())
            if (score := series_score(self.session)) and app.ui.places:
                x, y = app.canvas.page.width / 2, app.ui.places[-1].bottom + 48
                app.canvas.text(score, x, y, 17, GOLD, outline=3, room=360)
        elif self.session.is_over and self.session.frame.tick - self.hud.since > _RESULTS_DELAY:
            if not self._are_results_due:
                self._are_results_due = True
                app.ui.reset()
            self.draw_results()
        if self.overlay is Overlay.NONE:
            app.canvas.use(app.canvas.page_transform)
            plates = self.view.hud.reserved
            with nullcontext() if self._are_results_due else self.view.see_through.fading(plates):
                self._notice.draw(self.seconds, plates)

    def _draw_aids(self) -> None:
        app = self.app
        hints = self.hints() if self.overlay is not Overlay.SETTINGS else []
        reserved, self._fast_forward_button = self.view.hud.reserved, None
        if hints:
            with self.view.see_through.fading(reserved) if self.overlay is Overlay.NONE else nullcontext():
                reserved.append(app.ui.hints(hints))
            self._fast_forward_button = reserved[-1] if self.clock.is_waiting else None
        self._worm.draw()
        if self.overlay is Overlay.NONE and not (self.session.is_over or app.input.uses_pad):
            with self.view.see_through.fading(reserved):
                app.canvas.box(self._pause_button, PLATE, 12)
                reserved.append(self._pause_button)
            tip = tr("Pause  ({key})", key=caption(app.input.shown_keys.pause))
            app.ui.tool("pause", "ui/pause", tip, self._pause_button)
        if self._debugging:
            status = "frame {:.1f} ms   {} of {} awake".format(app.frame_ms, *self.session.actor_counts)
            app.canvas.text(status, 18, 66, 15, GOOD, align=0, outline=2)

    def draw_extras(self) -> None:
        """Whatever else belongs over the view, and under any menu."""

    def draw_results(self) -> None:
        self._results = self._results or Results(self.app.ui, self.view.cast, self.session)
        self._results.draw(self._results_menu())

    def hints(self) -> list[Hint]:
        """The keys to show now, and what each does."""
        keys, session, paused = self.app.input.shown_keys, self.session, self.overlay is Overlay.PAUSE
        if not paused and session.is_human_turn and (hints := gear_hints(self.hud, keys)):
            return hints
        if not paused and self._is_aiming and self.overlay is Overlay.NONE and not self._wants_hints:
            return grenade_hints(self.hud, keys) if self._helping is None and self.hud.round <= 3 else []
        if paused or (self._wants_hints and self.overlay is Overlay.NONE and not session.is_over):
            way_back = [(key_cap("F5"), tr("back to the editor"))] if self._back_to else []
            can_move, in_full = session.setup.scheme.worm.can_move, paused or bool(self._helping)
            pad, is_online = self.app.input.uses_pad, self.plays_online
            return (
                key_hints(keys, can_move=can_move, pad=pad, in_full=in_full, is_online=is_online) + way_back
            )
        if self.clock.is_waiting and self._helping is None:
            return [(tr("hold {key}", key=caps(keys.fast_forward)), tr("fast-forward"))]
        return []

    # Menus

    def pause_menu(self) -> list[Choice]:
        again = [Choice("last_shot", tr("Last shot again"), self._show_last_shot, "ui/reverse")]
        return [
            Choice("resume", tr("Resume"), lambda: self._show(Overlay.NONE), "ui/play"),
            *again * style_of(self.hud).turns,
            Choice("settings", tr("Settings"), self._show_settings, "ui/gear"),
            Choice("restart", tr("Restart"), self.restart, "ui/undo"),
            self._way_out(),
        ]

    def _show_settings(self) -> None:
        from game.scenes.settings_page.page import SettingsPage

        self._settings = SettingsPage(self.app).draw
        self._show(Overlay.SETTINGS)

    def _way_out(self) -> Choice:
        if self._back_to:
            return Choice("back_to_the_editor", tr("Back to the editor"), self._back_to, "ui/brush")
        return Choice("main_menu", tr("Main menu"), self.app.go_home, "ui/paw")

    def on_close_request(self) -> None:
        (self._back_to or self.app.quit)()  # the editor may have work to save

    def _results_menu(self) -> list[Choice]:
        again = tr("Rematch") if self.session.is_series_over else tr("Next match")
        choices = [Choice("next_match", again, lambda: self._switch_to(self.session.next_match))]
        if self.recorder.recording.end and (best := self.recorder.recording.best_shot()):
            choices += [
                Choice("best_shot", tr("The best shot"), lambda: self.instant_replay.show(best)),
                Choice(
                    "save_gif",
                    tr("Save it as a GIF"),
                    lambda: self._saver.save(clip_formats.GIF, Clip([best])),
                ),
                Choice("highlights", tr("Save highlights"), self._saver.save_highlights),
            ]
        return [*choices, self._way_out()]

    def restart(self) -> None:
        self._switch_to(self.session.restarted)

    def _switch_to(self, session: Callable[[], Session]) -> None:
        if self.app.open(lambda: self.successor(session())):
            self._forget()

    def _forget(self) -> None:
        if isinstance(self.recorder, Recorder):
            library.forget(self.recorder.file.path)

    def successor(self, session: Session) -> "MatchScreen":
        return MatchScreen(self.app, session, back_to=self._back_to)

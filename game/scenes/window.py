"""The arcade window: it feeds the Input and paces the Engine."""

import gc
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import arcade
import pyglet
from msgspec import structs
from pyglet.window import key, mouse

from game.engine import Engine, GameError
from game.engine.files import ASSETS
from game.engine.loop import LEAST_WINDOW
from game.scenes.bindings import MOUSE_BUTTONS
from game.scenes.input import Input
from game.scenes.pads import Pads
from game.scenes.scene import App, Screen
from game.scenes.settings import Settings, settings_store
from game.scenes.ui import Ui
from game.view.canvas import USUAL_PAGE, Canvas
from game.view.sound import Speaker

_SETTLING_FRAMES = 15
_BUTTONS = dict(zip((mouse.LEFT, mouse.MIDDLE, mouse.RIGHT), MOUSE_BUTTONS, strict=True))
# The symbols that Shift changes. A key can go down as "1" and come up as "!", and so stick.
_SHIFTABLE = [symbol for symbol in range(key.EXCLAMATION, key.ASCIITILDE + 1) if not chr(symbol).isalpha()]
_TABS = [
    key.TAB,
    0xFE20,
    key.user_key(23),
]  # with Shift, X11 sends ISO_Left_Tab, which pyglet has no name for


def _wishes(scene: Screen | None) -> tuple[tuple[int, int], float, str | None]:
    """Apart from the frame, which must not hold on to a screen that it closes: a map is large."""
    return (scene.least_page, scene.pace, scene.music) if scene else (USUAL_PAGE, 1.0, None)


class GameWindow(arcade.Window):
    def __init__(
        self, home: Callable[[App], Screen], overrides: Mapping[str, object], *, visible: bool = True
    ) -> None:
        """`overrides` are settings for this run only."""
        troubles: list[str] = []
        self._warn: Callable[[str], None] = troubles.append  # until there is somewhere to show them
        store = settings_store(lambda trouble: self._warn(trouble))
        settings = structs.replace(store.load(), **overrides)
        # Antialiasing is seven times slower with no GPU. The art has soft edges of its own.
        super().__init__(
            *settings.size,
            "Siva Siege",
            resizable=True,
            antialiasing=False,
            vsync=settings.vsync,
            visible=visible,
        )
        self.set_minimum_size(*LEAST_WINDOW)
        self.set_icon(pyglet.image.load(str(ASSETS / "sprites" / "icon.png")))
        canvas, controls = Canvas(self.ctx), Input(settings.keys, settings.pad)
        speaker = Speaker(settings.volume / 100, settings.music / 100)
        canvas.begin(*self.get_framebuffer_size())
        ui = Ui(canvas, controls, speaker)
        self.app = App(settings, store, canvas, controls, speaker, ui, pyglet.app.exit, home)
        self.pads = Pads(controls, ui.notify, self._pause)
        self._warn = ui.warn
        for trouble in troubles:
            ui.warn(trouble)
        self._applied: Settings | None = None
        self.last_recording: Path | None = None  # of the match that was on screen when the game ended
        self._frames = 0
        self._last_frame = self._next_frame = time.perf_counter()

    def _create(self) -> None:
        self._file_drops = True  # arcade has no argument to pass this on to pyglet
        super()._create()

    def set_update_rate(self, rate: float) -> None:
        """Arcade's own timer drifts, and skips a draw whenever it fires early. `play` keeps time instead."""

    def play(self) -> None:
        self.pads.watch()
        gc.freeze()  # what was imported never needs collecting, and scanning it drops a frame
        pyglet.clock.schedule(self._paced_frame)
        try:
            self.run()
            while self.app.job:  # a GIF that was asked for is not lost by quitting
                self.app.work()
        finally:
            pyglet.clock.unschedule(self._paced_frame)
            self.last_recording = self.app.engine.scene.recording_path if self.app.engine.scene else None
            self.app.engine.close()

    def _paced_frame(self, _: float) -> None:
        started = time.perf_counter()
        self.guarded_frame(started - self._last_frame)
        self._last_frame, now = started, time.perf_counter()
        self.app.frame_ms += ((now - started) * 1000 - self.app.frame_ms) * 0.05
        if rate := self.app.settings.frame_rate:
            # Waiting comes last, so that the next frame starts with the freshest input.
            self._next_frame = max(self._next_frame + 1 / rate, now - 0.5 / rate)
            time.sleep(max(self._next_frame - now, 0))

    def guarded_frame(self, seconds: float) -> None:
        """An error that nobody foresaw ends the screen that met it, and not the game."""
        try:
            self.frame(seconds)
        except GameError:
            raise
        except Exception as error:
            from game.scenes import crash
            from game.scenes.crash_screen import CrashScreen

            app, scene = self.app, self.app.engine.scene
            if isinstance(scene, CrashScreen):
                raise
            report = crash.report(error, scene.recording_path if scene else None)
            print(*report, sep="\n", file=sys.stderr)
            with suppress(Exception):  # closing finishes the recording, if the screen is fit to do it
                app.engine.close()
            app.engine, app.job = Engine(), None
            app.input.end_frame()
            app.ui.end_frame(0)
            app.open(lambda: CrashScreen(app, report))

    def frame(self, seconds: float) -> None:
        app = self.app
        app.speaker.update(seconds)
        if app.settings is not self._applied:
            self._apply(app.settings)
        width, height = self.get_framebuffer_size()
        if not width or not height:  # minimised
            return
        self._frames += 1
        self.switch_to()
        self.ctx.screen.use()
        self.ctx.screen.viewport = (0, 0, *self.get_size())
        app.work()
        least_page, pace, music = _wishes(app.engine.scene)
        app.canvas.begin(width, height, least_page, app.settings.scale / 100)
        app.input.begin_frame(seconds)
        app.engine.frame(seconds, pace)
        app.speaker.play_music(music)
        if app.input.take(*app.input.keys.full_screen):
            app.change_settings(partial(structs.replace, full_screen=not self.fullscreen))
        app.ui.end_frame(seconds)
        app.canvas.flush()
        app.input.end_frame()
        self.flip()

    def _apply(self, settings: Settings) -> None:
        app, self._applied = self.app, settings
        app.speaker.volume, app.speaker.music_volume = settings.volume / 100, settings.music / 100
        app.comfort.shake, app.comfort.flashes = settings.shake, settings.flashes
        if settings.full_screen != self.fullscreen:
            self._frames = 0  # on X11 this makes a new window
            self._let_go()
            self.set_fullscreen(settings.full_screen)
        self.set_vsync(settings.vsync)

    def close(self) -> None:
        self.app.speaker.close()
        super().close()

    def on_close(self) -> None:
        if scene := self.app.engine.scene:
            scene.on_close_request()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and (scene := self.app.engine.scene):
            scene.on_file_drop(Path(paths[0]))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.app.input.press(key.symbol_string(symbol))
        if symbol == key.V and modifiers & key.MOD_ACCEL and self.app.input.is_in_menu:
            self.app.input.typed += self.get_clipboard_text()[:200]

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        for released in next((keys for keys in (_SHIFTABLE, _TABS) if symbol in keys), [symbol]):
            self.app.input.release(key.symbol_string(released))
            self._believed_held.discard(released)

    @property
    def _believed_held(self) -> set[int]:
        """On X11 pyglet keeps its own set, and ignores a press of any key in it."""
        return getattr(self, "pressed_keys", set())

    def on_text(self, text: str) -> None:
        self.app.input.typed += text

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.app.input.typed += "\b"

    def on_activate(self) -> None:
        self.pads.is_heeded = True

    def on_deactivate(self) -> None:
        self._let_go()
        # A new window can lose and regain the focus as it is being placed. Nobody has left it.
        if self._frames > _SETTLING_FRAMES:
            self.pads.is_heeded = False
            self._pause()

    def _let_go(self) -> None:
        """No key release arrives once the focus has gone."""
        self._believed_held.clear()
        self.app.input.release_all()

    def _pause(self) -> None:
        if self.app.engine.scene:
            self.app.engine.scene.on_focus_lost()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        page = self.app.canvas.page
        self.app.input.move_pointer(
            x / max(self.width, 1) * page.width, (1 - y / max(self.height, 1)) * page.height
        )

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        self.app.input.press(_BUTTONS.get(button, "MOUSE_OTHER"))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.input.release(_BUTTONS.get(button, "MOUSE_OTHER"))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        across, up = self.app.input.scroll
        self.app.input.scroll = across + scroll_x, up + scroll_y

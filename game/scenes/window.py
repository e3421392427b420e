"""The arcade window: it feeds the Input and paces the Engine."""

import gc
import time
from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from pyglet.window import key, mouse

from game.engine.files import ASSETS
from game.scenes.input import Input
from game.scenes.scene import App, Screen
from game.scenes.settings import LEAST_SIZE, MOUSE_BUTTONS, Settings
from game.scenes.ui import Ui
from game.view.canvas import Canvas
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


class GameWindow(arcade.Window):
    def __init__(self, settings: Settings, home: Callable[[App], Screen], *, visible: bool = True) -> None:
        # Antialiasing is seven times slower with no GPU. The art has soft edges of its own.
        super().__init__(
            *settings.size,
            "Siva Siege",
            resizable=True,
            antialiasing=False,
            vsync=settings.vsync,
            visible=visible,
        )
        self.set_minimum_size(*LEAST_SIZE)
        self.set_icon(pyglet.image.load(str(ASSETS / "sprites" / "icon.png")))
        canvas, controls, speaker = Canvas(self.ctx), Input(settings.keys), Speaker(settings.volume / 100)
        canvas.begin(*self.get_framebuffer_size())
        self.app = App(
            settings, canvas, controls, speaker, Ui(canvas, controls, speaker), pyglet.app.exit, home
        )
        self._frames = 0
        self._last_frame = self._next_frame = time.perf_counter()

    def _create(self) -> None:
        self._file_drops = True  # arcade has no argument to pass this on to pyglet
        super()._create()

    def set_update_rate(self, rate: float) -> None:
        """Arcade's own timer drifts, and skips a draw whenever it fires early. `play` keeps time instead."""

    def play(self) -> None:
        gc.freeze()  # what was imported never needs collecting, and scanning it drops a frame
        pyglet.clock.schedule(self._paced_frame)
        try:
            self.run()
            while self.app.job:  # a GIF that was asked for is not lost by quitting
                self.app.work()
        finally:
            pyglet.clock.unschedule(self._paced_frame)
            self.app.engine.close()

    def _paced_frame(self, _: float) -> None:
        started = time.perf_counter()
        self.frame(started - self._last_frame)
        self._last_frame, now = started, time.perf_counter()
        self.app.frame_ms += ((now - started) * 1000 - self.app.frame_ms) * 0.05
        if rate := self.app.settings.frame_rate:
            # Waiting comes last, so that the next frame starts with the freshest input.
            self._next_frame = max(self._next_frame + 1 / rate, now - 0.5 / rate)
            time.sleep(max(self._next_frame - now, 0))

    def frame(self, seconds: float) -> None:
        app, (width, height) = self.app, self.get_framebuffer_size()
        if not width or not height:  # minimised
            return
        self._frames += 1
        self.switch_to()
        self.ctx.screen.use()
        self.ctx.screen.viewport = (0, 0, *self.get_size())
        app.work()
        app.canvas.begin(width, height)
        app.input.begin_frame(seconds)
        if app.input.take(*app.settings.keys.full_screen):
            self.set_fullscreen(not self.fullscreen)
        app.engine.frame(seconds)
        app.ui.end_frame(seconds)
        app.canvas.flush()
        app.input.end_frame()
        self.flip()

    def on_close(self) -> None:
        if scene := self.app.engine.scene:
            scene.on_close_request()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and (scene := self.app.engine.scene):
            scene.on_file_drop(Path(paths[0]))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.app.input.press(key.symbol_string(symbol))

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

    def on_deactivate(self) -> None:
        """No key release arrives once the focus has gone."""
        self._believed_held.clear()
        self.app.input.release_all()
        # A new window can lose and regain the focus as it is being placed. Nobody has left it.
        if self.app.engine.scene and self._frames > _SETTLING_FRAMES:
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

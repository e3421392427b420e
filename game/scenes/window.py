"""The arcade window: it feeds the Input and paces the Engine."""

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

from game.engine import Engine, GameError, language
from game.engine.loop import LEAST_WINDOW
from game.input.bindings import MOUSE_BUTTONS
from game.input.keyboard import KeyboardLayout
from game.input.pads import Pads
from game.input.state import Input
from game.scenes.doze import Doze
from game.scenes.pack_watcher import PackWatcher
from game.scenes.screen import App, Screen
from game.scenes.settings import Settings, default_settings, settings_store
from game.scenes.systems import Linux, drain_events_each_step
from game.storage import assets
from game.storage.names import printable
from game.ui.widgets import Ui
from game.view.audio.speaker import Speaker
from game.view.gl.canvas import USUAL_PAGE, Canvas

_SETTLING_FRAMES = 15
_BUTTONS = dict(zip((mouse.LEFT, mouse.MIDDLE, mouse.RIGHT), MOUSE_BUTTONS, strict=True))
_HIDDEN_PAUSE = 0.05  # seconds between two looks at the events, while it is minimised
_LEFT_TABS = (0xFE20, key.user_key(23))  # with Shift, X11 sends ISO_Left_Tab, which pyglet has no name for
_CONTROL, _COMMAND = ("LCTRL", "RCTRL"), ("LCOMMAND", "RCOMMAND")
_MODIFIERS = (*_CONTROL, *_COMMAND, "LSHIFT", "RSHIFT", "LALT", "RALT", "LOPTION", "ROPTION")


def _fitted(size: tuple[int, int], room: tuple[float, float]) -> tuple[int, int]:
    share = min(room[0] / size[0], room[1] / size[1], 1)
    return max(int(size[0] * share), LEAST_WINDOW[0]), max(int(size[1] * share), LEAST_WINDOW[1])


def _wishes(scene: Screen | None) -> tuple[tuple[int, int], float, str | None]:
    """Apart from the frame, which must not hold on to a screen that it closes: a map is large."""
    return (scene.least_page, scene.pace, scene.music) if scene else (USUAL_PAGE, 1.0, None)


class GameWindow(arcade.Window):
    def __init__(
        self,
        home: Callable[[App, str | None], Screen],
        system: Linux,
        overrides: Mapping[str, object],
        *,
        visible: bool = True,
    ) -> None:
        """`overrides` are settings for this run only."""
        troubles: list[str] = []
        self._doze = Doze()
        self._warn: Callable[[str], None] = troubles.append  # until there is somewhere to show them
        store = settings_store(lambda trouble: self._warn(trouble))
        self.system, self._language = system, language.for_this_run()
        overrides = {**overrides, "language": self._language} if self._language else overrides
        self._speak()
        settings = structs.replace(store.load(), **overrides)
        if settings.language != self._language:
            self._language = settings.language
            self._speak()
            troubles.clear()
            store.load()  # to hear of them in that language
        room = system.room(pyglet.display.get_display().get_default_screen())
        size = settings.size if "size" in overrides else _fitted(settings.size, room)
        # Antialiasing is seven times slower with no GPU. The art has soft edges of its own.
        super().__init__(
            *size, "Siva Siege", resizable=True, antialiasing=False, vsync=settings.vsync, visible=False
        )
        system.attach(self)
        system.centre(self)
        self.set_minimum_size(*LEAST_WINDOW)
        self.set_icon(pyglet.image.load(str(assets.shipped("sprites") / "icon.png")))
        canvas, controls = Canvas(self.ctx), Input(settings.keys, settings.pad)
        speaker = Speaker(settings.volume / 100, settings.music / 100)
        canvas.begin(*self.get_framebuffer_size())
        ui = Ui(canvas, controls, speaker)
        self.app = App(settings, store, canvas, controls, speaker, ui, pyglet.app.exit, home)
        self.app.copy, self.app.paste, self._title = self.set_clipboard_text, self.get_clipboard_text, ""
        self.pads = Pads(controls, ui.notify, self._pause)
        self._warn, self._packs = ui.warn, PackWatcher(ui)
        for trouble in troubles:
            ui.warn(trouble)
        self._applied: Settings | None = None
        self.last_recording: Path | None = None  # of the match that was on screen when the game ended
        self._frames = 0
        self._last_frame = self._next_frame = time.perf_counter()
        self._is_minimised = self._is_typing = False
        self._last_failure: list[str] = []  # what went wrong in the last frame, if anything did
        self._down: dict[int, str] = {}  # the name that each symbol went down as
        self._follow_layout()
        if visible:
            self.set_visible()

    def _create(self) -> None:
        self._file_drops = True  # arcade has no argument to pass this on to pyglet
        super()._create()

    def set_update_rate(self, rate: float) -> None:
        """Arcade's own timer drifts, and skips a draw whenever it fires early. `play` keeps time instead."""

    def draw(self, dt: float) -> None:
        """pyglet calls this while the window is dragged, and would present a buffer that nobody drew."""

    def get_pixel_ratio(self) -> float:
        """arcade multiplies viewports and scissors by this, and truncates. Ours are in pixels already."""
        return 1.0

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)  # in a window on Windows, pyglet turns it off and waits for nothing

    def play(self) -> None:
        self.pads.watch()
        drain_events_each_step(self)
        pyglet.clock.schedule(self._paced_frame)
        try:
            pyglet.app.run(None)
            self.finish()
        finally:
            pyglet.clock.unschedule(self._paced_frame)
            self.last_recording = self.app.engine.scene.recording_path if self.app.engine.scene else None
            self.app.engine.close()
            if self.app.party:
                self.app.party.close(wait=True)

    def finish(self) -> None:
        while self.app.job:  # a GIF that was asked for is not lost by quitting
            self.app.work()
        self.app.engine.close()

    def _paced_frame(self, _: float) -> None:
        started = time.perf_counter()
        self.guarded_frame(started - self._last_frame)
        self._last_frame, now = started, time.perf_counter()
        self.app.frame_ms += ((now - started) * 1000 - self.app.frame_ms) * 0.05
        if self._is_minimised:
            time.sleep(_HIDDEN_PAUSE)
        elif rate := self.app.settings.frame_rate:
            # Waiting comes last, so that the next frame starts with the freshest input.
            self._next_frame = max(self._next_frame + 1 / rate, now - 0.5 / rate)
            time.sleep(max(self._next_frame - now, 0))

    def guarded_frame(self, seconds: float) -> None:
        """An error ends the screen that met it. One that comes straight back ends the game."""
        app = self.app
        try:
            self.frame(seconds)
        except Exception as error:
            from game.scenes import crash
            from game.scenes.crash_screen import CrashScreen

            scene = app.engine.scene
            if self._last_failure:
                raise GameError(*self._last_failure) from None
            if isinstance(scene, CrashScreen):
                raise
            if isinstance(error, GameError):
                report = self._last_failure = list(error.args)
            else:
                report = self._last_failure = crash.report(error, scene.recording_path if scene else None)
            print(*map(printable, report), sep="\n", file=sys.stderr)
            with suppress(Exception):  # closing finishes the recording, if the screen is fit to do it
                app.engine.close()
            app.engine, app.job = Engine(), None
            app.input.end_frame()
            app.ui.end_frame(0)
            app.open(lambda: CrashScreen(app, report))

    def frame(self, seconds: float) -> None:
        app = self.app
        app.speaker.update(seconds)
        self._packs.update(seconds)
        if app.settings is not self._applied:
            self._apply(app.settings)
        width, height = self.get_framebuffer_size()
        is_minimised = self._is_minimised or not (width and height)
        app.follow_the_party(is_minimised=is_minimised)
        if app.title != self._title:
            self._title = app.title
            self.set_caption(f"{app.title} – Siva Siege" if app.title else "Siva Siege")
        if is_minimised:
            app.input.end_frame()
            return
        if (
            length := self._doze.frame_length(seconds, is_quiet=app.is_quiet and not self._is_typing)
        ) is not None:
            self._draw_frame(width, height, length)

    def _draw_frame(self, width: int, height: int, seconds: float) -> None:
        app = self.app
        self._frames += 1
        self.switch_to()
        self.ctx.screen.use()
        self.ctx.screen.viewport = (0, 0, width, height)
        app.work()
        least_page, pace, music = _wishes(app.engine.scene)
        app.canvas.begin(width, height, least_page, app.settings.scale / 100)
        if self._is_typing:
            self.system.input_method.update(self)
        app.input.composing = self.system.input_method.composing
        app.input.begin_frame(seconds)
        app.engine.frame(seconds, pace)
        app.speaker.play_music(music)
        if app.input.take(*app.input.keys.full_screen):
            self._toggle_full_screen()
        self._allow_typing(app.input.is_typing)
        app.ui.end_frame(seconds)
        app.canvas.flush()
        app.input.end_frame()
        self.flip()
        self._last_failure = []

    def _allow_typing(self, is_typing: bool) -> None:
        if is_typing != self._is_typing:
            self._is_typing = is_typing
            self.system.input_method.allow(self, is_typing)

    def follow_language(self) -> None:
        if self.app.settings.language != self._language:
            self._language = self.app.settings.language
            self._speak()

    def _speak(self) -> None:
        language.use_language(
            language.best_of([self._language] if self._language else self.system.languages())
        )

    def _toggle_full_screen(self) -> None:
        self.app.change_settings(partial(structs.replace, full_screen=not self.fullscreen))

    def _follow_layout(self) -> None:
        """The player may switch keyboard layouts at any moment, and the default keys keep their places."""
        app, keys = self.app, tuple(self.system.typing_keys(self))
        if keys != app.input.layout.keys:
            app.input.layout = KeyboardLayout(keys)
            app.store.default = default_settings(app.input.layout)
            app.settings = structs.replace(app.settings, keys=app.store.load().keys)
            app.input.bind(app.settings.keys, app.settings.pad)

    def _apply(self, settings: Settings) -> None:
        app, self._applied = self.app, settings
        app.speaker.volume, app.speaker.music_volume = settings.volume / 100, settings.music / 100
        app.comfort.shake, app.comfort.flashes = settings.shake, settings.flashes
        self.follow_language()
        if settings.full_screen != self.fullscreen:
            self._frames = 0  # on X11 this makes a new window
            self._allow_typing(False)
            self._let_go()
            self.set_fullscreen(settings.full_screen)
        self.set_vsync(settings.vsync)

    def close(self) -> None:
        self.app.stop()  # or its thread would keep the process from ending
        self.app.speaker.close()
        self._allow_typing(False)
        super().close()

    def on_close(self) -> None:
        self._doze.wake()
        if scene := self.app.engine.scene:
            scene.on_close_request()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._doze.wake()
        others, scene = (
            [path for path in map(Path, paths) if not self._packs.install(path)],
            self.app.engine.scene,
        )
        if scene and others:
            scene.on_file_drop(others[0])
        elif scene and paths:
            scene.on_pack_drop()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:  # on macOS, a key that pyglet has no name for
            return
        if self.system.input_method.keeps(symbol):
            return
        self._follow_layout()
        controls, scene = self.app.input, self.app.engine.scene
        name = "TAB" if symbol in _LEFT_TABS else controls.layout.cap_for(key.symbol_string(symbol))
        has_control = controls.is_held(*_CONTROL) and bool(scene and scene.has_shortcuts)
        if self.system.is_full_screen_chord(name, modifiers):
            self._toggle_full_screen()
        elif name not in _MODIFIERS and (has_control or controls.is_held(*_COMMAND)):
            controls.press_shortcut(name)
        else:
            self._down[symbol] = name
            controls.press(name)
        if name == "V" and modifiers & key.MOD_ACCEL and (controls.is_in_menu or self._is_typing):
            controls.typed += self.get_clipboard_text()[:2000]

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        tabs = (key.TAB, *_LEFT_TABS)  # it may go down as one, and come up as another
        for released in tabs if symbol in tabs else filter(None, [symbol]):
            self._believed_held.discard(released)
            if name := self._down.pop(released, ""):
                self.app.input.release(name)
        if symbol in (key.LCOMMAND, key.RCOMMAND):  # macOS told of no key that came up meanwhile
            for other in [other for other, name in self._down.items() if name not in _MODIFIERS]:
                self.app.input.release(self._down.pop(other))

    @property
    def _believed_held(self) -> set[int]:
        """On X11 pyglet keeps its own set, and ignores a press of any key in it."""
        return getattr(self, "pressed_keys", set())

    def on_text(self, text: str) -> None:
        self.app.input.typed += text
        if text == "\r":  # the input method has finished, and has left Enter to the game
            self.system.input_method.composing = ""

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.app.input.typed += "\b"

    def on_activate(self) -> None:
        self.pads.is_heeded, self._is_minimised = True, False
        self._follow_layout()

    def on_expose(self) -> None:
        self._doze.wake()

    def on_resize(self, width: int, height: int) -> None:
        super().on_resize(width, height)
        self._doze.wake()

    def on_hide(self) -> None:
        self._is_minimised = True

    def on_show(self) -> None:
        self._is_minimised = False

    def on_deactivate(self) -> None:
        self._let_go()
        # A new window can lose and regain the focus as it is being placed. Nobody has left it.
        if self._frames > _SETTLING_FRAMES:
            self.pads.is_heeded = False
            self._pause()

    def _let_go(self) -> None:
        """No key release arrives once the focus has gone."""
        self._believed_held.clear()
        self._down.clear()
        self.app.input.release_all()

    def _pause(self) -> None:
        if self.app.engine.scene:
            self.app.engine.scene.on_focus_lost()

    def _on_page(self, x: float, y: float) -> tuple[float, float]:
        page = self.app.canvas.page
        return x / max(self.width, 1) * page.width, (1 - y / max(self.height, 1)) * page.height

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.input.use_mouse(self._on_page(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.input.use_mouse(self._on_page(x, y), _BUTTONS.get(button, "MOUSE_OTHER"), is_down=True)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.input.use_mouse(self._on_page(x, y), _BUTTONS.get(button, "MOUSE_OTHER"))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.app.input.add_scroll(scroll_x * self.system.scroll_sign, scroll_y * self.system.scroll_sign)

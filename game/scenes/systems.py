"""All that the window does differently on Linux, Windows and macOS. It leans on pyglet's private parts."""

import ctypes
import locale
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

from game.input.keyboard import US_LETTERS, TypingKey
from game.scenes.input_methods import InputMethod, MacInputMethod, WindowsInputMethod, X11InputMethod

Area = tuple[int, int, int, int]  # left, top, width and height
_DEAD_KEYSYMS = {0xFE50: "`", 0xFE51: "\u00b4", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}


class Linux:
    """What the others do too, unless they say otherwise."""

    scroll_sign = 1  # which makes up and right positive
    _FIRST_CODE = 8  # X11's key codes are scan codes plus this

    input_method: InputMethod

    def languages(self) -> list[str]:
        """Those that the player reads, the best first. These are gettext's variables, in its order."""
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        return next(filter(None, map(os.environ.get, names)), "en").split(":")

    def prepare(self) -> None:
        """Before a window opens."""
        # pyglet reads Xft.dpi with int(), and some desktops set it to "144.0". The game scales itself.
        import_module("pyglet.display.xlib").XlibScreen.get_dpi = lambda screen: 96

    def attach(self, window: Any) -> None:
        """Make each typing key arrive as its own code, whatever it types and whatever is held with it."""
        read = window._event_text_symbol
        self.input_method = method = X11InputMethod()

        def text_and_symbol(event: Any) -> tuple[str | None, int]:
            if not (typed := method.read(window, event, read)):
                return None, 0
            (text, symbol), code = typed, event.xkey.keycode
            return text, key.user_key(code) if code - self._FIRST_CODE in US_LETTERS else symbol

        window._event_text_symbol = text_and_symbol

    def typing_keys(self, window: Any) -> list[TypingKey]:
        """In the layout that is in use at this moment."""
        x11, state = import_module("pyglet.libs.x11.xlib")._lib, ctypes.create_string_buffer(32)
        x11.XkbGetState(window._x_display, 0x100, state)  # of the core keyboard; its first byte is the layout

        def letter(code: int, level: int) -> str:
            keysym = x11.XkbKeycodeToKeysym(window._x_display, code, state.raw[0], level)
            if 0 < keysym < 0x400:  # the first four sets of keysyms are ISO 8859's
                return bytes([keysym & 0xFF]).decode(f"iso8859-{1 + (keysym >> 8)}", "ignore")
            return chr(keysym & 0xFFFF) if keysym >> 24 == 1 else _DEAD_KEYSYMS.get(keysym, "")

        codes = {scan: scan + self._FIRST_CODE for scan in US_LETTERS}
        return [TypingKey(scan, code, letter(code, 0), letter(code, 1)) for scan, code in codes.items()]

    def room(self, screen: Any) -> tuple[float, float]:
        """The largest window that fits the desktop, in the units of a window's size."""
        return screen.width, screen.height

    def centre(self, window: Any) -> None:
        """The desktop places a new window."""

    def is_full_screen_chord(self, name: str, modifiers: int) -> bool:
        return False


class Windows(Linux):
    _TO_CHARACTER, _FROM_SCAN_CODE = 2, 1  # for MapVirtualKeyW
    _TYPING_CODES = (*range(0x30, 0x3A), *range(0x41, 0x5B), *range(0xBA, 0xC1), *range(0xDB, 0xE0), 0xE2)
    _GET_WORK_AREA = 0x30
    _FRAME = (16, 40)  # what the border and the title bar add, at 100%

    def __init__(self, libraries: Any = None) -> None:
        self._dll = libraries or vars(ctypes)["LibraryLoader"](vars(ctypes)["WinDLL"])

    def prepare(self) -> None:
        keymap = import_module("pyglet.libs.win32.winkey").keymap
        keymap.update({code: key.user_key(code) for code in self._TYPING_CODES})

    def languages(self) -> list[str]:
        """Of Windows's own menus, which may not be that of its dates and numbers."""
        return [locale.windows_locale.get(self._dll.kernel32.GetUserDefaultUILanguage() & 0xFFFF, "en")]

    def attach(self, window: Any) -> None:
        self.input_method = method = WindowsInputMethod(self._dll)
        method.attach(window)

    def typing_keys(self, window: Any) -> list[TypingKey]:
        translate = self._dll.user32.MapVirtualKeyW
        codes = {scan: translate(scan, self._FROM_SCAN_CODE) for scan in US_LETTERS}
        letters = {code: translate(code, self._TO_CHARACTER) & 0xFFFF for code in codes.values()}
        return [
            TypingKey(scan, code, chr(letters[code]) if letters[code] else "")
            for scan, code in codes.items()
            if code
        ]

    def _work_area(self) -> Area:
        """The main screen less the taskbar, in pixels."""
        edges = (ctypes.c_int32 * 4)()
        self._dll.user32.SystemParametersInfoW(self._GET_WORK_AREA, 0, edges, 0)
        return edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]

    def room(self, screen: Any) -> tuple[float, float]:
        (_, _, width, height), scale = self._work_area(), screen.get_scale()
        return width / scale - self._FRAME[0], height / scale - self._FRAME[1]

    def centre(self, window: Any) -> None:
        (left, top, room_x, room_y), (width, height) = self._work_area(), window.get_framebuffer_size()
        title = round((self._FRAME[1] - self._FRAME[0] / 2) * window.scale)
        window.set_location(
            left + max(room_x - width, 0) // 2, top + max((room_y - height + title) // 2, title)
        )


class MacOS(Linux):
    scroll_sign = -1
    # The letters of a US keyboard, in the order of Apple's key codes.
    _PLACES = "asdfhgzxcv<bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `"
    _DISPLAY, _NO_DEAD_KEYS, _SHIFT = 3, 1, 2  # for UCKeyTranslate
    _TITLE_BAR = 30

    def __init__(self, load: Callable[[str], Any] = ctypes.CDLL) -> None:
        self._carbon = load("/System/Library/Frameworks/Carbon.framework/Carbon")
        self._codes = {scan: self._PLACES.index(letter) for scan, letter in US_LETTERS.items()}

    def languages(self) -> list[str]:
        """The list in System Settings. A program that the Finder starts has no LANG."""
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        tags = cocoa.ObjCClass("NSLocale").preferredLanguages()
        return [cocoa.cfstring_to_string(tags.objectAtIndex_(index)) for index in range(tags.count())]

    def prepare(self) -> None:
        """pyglet names a key by what it types, and has None for é or ф. Its code for A, 0, is no symbol."""
        keymap = import_module("pyglet.libs.darwin.quartzkey").keymap
        keymap.update({code: key.user_key(code + 1) for code in self._codes.values()})

    def attach(self, window: Any) -> None:
        """Quit, from the menu, Cmd+Q or the Dock, asks the window first, as its close button does."""

        def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # noqa: N802
            window.dispatch_event("on_close")
            if is_leaving := pyglet.app.event_loop.has_exit:  # otherwise it has a question to ask first
                window.finish()
            return int(is_leaving)  # NSTerminateNow, or NSTerminateCancel

        self.input_method = MacInputMethod()
        for number in (signal.SIGINT, signal.SIGTERM):  # pyglet's handler stops the frames, and then asks
            signal.signal(number, lambda *_: pyglet.app.exit())
        delegate = import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate
        delegate.method("Q@")(applicationShouldTerminate_)

    def typing_keys(self, window: Any) -> list[TypingKey]:
        carbon, pointer = self._carbon, ctypes.c_void_p
        for name in ("TISCopyCurrentASCIICapableKeyboardLayoutInputSource", "TISGetInputSourceProperty"):
            getattr(carbon, name).restype = pointer
        carbon.CFDataGetBytePtr.restype = pointer
        source = pointer(carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource())
        wanted = ctypes.cast(carbon.kTISPropertyUnicodeKeyLayoutData, ctypes.POINTER(pointer))[0]
        data = carbon.TISGetInputSourceProperty(source, pointer(wanted))
        table = pointer(carbon.CFDataGetBytePtr(pointer(data))) if data else None

        def letter(code: int, modifiers: int) -> str:
            state, length, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
            if table:
                how = self._DISPLAY, modifiers, carbon.LMGetKbdType() & 0xFF, self._NO_DEAD_KEYS
                room = ctypes.c_ulong(len(text))
                carbon.UCKeyTranslate(
                    table, code, *how, ctypes.pointer(state), room, ctypes.pointer(length), text
                )
            return chr(text[0]) if length.value else ""

        keys = [
            TypingKey(scan, c + 1, letter(c, 0), letter(c, self._SHIFT)) for scan, c in self._codes.items()
        ]
        carbon.CFRelease(source)
        return keys

    def room(self, screen: Any) -> tuple[float, float]:
        size = screen._ns_screen.visibleFrame().size if screen._ns_screen else screen  # less the Dock
        return size.width, size.height - self._TITLE_BAR

    def is_full_screen_chord(self, name: str, modifiers: int) -> bool:
        """F11 shows the desktop there."""
        chord = key.MOD_CTRL | key.MOD_COMMAND
        return name == "F" and modifiers & chord == chord


def this_system() -> Linux:
    return {"win32": Windows, "darwin": MacOS}.get(sys.platform, Linux)()


def drain_events_each_step(window: Any) -> None:
    """Cocoa's loop hands over one event a step, and a frame is drawn between steps, so input would lag."""
    loop: Any = pyglet.app.platform_event_loop
    step = type(loop).step

    def step_and_drain(timeout: float | None = None) -> None:
        step(loop, timeout)
        window.dispatch_events()

    loop.step = step_and_drain

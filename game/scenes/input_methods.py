"""Typing through an input method, as Hangul needs. Like systems.py, it leans on pyglet's private parts.

Each is on only while a text field shows, says what is being composed, and keeps the keys that it uses.
"""

import ctypes
import os
from collections.abc import Callable
from ctypes import byref, c_char_p, c_long, c_void_p
from importlib import import_module
from typing import Any

Typed = tuple[str | None, int]  # a key's text and its symbol


class InputMethod:
    composing = ""  # what has been typed, and may yet change

    def allow(self, window: Any, is_allowed: bool) -> None:
        self.composing = ""

    def update(self, window: Any) -> None:
        """Once a frame, while it is allowed."""

    def keeps(self, symbol: int) -> bool:
        """Whether a key that pyglet has just passed on was meant for the input method."""
        return False


class X11InputMethod(InputMethod):
    """pyglet asks X11 for no input method. A text field swaps its context for one from the desktop's."""

    _CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int, c_void_p, c_void_p, c_void_p)

    def __init__(self) -> None:
        self._method: c_void_p | None = None
        self._plain: Any = None  # pyglet's own context
        self._callbacks: list[Any] = []  # kept alive for as long as X11 may call them
        self._has_kept = False
        self._is_down: dict[int, bool] = {}  # for the code of each key that it was offered
        self._xlib: Any = import_module("pyglet.libs.x11.xlib")
        # Loaded afresh, since pyglet has fixed the types of the functions that take any arguments.
        self._x11 = ctypes.CDLL(self._xlib._lib._name)
        for name in ("XOpenIM", "XCreateIC", "XVaCreateNestedList"):
            getattr(self._x11, name).restype = c_void_p

    def read(self, window: Any, event: Any, read: Callable[[Any], Typed]) -> Typed | None:
        """None for a press that the input method took. pyglet would pass it on, and again if it came back."""
        if not self._method:
            return read(event)
        event.xkey.window = window._window  # it names the view if the pointer is over that
        ask = self._xlib.XFilterEvent

        def ask_and_note(*arguments: Any) -> bool:
            self._has_kept = bool(ask(*arguments))
            return self._has_kept

        self._xlib.XFilterEvent = ask_and_note
        try:
            text, symbol = read(event)
        finally:
            self._xlib.XFilterEvent = ask
        if event.type != self._xlib.KeyPress:  # a release always counts, so that no key stays down
            self._is_down[event.xkey.keycode] = False
        elif self._has_kept:
            self._is_down[event.xkey.keycode] = True
            return None
        elif (
            self._is_down.get(event.xkey.keycode) is False
        ):  # given back after its release, so it needs another
            release = type(event).from_buffer_copy(event)
            release.type = self._xlib.KeyRelease
            self._xlib.XPutBackEvent(window._x_display, byref(release))
        return text, symbol

    def allow(self, window: Any, is_allowed: bool) -> None:
        if method := self._method:
            context = window._x_ic
            self._xlib.XUnsetICFocus(context)
            self._xlib.XDestroyIC(context)
            self._forget(window)
            self._x11.XCloseIM(method)
        if is_allowed and window._x_ic and os.environ.get("XMODIFIERS", "") not in ("", "@im=none"):
            self._open(window)

    def _forget(self, window: Any) -> None:
        if self._method:
            self._method, self.composing, window._x_ic = None, "", self._plain
            self._xlib.XSetICFocus(self._plain)

    def _callback(self, function: Any) -> Any:
        """An XIMCallback. Only the one for the start has a result, and -1 is "of any length"."""
        entry = self._CALLBACK(lambda _, __, details: function(details) or -1)
        self._callbacks += [entry, pair := (c_void_p * 2)(None, ctypes.cast(entry, c_void_p))]
        return byref(pair)

    def _open(self, window: Any) -> None:
        x11, xlib, self._callbacks, self._is_down = self._x11, self._xlib, [], {}
        x11.XSetLocaleModifiers(b"")
        method = c_void_p(x11.XOpenIM(window._x_display, None, None, None))
        x11.XSetLocaleModifiers(b"@im=none")
        if not method:  # it is not running
            return
        hooks = {b"Start": self._clear, b"Done": self._clear, b"Draw": self._draw, b"Caret": lambda _: None}
        names = [c_char_p(b"preedit%sCallback" % name) for name in hooks]
        pairs = (
            part
            for name, hook in zip(names, hooks.values(), strict=True)
            for part in (name, self._callback(hook))
        )
        in_place = c_void_p(x11.XVaCreateNestedList(0, *pairs, None))
        where = b"clientWindow", c_long(window._window), b"focusWindow", c_long(window._window)
        context = None
        # In the field if it will, and otherwise in a little window of its own.
        for style, more in (
            (xlib.XIMPreeditCallbacks, (b"preeditAttributes", in_place)),
            (xlib.XIMPreeditNothing, ()),
        ):
            how = b"inputStyle", c_long(style | xlib.XIMStatusNothing)
            context = context or x11.XCreateIC(method, *how, *where, *more, None)
        x11.XFree(in_place)
        if not context:
            x11.XCloseIM(method)
            return
        x11.XSetIMValues(method, b"destroyCallback", self._callback(lambda _: self._forget(window)), None)
        xlib.XUnsetICFocus(window._x_ic)
        self._method, self._plain, window._x_ic = method, window._x_ic, ctypes.cast(context, xlib.XIC)
        xlib.XSetICFocus(window._x_ic)

    def _clear(self, _: int | None) -> None:
        self.composing = ""

    def _draw(self, details: int) -> None:
        change = _PreeditChange.from_address(details)
        new = (change.text[0].string or b"").decode(errors="ignore") if change.text else ""
        self.composing = self.composing[: change.first] + new + self.composing[change.first + change.length :]


class _PreeditText(ctypes.Structure):
    """XIMText. Xlib always hands it over in the locale's encoding, which pyglet has found to be UTF-8."""

    _fields_ = (
        ("length", ctypes.c_ushort),
        ("feedback", c_void_p),
        ("is_wide", ctypes.c_int),
        ("string", c_char_p),
    )


class _PreeditChange(ctypes.Structure):
    """XIMPreeditDrawCallbackStruct."""

    _fields_ = (
        ("caret", ctypes.c_int),
        ("first", ctypes.c_int),
        ("length", ctypes.c_int),
        ("text", ctypes.POINTER(_PreeditText)),
    )


class WindowsInputMethod(InputMethod):
    _START, _END, _CHANGE = 0x10D, 0x10E, 0x10F  # WM_IME_ messages, for which pyglet has no handlers
    _SO_FAR, _RESULT = 0x8, 0x800  # GCS_COMPSTR and GCS_RESULTSTR
    _USUAL = 0x10  # IACE_DEFAULT
    _KEPT = 0xE5 << 32  # VK_PROCESSKEY, as pyglet's user_key gives it

    def __init__(self, libraries: Any) -> None:
        self._dll = libraries

    def attach(self, window: Any) -> None:
        """A message that is answered never reaches Windows, which would compose in a box of its own."""

        def change(message: int, _: int, parts: int) -> int:
            if message == self._CHANGE and parts & self._RESULT:
                window.dispatch_event("on_text", self._text(window, self._RESULT))
            is_going_on = message == self._CHANGE and parts & self._SO_FAR
            self.composing = self._text(window, self._SO_FAR) if is_going_on else ""
            return 0

        window._event_handlers.update(dict.fromkeys((self._START, self._END, self._CHANGE), change))
        self.allow(window, False)

    def _text(self, window: Any, part: int) -> str:
        imm, handle, buffer = self._dll.imm32, c_void_p(window._hwnd), ctypes.create_string_buffer(1024)
        imm.ImmGetContext.restype = c_void_p
        context = c_void_p(imm.ImmGetContext(handle))
        length = imm.ImmGetCompositionStringW(context, part, buffer, len(buffer))  # in bytes
        imm.ImmReleaseContext(handle, context)
        return buffer.raw[: max(length, 0)].decode("utf-16-le", "ignore")

    def allow(self, window: Any, is_allowed: bool) -> None:
        """While it is on, letters arrive only as VK_PROCESSKEY."""
        for handle in (window._hwnd, window._view_hwnd):
            self._dll.imm32.ImmAssociateContextEx(c_void_p(handle), None, self._USUAL * is_allowed)
        self.composing = ""

    def keeps(self, symbol: int) -> bool:
        return symbol == self._KEPT


class MacInputMethod(InputMethod):
    """pyglet's hidden text view composes, and passes on every key whatever became of it."""

    def allow(self, window: Any, is_allowed: bool) -> None:
        """Keys that were played with, such as the one that opens the chat, have been composing too."""
        view = window._nsview._textview
        if context := view.inputContext():
            context.discardMarkedText()
        view.unmarkText()
        view.setString_(view.empty_string)
        self.composing = ""

    def update(self, window: Any) -> None:
        view = window._nsview._textview
        self.composing = import_module("pyglet.libs.darwin.cocoapy").cfstring_to_string(view.string()) or ""
        if (
            self.composing and not view.hasMarkedText()
        ):  # it was finished by a call that pyglet does not watch
            window.dispatch_event("on_text", self.composing)
            view.setString_(view.empty_string)
            self.composing = ""

    def keeps(self, symbol: int) -> bool:
        return bool(self.composing)

"""Windows, macOS and other keyboards, emulated on the real window.

Each fake does what pyglet's source for that system shows it to do.
"""

import ctypes
import importlib.util
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import ModuleType, SimpleNamespace

import numpy as np
import pytest
from player import worm_of

from support import flat, map_of, unavailable

AZERTY = dict(
    zip(
        "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./<",
        "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<",
        strict=True,
    )
)
# X11's codes for the places that a US keyboard marks so.
CODES = {"1": 10, "2": 11, "q": 24, "w": 25, "e": 26, "[": 34, "]": 35, "a": 38, "d": 40, "z": 52, "-": 20}


@pytest.fixture
def keyboard(player):
    """Switches the X server's layout."""
    if not shutil.which("setxkbmap"):
        unavailable("other layouts need setxkbmap: install x11-xkb-utils")

    def switch(layout):
        player.xdotool("windowfocus", player.window._window, "key", "shift")
        subprocess.run(["setxkbmap", layout], check=True)
        player.catch_up()
        player.window.on_activate()

    yield switch
    switch("us")


def strike(player, place, frames=2):
    player.xdotool("keydown", CODES[place])
    player.wait(frames)
    player.xdotool("keyup", CODES[place])
    player.wait(2)


@pytest.mark.parametrize(("layout", "caps"), [("fr", "Q A"), ("ru", "A Q"), ("de", "A Q"), ("us", "A Q")])
def test_the_default_keys_work_by_their_place_and_hints_show_their_caps(player, keyboard, layout, caps):
    keyboard(layout)
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    x = worm_of(screen).x
    strike(player, "a", 30)
    strike(player, "e")
    strike(player, "2")
    inventory, keys = screen.session.match.turns.inventory, player.app.input.shown_keys
    assert (worm_of(screen).x < x - 10, inventory.weapon, inventory.fuse) == (True, "mortar", 2)
    assert f"{keys.left[1]} {keys.previous_weapon[0]}" == caps


@pytest.mark.parametrize(
    ("layout", "label"), [("de", "( Ü and + )"), ("fr", "( ^ and $ )"), ("ru", "( [ and ] )")]
)
def test_the_editors_brush_keys_work_by_their_place(player, keyboard, layout, label):
    from game.scenes.editor import open_editor

    keyboard(layout)
    editor = player.open(open_editor(player.app, None, None, player.app.go_home))
    strike(player, "]")
    assert (editor.kit.size > 60, player.sees(label)) == (True, True)


@pytest.mark.parametrize(
    ("layout", "stored", "place"),
    [
        ("fr", "Z", "w"),
        ("fr", "AMPERSAND", "1"),
        ("fr", "user_key(b)", "2"),
        ("ru", "user_key(34)", "z"),
        ("ru", "Z", "z"),
        ("de", "Ü", "["),
    ],
)
def test_a_stored_binding_keeps_its_cap(player, keyboard, home, layout, stored, place):
    home.mkdir()
    (home / "settings.toml").write_text(f'[keys]\njump = ["{stored}"]', encoding="utf-8")
    keyboard(layout)
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    strike(player, place)
    assert worm_of(screen).pose == "jump"


@pytest.mark.parametrize(
    "layout",
    [
        "se",
        "cz",
        "ch",
        "hu",
        "tr",
        "be",
        "es",
        "it",
        "pl",
        "gb",
        "br",
        "jp",
        "gr",
        "il",
        "ua",
        "de",
        "fr",
        "us(dvorak)",
        "tr(f)",
    ],
)
def test_the_default_keys_never_clash(player, keyboard, layout):
    from game.input.bindings import clashing

    keyboard(layout)
    assert not clashing(player.app.input.keys)


def test_a_key_that_pyglet_cannot_name_is_ignored(player):
    before = list(player.app.input.pressed)
    player.window.on_key_press(None, 0)
    player.window.on_key_release(None, 0)
    assert player.app.input.pressed == before


def pyglet_file(*parts):
    """A module of pyglet for another system, without its package, which would load its libraries."""
    import pyglet

    spec = importlib.util.spec_from_file_location(parts[-1], Path(pyglet.__file__).parent.joinpath(*parts))
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def become(player, monkeypatch):
    def become(system):
        monkeypatch.setattr(player.window, "system", system)
        system.prepare()
        system.attach(player.window)
        player.window.on_activate()
        return system

    yield become
    monkeypatch.undo()
    player.window.on_activate()


@pytest.fixture
def windows(player, become, monkeypatch):
    """A French laptop at 1920×1080 and 150%, with a taskbar."""
    from game.input.keyboard import US_LETTERS
    from game.scenes.systems import Windows

    signs = iter([*range(0xBA, 0xC1), *range(0xDB, 0xE0), 0xE2])
    typed = {scan: us if us.isdigit() else AZERTY[us] for scan, us in US_LETTERS.items()}
    codes = {
        scan: ord(c.upper()) if c.isascii() and c.isalnum() else next(signs) for scan, c in typed.items()
    }
    letters = {
        codes[scan]: ord(c.upper() if c.isascii() else c) | (c == "^") << 31 for scan, c in typed.items()
    }
    ime, keymap = [], SimpleNamespace(keymap={})

    def work_area(what, _, edges, __):
        edges[:] = 0, 0, 1920, 1008

    user32 = SimpleNamespace(
        MapVirtualKeyW=lambda code, kind: {1: codes, 2: letters}[kind][code], SystemParametersInfoW=work_area
    )
    strings = {}

    def composition(context, part, buffer, room):
        buffer.raw = (data := strings[part].encode("utf-16-le"))
        return len(data)

    def compose(result, so_far):
        """A key under the input method: WM_KEYDOWN of VK_PROCESSKEY, then WM_IME_COMPOSITION."""
        from pyglet.window import key

        strings.update({0x800: result, 0x8: so_far})
        player.window.on_key_press(key.user_key(229), 0)
        assert handlers[271](271, 0, sum(part for part, text in strings.items() if text)) == 0
        player.catch_up()
        player.wait(1)

    imm32 = SimpleNamespace(
        ImmAssociateContextEx=lambda window, context, flags: ime.append(bool(flags)),
        ImmGetContext=lambda window: 1,
        ImmGetCompositionStringW=composition,
        ImmReleaseContext=lambda window, context: 1,
    )
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0412)
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32.winkey", keymap)
    for handle in ("_hwnd", "_view_hwnd"):
        monkeypatch.setattr(player.window, handle, 1, raising=False)
    monkeypatch.setattr(player.window, "_event_handlers", handlers := dict(player.window._event_handlers))
    system = become(Windows(SimpleNamespace(user32=user32, imm32=imm32, kernel32=kernel32)))
    return SimpleNamespace(
        system=system, ime=ime, compose=compose, symbol=lambda scan: keymap.keymap[codes[scan]]
    )


def rename_a_replay(player, bot_match):
    from game.recording import library

    library.folder().mkdir(parents=True)
    shutil.copy(bot_match, library.folder() / "old.siva")
    player.open_menu("replays")
    player.choose("rename_1")
    return lambda: [path.stem for path in library.folder().glob("*.siva")]


def test_on_windows_hangul_is_composed_in_the_field_and_a_click_keeps_it(player, windows, bot_match):
    names = rename_a_replay(player, bot_match)
    for result, so_far in (("", "ㅅ"), ("", "시"), ("", "십"), ("시", "바")):
        windows.compose(result, so_far)
    assert (player.sees("시바"), player.app.input._held) == (True, {})
    player.click("accept")
    assert names() == ["시바"]


def test_on_windows_keys_go_by_their_place_and_the_ime_is_on_only_in_a_text_field(player, windows):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    x = worm_of(screen).x
    player.window.on_key_press(windows.symbol(0x1E), 0)  # the place of A, whose cap is Q
    player.wait(30)
    assert (worm_of(screen).x < x - 10, windows.ime[-1]) == (True, False)
    player.open_menu("replays")
    player.choose("rename_1")
    assert windows.ime[-1]
    player.tap("ESCAPE")
    assert not windows.ime[-1]


def test_on_a_scaled_laptop_the_window_fits_the_work_area_and_is_centred(window, windows):
    from game.scenes.window import _fitted

    size = _fitted((1280, 720), windows.system.room(SimpleNamespace(get_scale=lambda: 1.5)))
    (width, height), places = (int(side * 1.5) for side in size), []
    windows.system.centre(
        SimpleNamespace(
            get_framebuffer_size=lambda: (width, height),
            scale=1.5,
            set_location=lambda *at: places.append(at),
        )
    )
    ((left, top),) = places
    assert (abs(2 * left + width - 1920) <= 1, top >= 45, top + height <= 1008, height > 900) == (True,) * 4


@pytest.mark.parametrize("dpi", [120, 144])
@pytest.mark.parametrize("screen", ["match", "editor"])
def test_a_scaled_window_shows_the_same_pixels_as_an_unscaled_one(player, monkeypatch, dpi, screen):
    from game.scenes.editor import open_editor

    player.resize(1920, 991)
    if screen == "match":
        player.play(map="cake")
    else:
        player.open(open_editor(player.app, "cake", None, player.app.go_home))
    player.wait(20, 0)
    unscaled = player.screenshot()
    with monkeypatch.context() as patch:
        patch.setattr(player.window, "_dpi", dpi)
        assert player.window.get_size() != player.window.get_framebuffer_size()
        player.window.ctx.screen.clear()
        assert np.array_equal(player.screenshot(), unscaled)


def test_vsync_reaches_the_context_although_windows_turns_it_off(window, monkeypatch):
    import pyglet

    asked = []
    monkeypatch.setattr(window.context, "set_vsync", asked.append)
    monkeypatch.setattr(pyglet.window.Window, "set_vsync", lambda self, vsync: self.context.set_vsync(False))
    window.set_vsync(True)
    assert asked[-1] is True


def test_nothing_is_presented_while_minimised_or_by_pyglets_own_redraw(player, monkeypatch):
    player.open_menu()
    window, flips = player.window, []
    monkeypatch.setattr(window, "flip", lambda: flips.append(1))
    window.draw(0)
    window.on_hide()
    window.frame(0)
    assert not flips
    window.on_show()
    window.frame(0)
    assert flips == [1]


def test_a_loop_that_hands_over_one_event_a_step_keeps_no_key_waiting(player, monkeypatch):
    import pyglet

    window, loop, frames = player.window, pyglet.app.platform_event_loop, []
    player.open_menu()
    player.xdotool("windowfocus", window._window, "mousemove", "--window", window._window, 900, 300)
    subprocess.run(["xdotool", "click", "--repeat", "100", "--delay", "0", "4", "key", "F3"], check=True)
    time.sleep(0.1)

    def one_event(self, timeout=None):
        from pyglet.libs.x11 import xlib

        if xlib.XPending(window._x_display):
            xlib.XNextEvent(window._x_display, event := xlib.XEvent())
            window.dispatch_platform_event_view(event)

    def frame(seconds):
        frames.append(player.app.input.is_down("F3"))
        if frames[-1] or len(frames) > 50:
            pyglet.app.exit()

    monkeypatch.setattr(type(loop), "step", one_event)
    monkeypatch.setattr(window, "frame", frame)
    monkeypatch.setattr(window.pads, "watch", lambda: None)
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # which running the loop clears
    window.play()
    player.app.input.end_frame()
    assert len(frames) <= 3


@pytest.fixture
def mac(player, become, monkeypatch):
    """With a French keyboard."""
    from game.scenes.systems import MacOS

    quartz, methods = pyglet_file("libs", "darwin", "quartzkey.py"), {}
    names = {
        "-": "MINUS",
        "=": "EQUALS",
        "[": "LEFTBRACKET",
        "]": "RIGHTBRACKET",
        ";": "SEMICOLON",
        "'": "QUOTE",
    }
    names |= {"`": "BACKQUOTE", "\\": "BACKSLASH", ",": "COMMA", ".": "PERIOD", "/": "SLASH"}
    typed = {getattr(quartz, f"QZ_{names.get(us, us)}", 10): letter for us, letter in AZERTY.items()}

    def translate(table, code, action, modifiers, kind, options, state, room, length, text):
        text[0], length[0] = ord(typed[code].upper() if modifiers else typed[code]), 1

    calls = "TISCopyCurrentASCIICapableKeyboardLayoutInputSource TISGetInputSourceProperty CFDataGetBytePtr"
    carbon = SimpleNamespace(
        **{name: lambda *_: 1 for name in (*calls.split(), "LMGetKbdType", "CFRelease")},
        UCKeyTranslate=translate,
        kTISPropertyUnicodeKeyLayoutData=ctypes.pointer(ctypes.c_void_p(1)),
    )
    subclass = SimpleNamespace(
        method=lambda types: lambda function: methods.update({function.__name__: function})
    )
    cocoa = ModuleType("cocoa")
    cocoa._AppDelegate_Implementation = SimpleNamespace(_AppDelegate=subclass)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", quartz)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("pyglet.app.event_loop.has_exit", False)
    view = SimpleNamespace(
        text="", is_marked=True, empty_string="", inputContext=lambda: None, unmarkText=lambda: None
    )
    view.string, view.hasMarkedText = lambda: view.text, lambda: view.is_marked
    view.setString_ = lambda text: setattr(view, "text", text)
    tags = SimpleNamespace(count=lambda: 3, objectAtIndex_=["fr-FR", "ko-KR", "en-GB"].__getitem__)
    cocoapy = SimpleNamespace(
        cfstring_to_string=str, ObjCClass={"NSLocale": SimpleNamespace(preferredLanguages=lambda: tags)}.get
    )
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    monkeypatch.setattr(player.window, "_nsview", SimpleNamespace(_textview=view), raising=False)
    system = become(MacOS(lambda path: carbon))
    return SimpleNamespace(
        system=system,
        view=view,
        methods=methods,
        symbol=lambda name: quartz.keymap[getattr(quartz, f"QZ_{name}")],
    )


def test_on_a_mac_keys_go_by_their_place_even_if_they_type_an_accent(player, mac):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    x = worm_of(screen).x
    for name in ("2", "a"):
        player.window.on_key_press(mac.symbol(name), 0)
    player.wait(30)
    assert (worm_of(screen).x < x - 10, screen.session.match.turns.inventory.fuse) == (True, 2)
    assert player.app.input.shown_keys.up == ("UP", "Z")


def test_on_a_mac_keys_that_compose_are_not_the_games(player, mac, bot_match):
    mac.view.text = "ㅈㅈㅇ"  # from playing with W and D
    names = rename_a_replay(player, bot_match)
    player.type("시")
    mac.view.text = "박"
    player.wait(1)
    player.tap("ESCAPE")
    assert player.sees("시박")
    mac.view.text = ""
    for text in ("바", "\r"):  # Enter finishes the syllable, and then arrives as itself
        player.window.on_text(text)
    player.tap("ENTER")
    assert names() == ["시바"]


@pytest.mark.parametrize("name", ["windows", "mac"])
def test_the_systems_language_is_found(request, name):
    from game.engine.language import best_of

    assert best_of(request.getfixturevalue(name).system.languages()) == "ko"


def test_on_a_mac_quit_asks_to_save(player, mac):
    from game.scenes.editor import open_editor

    editor = player.open(open_editor(player.app, None, None, player.app.go_home))
    editor.kit.document.arrange(theme="snow")
    assert mac.methods["applicationShouldTerminate_"](None, None) == 0  # NSTerminateCancel
    player.catch_up()
    player.wait(2)
    assert player.sees("Save the changes")


def test_on_a_mac_ctrl_cmd_f_asks_for_the_full_screen(player, mac):
    from pyglet.window import key

    player.window.on_key_press(mac.symbol("f"), key.MOD_CTRL | key.MOD_COMMAND)
    assert player.app.settings.full_screen


def test_a_key_that_came_up_under_cmd_does_not_stay_down(player):
    for name in ("LEFT", "LCOMMAND"):
        player.down(name)
    player.up("LCOMMAND")
    assert not player.app.input.is_held("LEFT")


def test_a_trackpads_fractions_add_up_to_a_page_turn_the_right_way(player, mac):
    from game.ui.pager import Pager

    pager = Pager(player.app.ui, 2)
    for _ in range(5):
        player.window.on_mouse_scroll(0, 0, 0, 0.25)  # which is downward there
        shown = pager.turn(range(9))
        player.app.input.end_frame()
    assert shown == range(2, 4)

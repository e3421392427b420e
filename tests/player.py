"""Players for the real window: one with the keyboard and the mouse, and one with a gamepad.

Whatever needs a display is imported late, since the tests start their own.
"""

import shutil
import subprocess
import time

import numpy as np
import pytest

from game.play import Options, Session, Setup
from game.rules.actors.worm import Worm

from support import unavailable


def worm_of(screen):
    return screen.session.match.all(Worm)[0]


class Player:
    """Uses the real window through its own event handlers, a frame at a time."""

    def __init__(self, window):
        self.window, self.app = window, window.app
        self.shown = []  # every string drawn in the last frame, with its place
        self.board = None  # the last panel of the last frame
        self.on_top = []  # the strings drawn after that, each with its Rect
        self._rows = []  # the controls that take Left and Right for themselves

    @property
    def screen(self):
        return self.app.engine.scene

    def open(self, screen):
        self.app.open(lambda: screen)
        self.wait(1)
        return screen

    def open_menu(self, page=None, *args):
        """The title screen, or one of its pages, such as "teams"."""
        menu = self.app.home(self.app, None)
        return self.open(getattr(menu, f"show_{page}")(*args) if page else menu)

    def play(self, battlefield=None, **options):
        from game.scenes.match.screen import MatchScreen

        return self.open(
            MatchScreen(self.app, Session(Setup.load(Options(**{"seed": 1} | options), battlefield)))
        )

    def wait(self, frames, seconds=1 / 60, *, looking=False):
        """Every frame is run and drawn, but unless somebody is `looking` it fills only one pixel."""
        from game.ui import value_widgets
        from game.view.gl.canvas import Rect
        from game.view.gl.lettering import fitted, width_of

        canvas, screen = self.app.canvas, self.window.ctx.screen
        real_text, real_row, real_begin = canvas.text, value_widgets._row, canvas.begin

        def text(words, x, y, *args, **more):
            if more.get("swell") != 0:  # at no size, it is only being made ready
                room, size = more.get("room"), args[0]
                shown, size = (words, size) if room is None else fitted(words, size, room)
                self.shown.append((shown, x, y))
                width = width_of(shown, size)
                self.on_top.append(
                    (shown, Rect(x - width * more.get("align", 0.5), y - size / 3, width, size / 1.5))
                )
            real_text(words, x, y, *args, **more)

        def board(rect, real_board=self.app.ui.board):
            self.on_top, self.board = [], rect
            real_board(rect)

        def row(ui, id, label, rect, *args):
            self._rows.append(rect)
            return real_row(ui, id, label, rect, *args)

        def begin(*args):
            real_begin(*args)
            screen.scissor = (0, 0, 1, 1)

        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(vars(canvas), "text", text)
            patch.setitem(vars(self.app.ui), "board", board)
            patch.setattr(value_widgets, "_row", row)
            patch.setitem(vars(self.window), "flip", lambda: None)
            if not looking:
                patch.setitem(vars(canvas), "begin", begin)
            for _ in range(frames):
                self.shown, self._rows, self.on_top, self.board = [], [], [], None
                self.window.frame(seconds)
        screen.scissor = None

    def wait_until(self, done, most=600):
        for _ in range(most):
            if done():
                return
            self.wait(1, 0.1)
        raise AssertionError("it never happened")

    def sees(self, words):
        return words in " ".join(text for text, _, _ in self.shown)

    def down(self, name):
        from pyglet.window import key

        self.window.on_key_press(getattr(key, name), 0)

    def up(self, name):
        from pyglet.window import key

        self.window.on_key_release(getattr(key, name), 0)

    def hold(self, name, frames):
        self.down(name)
        self.wait(frames)
        self.up(name)
        self.wait(1)

    def tap(self, *names):
        for name in names:
            self.hold(name, 1)

    def chord(self, modifier, name):
        self.down(modifier)
        self.tap(name)
        self.up(modifier)

    def type(self, text):
        self.window.on_text(text)
        self.wait(1)

    def _pixel(self, x, y):
        scale = self.app.canvas.page_transform.scale
        return x * scale, self.window.height - y * scale

    def drag(self, *points, button=1):
        """Press at the first point of the page, move through the rest, and let go."""
        self.window.on_mouse_press(*self._pixel(*points[0]), button, 0)
        self.wait(1)
        for point in points[1:]:
            self.window.on_mouse_motion(*self._pixel(*point), 0, 0)
            self.wait(1)
        self.window.on_mouse_release(*self._pixel(*points[-1]), button, 0)
        self.wait(2)

    def place_of(self, id):
        assert id in self.app.ui.controls, f"{id!r} is not among {list(self.app.ui.controls)}"
        return self.app.ui.controls[id]

    def point_at(self, id):
        self.window.on_mouse_motion(*self._pixel(*self.place_of(id).centre), 0, 0)

    def click(self, id):
        self.drag(self.place_of(id).centre)

    def routes(self):
        """For each control that the arrows can reach from the focus, the arrows that do."""
        from game.input.state import ARROWS
        from game.ui.focus import neighbour

        ui = self.app.ui
        routes, queue = {ui.focus: []}, [ui.focus]
        for here in queue:
            for arrow, (dx, dy) in ARROWS.items():
                there = here if dx and ui.places[here] in self._rows else neighbour(ui.places, here, dx, dy)
                if there not in routes:
                    routes[there] = [*routes[here], arrow]
                    queue.append(there)
        return routes

    def go_to(self, id):
        """Move the focus to a control with the arrows alone."""
        goal = self.app.ui.places.index(self.place_of(id))
        self.tap(*self.routes()[goal])
        assert self.app.ui.focus == goal

    def choose(self, *ids):
        for id in ids:
            self.go_to(id)
            self.tap("ENTER")

    def catch_up(self):
        """Read every event that the X server owes the window."""
        self.window.get_location()  # which waits for its answer
        self.window.dispatch_events()

    def resize(self, width, height):
        if self.window.get_size() != (width, height):
            self.window.set_size(width, height)
            self.catch_up()
            self.window.flip()  # only now does the driver resize what is drawn on
            self.wait(2)

    def screenshot(self):
        """The window's pixels, as [y, x, rgb]."""
        from game.view.gl.capture import read_screen

        self.wait(1, 0, looking=True)
        return np.asarray(read_screen(self.app.canvas))

    def xdotool(self, *words):
        """Send real events through the X server, and let the window read them."""
        if not shutil.which("xdotool"):
            unavailable("real key presses need xdotool: install it")
        subprocess.run(["xdotool", *map(str, words)], check=True)
        time.sleep(0.03)
        self.window.dispatch_events()


class PadPlayer(Player):
    """Plays with a gamepad: a pyglet Controller, whose device's raw controls it moves."""

    NAMES = ("a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder", "leftstick", "rightstick")
    AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")

    def __init__(self, window):
        from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
        from pyglet.input.controller import Relation

        super().__init__(window)
        buttons = (*self.NAMES, "dpleft", "dpright", "dpup", "dpdown")
        self.raw = {name: Button(name) for name in buttons} | {
            name: AbsoluteAxis(name, 0 if "trigger" in name else -100, 100) for name in self.AXES
        }
        mapping = {name: Relation("button", index) for index, name in enumerate(buttons)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(self.AXES)}
        device = Device(None, "Test pad")
        device.get_controls = lambda: list(self.raw.values())
        self.pad = Controller(device, mapping | {"name": "Test pad"})
        window.pads.on_connect(self.pad)

    def move(self, **values):
        """Sticks run from -100 to 100, with y down, and triggers from 0."""
        for name, value in values.items():
            self.raw[name].value = value

    def _button(self, name):
        """A menu's key stands for the button that does its job, so that one walk serves both."""
        arrows = {arrow: f"dp{arrow.lower()}" for arrow in ("LEFT", "RIGHT", "UP", "DOWN")}
        return self.raw[({"ENTER": "a", "ESCAPE": "b"} | arrows).get(name, name)]

    def down(self, name):
        self._button(name).value = True

    def up(self, name):
        self._button(name).value = False

    def type(self, text):
        self.choose(*(f"key_{letter.lower()}" for letter in text))

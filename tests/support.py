"""Small worlds to test the rules in, and a player for the real window."""

import os
import random
import shutil
import subprocess
import sys
import time

import msgspec
import numpy as np
import pytest

from game.engine.files import merged
from game.play import Options, Session, Setup
from game.play.simulate import simulate
from game.rules import IDLE, Command, Lineup, Match, Phase, Scheme, load_scheme, pick_teams
from game.rules.shot import Shot
from game.rules.siva import Siva
from game.rules.worm import Worm
from game.terrain import Layout, Map
from game.terrain.map import clear_picture

SCHEME = load_scheme()
GROUND = 400


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


# Nothing on the land but what a test puts there, and every weapon to hand.
BARE = {
    "mine": {"count": 0},
    "barrel": {"count": 0},
    "crate": {"chance": 0},
    "weapons": {key: {"delay": 0, "ammo": weapon.ammo or 1} for key, weapon in SCHEME.weapons.items()},
}


def scheme_with(base=None, **tables):
    """A scheme, by default the shipped one made bare, with some keys of some tables changed."""
    start = msgspec.to_builtins(base) if base else merged(msgspec.to_builtins(SCHEME), BARE)
    return msgspec.convert(merged(start, tables), Scheme)


QUIET = scheme_with()


def flat(width=1600, height=600):
    mask = np.zeros((height, width), dtype=bool)
    mask[GROUND:] = True
    return mask


def map_of(mask, water=None, rock=None, **layout):
    height, width = mask.shape
    return Map("test", mask, clear_picture(width, height), rock, Layout(water=water, **layout))


def arena(mask=None, worms=((200,), (1400,)), sivas=(), scheme=QUIET, water=None, things=(), **more):
    """A match in its first turn, with no wind. Worms are x or (x, y), by team; Sivas are (breed, x)."""
    mask = flat() if mask is None else mask
    teams = pick_teams(["human"] * len(worms), 8)
    teams = tuple(
        msgspec.structs.replace(t, worms=t.worms[: len(w)]) for t, w in zip(teams, worms, strict=True)
    )
    match = Match.start(map_of(flat(), 600), scheme, Lineup(1, teams, 0))
    battlefield = map_of(mask, water, **more)
    match.land, match.water, match.wind = battlefield.land(), battlefield.water, 0
    for worm, place in zip(match.all(Worm), [place for team in worms for place in team], strict=True):
        worm.x, worm.y = standing(match, worm.build, place)
        worm.facing = 1
    for kind, place in sivas:
        x, y = standing(match, scheme.sivas.breeds[kind].build, place)
        match.spawn(Siva(x=x, y=y, kind=kind))
    for thing in things:
        thing.x, thing.y = standing(match, match.spawn(thing).build, (thing.x, thing.y))
    match.apply_queues()
    run(match, 3)
    return match


def standing(match, build, place):
    x, y = place if isinstance(place, tuple) else (place, 0)
    columns = range(x - build.half_width, x + build.half_width + 1)
    return x, min(filter(None, (match.land.pixel_height(column, y) for column in columns))) - 1


def run(match, ticks, command=IDLE):
    """Returns the events."""
    events = []
    for _ in range(ticks):
        match.step(command)
        events += match.frame().events
    return events


def run_until(match, done, command=IDLE, most=6000):
    events = []
    for _ in range(most):
        if done():
            return events
        events += run(match, 1, command)
    raise AssertionError(f"still waiting after {most} ticks, in phase {match.mode.phase}")


def finish_turn(match):
    turn = match.mode.turn
    return run_until(match, lambda: match.mode.turn > turn or match.is_over)


def fire(match, weapon, aim=0, charge=1, **more):
    run(match, 2, Command(weapon=weapon, aim=aim, **more))
    return run(match, charge, Command(fire=True)) + run(match, 1)


def detonate(match, x, y, weapon="bazooka"):
    """Set off a weapon of the team whose turn it is, and end that turn's control."""
    shot = match.spawn(Shot(x=x, y=y, weapon=weapon, team=match.mode.team, fuse=1))
    events = run(match, 2, Command(weapon="skip"))
    assert not shot.active
    if match.mode.phase is Phase.PLAY:
        events += fire(match, "skip")
    return events


def mashing(seed):
    dice = random.Random(seed)
    while True:
        command = Command(
            walk=dice.choice((-1, 0, 1)),
            jump=dice.random() < 0.1,
            backflip=dice.random() < 0.1,
            fire=dice.random() < 0.4,
            aim=dice.randint(-900, 900),
            weapon=dice.choice([key for key in SCHEME.weapons if key != "surrender" or dice.random() < 0.1]),
            fuse=dice.randint(1, 5),
            climb=dice.choice((-1, 0, 1)),
            target=(dice.randint(-100, 2500), dice.randint(-100, 1100)),
        )
        yield from [command] * dice.randint(1, 50)


def kinds(events):
    return [event.kind for event in events]


def recorded(path, **options):
    """A whole short bot match, as a file."""
    simulate(Options(**{"seed": 4, "players": ("bot:4", "bot:3"), "worms": 2} | options), path)
    return path


def cli(*words, module="game", **env):
    command = [sys.executable, "-m", module, *map(str, words)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | env, timeout=120, check=False
    )


def assert_refused(result, *phrases):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    for phrase in phrases:
        assert str(phrase) in result.stderr


class Player:
    """Uses the real window through its own event handlers, a frame at a time."""

    def __init__(self, window):
        self.window, self.app = window, window.app
        self.shown = []  # every string drawn in the last frame, with its place
        self._rows = []  # the controls that take Left and Right for themselves

    @property
    def screen(self):
        return self.app.engine.scene

    def open(self, screen):
        self.app.open(lambda: screen)
        self.wait(1)
        return screen

    def play(self, battlefield=None, **options):
        from game.scenes.match import MatchScreen

        return self.open(
            MatchScreen(self.app, Session(Setup.load(Options(**{"seed": 1} | options), battlefield)))
        )

    def wait(self, frames, seconds=1 / 60, *, looking=False):
        """Every frame is run and drawn, but unless somebody is `looking` it fills only one pixel."""
        canvas, ui, screen = self.app.canvas, self.app.ui, self.window.ctx.screen
        real_text, real_row, real_begin = canvas.text, ui._row, canvas.begin

        def text(words, x, y, *args, **more):
            self.shown.append((words, x, y))
            real_text(words, x, y, *args, **more)

        def row(label, rect, *args):
            self._rows.append(rect)
            return real_row(label, rect, *args)

        def begin(*args):
            real_begin(*args)
            screen.scissor = (0, 0, 1, 1)

        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(vars(canvas), "text", text)
            patch.setitem(vars(ui), "_row", row)
            patch.setitem(vars(self.window), "flip", lambda: None)
            if not looking:
                patch.setitem(vars(canvas), "begin", begin)
            for _ in range(frames):
                self.shown, self._rows = [], []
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

    def click(self, label):
        places = [(x, y) for text, x, y in self.shown if text == label]
        assert places, f"{label!r} is not among {[text for text, _, _ in self.shown]}"
        self.drag(places[-1])

    def routes(self):
        """For each control that the arrows can reach from the focus, the arrows that do."""
        from game.scenes.focus import neighbour
        from game.scenes.input import ARROWS

        ui = self.app.ui
        routes, queue = {ui.focus: []}, [ui.focus]
        for here in queue:
            for arrow, (dx, dy) in ARROWS.items():
                there = here if dx and ui.places[here] in self._rows else neighbour(ui.places, here, dx, dy)
                if there not in routes:
                    routes[there] = [*routes[here], arrow]
                    queue.append(there)
        return routes

    def go_to(self, label):
        """Move the focus to a control with the arrows alone."""
        spots, ui = [(x, y) for text, x, y in self.shown if text == label], self.app.ui
        goals = [index for index, rect in enumerate(ui.places) if any(rect.contains(*spot) for spot in spots)]
        assert goals, f"{label!r} is on no control, among {[text for text, _, _ in self.shown]}"
        self.tap(*self.routes()[goals[0]])
        assert ui.focus == goals[0]

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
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
        from game.view.capture import read_screen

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
        self.choose(*text)

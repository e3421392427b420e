"""Launching, and the cost of a frame."""

import statistics
import subprocess
import sys
import time
from functools import partial
from typing import TYPE_CHECKING

from benchmarks.measure import COMMAND, USUAL, WINDOW, Rows, Size, seconds_of, spread, timed, written
from game.play import Session, Setup
from game.rules import IDLE, Command
from game.storage.files import user_folder
from game.terrain.formats.saving import save_map
from game.terrain.theme import theme_names

if TYPE_CHECKING:
    from game.scenes.window import GameWindow

_QUIT_AT_FIRST_FRAME = "import os, arcade; arcade.Window.flip = lambda self: (self.ctx.finish(), os._exit(0))"
_A_STAPLE = {"bazooka": {"ammo": "unlimited"}}
_EMPTY = "window = arcade.Window(1280, 720, antialiasing=False); window.clear(); window.flip()"


def _first_frame(code: str) -> str:
    script = f"{_QUIT_AT_FIRST_FRAME}; {code}"
    return timed(partial(subprocess.run, [sys.executable, "-c", script], check=True, capture_output=True), 5)


def launching(size: Size) -> Rows:
    def game(*words: object) -> str:
        return f"from game.cli import main; main({list(map(str, words))})"

    if size == USUAL:
        yield COMMAND, "Launch an empty arcade window", _first_frame(_EMPTY)
        yield COMMAND, "Launch to the menu", _first_frame(game())
        yield COMMAND, "Launch to a match", _first_frame(game("play"))
    save_map(size.setup().map, path := user_folder("map.png"))
    teams = ",".join(["human"] * size.teams)
    play = game("play", "--map", path, "--teams", teams, "--worms", size.worms, "--sivas", size.sivas)
    yield COMMAND, "Launch to a match on a map's file", _first_frame(play)


def open_window(pixels: tuple[int, int] = (1280, 720)) -> "GameWindow":
    from game.scenes import launch

    return launch.open_window(pixels, fps=0)


def _play(window: "GameWindow", setup: Setup, count: int, zoom: float = 1) -> tuple[list[float], float]:
    """The time of each frame, and the CPU of one."""
    from game.scenes.match.screen import MatchScreen

    screen = MatchScreen(window.app, Session(setup))
    screen.view.camera.zoom = zoom
    window.app.engine.change_scene(screen)
    for _ in range(30):  # until the shaders have been compiled
        window.frame(1 / 60)
    cpu = time.process_time()
    times = [seconds_of(partial(window.frame, 1 / 60)) for _ in range(count)]
    return times, (time.process_time() - cpu) / count


def frames(size: Size) -> Rows:
    window = open_window()
    for name, zoom in (("", 1), (", zoomed out", 0.6)):
        times, cpu = _play(window, size.setup("bot:5"), 1200, zoom)
        yield WINDOW, f"Frames a second, level 5 playing{name}", f"{1 / statistics.mean(times):.0f}"
        yield WINDOW, f"A frame{name}", spread(times)
        yield WINDOW, f"Its CPU{name}", written(cpu)
        if zoom == 1 and sys.platform == "linux":
            import resource

            yield WINDOW, "Peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def full_hd(size: Size) -> Rows:
    times, _ = _play(open_window((1920, 1080)), size.setup("bot:5"), 1200)
    yield WINDOW, "Frames a second at 1920×1080", f"{1 / statistics.mean(times):.0f}"
    yield WINDOW, "A frame at 1920×1080", spread(times)


def paused(size: Size) -> Rows:
    """Ten seconds of frames, once the window has had four to come to rest."""
    window = open_window()
    _play(window, size.setup("human"), 1)
    assert window.app.engine.scene
    window.app.engine.scene.on_focus_lost()
    for _ in range(240):
        window.frame(1 / 60)
    cpu = time.process_time()
    for _ in range(600):
        window.frame(1 / 60)
    yield (
        WINDOW,
        "Share of a core that a paused match's frames take",
        f"{(time.process_time() - cpu) / 10:.1%}",
    )


def themes(size: Size) -> Rows:
    if size == USUAL:
        window = open_window()
        for theme in theme_names():
            times, _ = _play(window, size.setup(theme=theme), 600)
            yield WINDOW, f"A frame, {theme}", spread(times)


def items(size: Size) -> Rows:
    """Each weapon that falls from the sky, bursts or lasts, for six seconds from its use on an enemy."""
    if size != USUAL:
        return
    from game.scenes.match.screen import MatchScreen

    window, rates = open_window(), {}
    setup = size.setup("human", changes={"every_weapon": {"ammo": 1, "delay": 0}, "weapons": _A_STAPLE})
    for key, weapon in setup.scheme.arsenal.items():
        if not (weapon.is_from_the_sky or any(effect.pieces() for effect in weapon.effects)):
            continue
        screen = MatchScreen(window.app, session := Session(setup))
        window.app.engine.change_scene(screen)
        for _ in range(20):
            window.frame(1 / 60)
        enemy = next(thing for thing in session.frame.things if thing.kind == "worm" and thing.team == 1)
        choice = Command(weapon=key, aim=600), IDLE, Command(target=(enemy.x, enemy.y - 10))
        for command in (*choice, *[Command(fire=True)] * 30 * (weapon.aim != "target")):
            session.step(command)
            screen.view.show(session.frame)
        times = [seconds_of(partial(window.frame, 1 / 60)) for _ in range(360)]
        rates[weapon.name] = 60 / max(sum(times[start : start + 60]) for start in range(0, 301, 10))
    worst = ", ".join(f"{name} {rates[name]:.0f}" for name in sorted(rates, key=rates.__getitem__)[:3])
    yield WINDOW, f"Frames in the slowest second, for the heaviest of {len(rates)} items", worst

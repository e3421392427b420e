#!/usr/bin/env python3
"""Time the game through its window, its command line and its imports.

    uv run tools/bench.py [WORD ...]     only the groups whose names hold one of the words

The window's groups need a display; with none, run this under `xvfb-run -s "-screen 0 1920x1080x24"`.
Each group runs in a process of its own, so that it starts cold and its memory is its own.
"""

import gc
import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from msgspec import convert, structs, to_builtins

from game.engine.files import merged, user_folder
from game.play import Options, Session, Setup
from game.recording import read_recording, records
from game.recording.tape import Tape
from game.recording.tracks import encode_tracks
from game.recording.verify import verify
from game.rules import IDLE, Command, Match
from game.rules.objects import Barrel, Flame, Mine
from game.rules.scheme import Scheme
from game.rules.shot import Shot
from game.rules.worm import Worm
from game.terrain.generator import generate
from game.terrain.paint import paint

Rows = Iterator[tuple[str, str]]
USUAL = Options(seed=101, players=("bot:3", "bot:3"))
CROWDED = Options(seed=101, players=("bot:3",) * 8, worms=8, sivas=40)
GROUPS: dict[str, Callable[[], Rows]] = {}


def group(rows: Callable[[], Rows]) -> Callable[[], Rows]:
    GROUPS[rows.__name__] = rows
    return rows


def timed(work: Callable[[], object], repeats: int = 5) -> str:
    """The median of several runs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return f"{statistics.median(times) * 1000:.2f} ms"


def spread(seconds: list[float]) -> str:
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=100)[98]
    return (
        f"median {median * 1000:.2f} ms, slowest 1% {slow * 1000:.2f} ms, worst {max(seconds) * 1000:.2f} ms"
    )


def command(*words: object, module: str = "game") -> Callable[[], object]:
    return lambda: subprocess.run(
        [sys.executable, "-m", module, *map(str, words)], check=True, capture_output=True
    )


def _with(setup: Setup, changes: dict[str, Any]) -> Setup:
    return structs.replace(setup, scheme=convert(merged(to_builtins(setup.scheme), changes), Scheme))


@group
def land() -> Rows:
    generate("island", 0)  # imports aside
    for size in ((2400, 1000), (7600, 3160)):
        battlefield, name = generate("island", 101, size), "{}×{}".format(*size)
        yield f"generate {name}", timed(partial(generate, "island", 101, size))
        yield f"paint {name}", timed(partial(paint, battlefield))
    ground = battlefield.land()
    yield "carve a crater", timed(lambda: ground.carve_circle(3000, 2500, 50), 99)


@group
def rules() -> Rows:
    for name, options in (("8 worms, 4 Sivas", USUAL), ("64 worms, 40 Sivas", CROWDED)):
        session, times = Session(Setup.load(options)), []
        while not session.match.is_over:
            started = time.perf_counter()
            session.step()
            times.append(time.perf_counter() - started)
        yield f"a tick, with bots, {name}", spread(times)
        yield (
            f"a bot's turn, {name}",
            f"median {statistics.median(session.thinking.values()) * 1000:.0f} ms of CPU",
        )
    setup = Setup.load(USUAL)
    match = Match.start(setup.map, setup.scheme, setup.lineup)
    yield "a tick of walking", timed(lambda: match.step(Command(walk=1)), 199)
    yield "a tick of standing", timed(lambda: match.step(IDLE), 199)


@group
def heaviest() -> Rows:
    """A giant cluster among barrels, mines and fire, with 64 worms."""
    times, flames, sizes = list[float](), 0, []
    for seed in range(101, 106):
        session = Session(Setup.load(structs.replace(CROWDED, seed=seed, players=("human",) * 8, sivas=8)))
        recorder, match = session.record(Tape(user_folder("heavy.siva"), print)), session.match
        middle = match.all(Worm)[0].position
        nearest = sorted(match.all(Worm), key=lambda worm: middle.distance_to(worm.position))
        for index, worm in enumerate(nearest[:24]):  # beside each, a barrel or a mine
            match.spawn(Barrel(x=worm.x, y=worm.y - 2) if index % 2 else Mine(x=worm.x, y=worm.y))
        for weapon in ("giant_cluster", "fire_bottle"):
            match.spawn(Shot(x=nearest[0].x, y=nearest[0].y, weapon=weapon, fuse=2))
        gc.collect()
        for _ in range(600):
            started = time.perf_counter()
            match.step(IDLE)
            times.append(time.perf_counter() - started)
            recorder.record(IDLE, match.frame())
            flames = max(flames, len(match.all(Flame)))
        sizes.append(
            sum(
                len(block.payload) + 13
                for block in recorder.recording.blocks
                if block.kind == records.STRETCH
            )
        )
    yield f"a tick, with up to {flames} flames", spread(times)
    yield "its recording", f"{max(sizes) * 6 / 1000:.0f} KB a minute"


@group
def command_line() -> Rows:
    yield "simulate", timed(command("simulate", "--seed", 101), 3)
    yield "simulate --matches 10", timed(command("simulate", "--seed", 101, "--matches", 10), 1)


def _record(options: Options, path: Path, minutes: int = 0) -> Path:
    """With `minutes`, nobody can die, and the match is cut short after that long."""
    setup = Setup.load(options)
    if minutes:
        endless = {"match": {"sudden_death_round": 1000}, "worm": {"health": 5000}}
        setup = _with(setup, endless)
    session = Session(setup)
    recorder = session.record(Tape(path, print))
    while not session.match.is_over and session.match.tick_count < (minutes or 600) * 3600:
        session.step()
    recorder.close()
    return recorder.tape.path


@group
def recording() -> Rows:
    for name, options in (
        ("usual", USUAL),
        ("no Sivas", structs.replace(USUAL, sivas=0)),
        ("crowded", CROWDED),
    ):
        played = read_recording(_record(options, user_folder("bench.siva")))
        size = sum(len(block.payload) + 13 for block in played.blocks if block.kind != records.MAP)
        yield f"size beside the map, {name}", f"{size / 1000 / (played.ticks / 3600):.0f} KB a minute"
        started = time.perf_counter()
        verify(played)
        yield f"verify, {name}", f"{played.ticks / 60 / (time.perf_counter() - started):,.0f} × real time"
        frames = [played.frame(tick) for tick in range(400, 460)]
        yield f"pack a second, {name}", timed(partial(encode_tracks, frames))
    path = _record(USUAL, user_folder("bench.siva"))
    yield "replay --info", timed(command("replay", path, "--info"), 3)
    yield "replay --verify", timed(command("replay", path, "--verify"), 3)


@group
def viewer() -> Rows:
    from game.scenes import launch

    path = _record(
        structs.replace(USUAL, players=("bot:2",) * 4, worms=8), user_folder("long.siva"), minutes=30
    )
    window = launch.open_window(fps=0)
    from game.scenes.replay import ReplayScreen

    played = read_recording(path)
    name = f"{played.ticks / 3600:.0f} minutes, 32 worms, {len(played.edits)} craters"
    yield f"read and index {name}", timed(lambda: read_recording(path))
    screen = ReplayScreen(window.app, played, window.close)
    yield (
        "make the land's marks",
        timed(lambda: list(iter(partial(screen.playback.view.history.look_ahead, played.edits), False)), 1),
    )
    times = []
    for step in range(200):
        started = time.perf_counter()
        screen.playback.seek(played.ticks * (step * 0.618 % 1))
        times.append(time.perf_counter() - started)
    yield "a seek", spread(times)
    for suffix in ("gif", "webp"):
        export = command("replay", path, "--export", path.with_suffix(f".{suffix}"), "--from", 60, "--to", 70)
        yield f"replay --export, 10 s as {suffix}", timed(export, 1)


@group
def terrain_tool() -> Rows:
    tool = partial(command, module="game.cli.terrain")
    for size in ("2400x1000", "7600x3160"):
        path = user_folder(f"{size}.png")
        yield f"new {size}", timed(tool("new", path, "--size", size, "--seed", 101), 1)
        yield f"info {size}", timed(tool("info", path), 1)
        yield f"carve {size}", timed(tool("carve", path, path, "--force", "--circle", "900,800,90"), 1)


@group
def editor() -> Rows:
    from game.scenes import launch

    window = launch.open_window(fps=0)
    from game.scenes.editor.screen import EditorScreen
    from game.scenes.editor.workspace import Workspace

    screen = EditorScreen(window.app, Workspace(generate("island", 101, (4096, 2048))), window.close)
    window.app.engine.change_scene(screen)
    for name, zoom in (("whole map in view", screen.camera.zoom), ("life size", 1.0)):
        screen.camera.zoom, times = zoom, []
        for frame in range(480):
            x, y = round(500 + 300 * math.sin(frame / 30)), round(300 + 150 * math.sin(frame / 23))
            window.on_mouse_motion(x, y, 0, 0)
            if frame % 120 in (0, 110):
                (window.on_mouse_release if frame % 120 else window.on_mouse_press)(x, y, 1, 0)
            started = time.perf_counter()
            window.frame(1 / 60)
            times.append(time.perf_counter() - started)
        yield f"a frame of brushing on 4096×2048, {name}", spread(times[10:])

    def undo() -> None:
        screen.kit.document.undo()
        screen.kit.stage.catch_up()

    yield "undo a stroke", timed(undo, 3)


def _frames(options: Options, size: tuple[int, int], zoom: float = 1) -> Rows:
    from game.scenes import launch

    window = launch.open_window(size, fps=0)
    from game.scenes.match import MatchScreen

    screen = MatchScreen(window.app, Session(Setup.load(options)))
    screen.view.camera.zoom = zoom
    window.app.engine.change_scene(screen)
    times, cpu = list[float](), 0.0
    for frame in range(1260):
        if frame == 60:  # the shaders have been compiled
            times, cpu = [], time.process_time()
        started = time.perf_counter()
        window.frame(1 / 60)
        times.append(time.perf_counter() - started)
    yield "frames a second, uncapped", f"{1 / statistics.mean(times):.0f}"
    yield "a frame", spread(times)
    yield "CPU a frame", f"{(time.process_time() - cpu) / len(times) * 1000:.1f} ms"
    yield "peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


@group
def window() -> Rows:
    return _frames(USUAL, (1280, 720))


@group
def window_zoomed_out() -> Rows:
    return _frames(USUAL, (1280, 720), zoom=0.6)


@group
def window_crowded() -> Rows:
    return _frames(CROWDED, (1280, 720))


def report(name: str) -> None:
    for what, figure in GROUPS[name]():
        print(f"| {name.replace('_', ' ')} | {what} | {figure} |", flush=True)


def main() -> None:
    print("| Group | What | Figure |\n|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIVA_SIEGE_HOME"] = home
        for name in GROUPS:
            if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
                process = get_context("spawn").Process(target=report, args=(name,))
                process.start()
                process.join()
                if process.exitcode:
                    sys.exit(f"The group {name} failed.")


if __name__ == "__main__":
    main()

"""Walking, thinking, recording, verifying, seeking and exporting."""

import gc
import statistics
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from msgspec import structs

from benchmarks.measure import (
    COMMAND,
    IMPORT,
    SEED,
    USUAL,
    WINDOW,
    Rows,
    Size,
    command,
    seconds_of,
    spread,
    timed,
    written,
)
from game.engine.fixed import TICK_RATE, ticks
from game.play import Session, Setup
from game.recording import Recording, read_recording, records
from game.recording.blocks import frame_block
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.rules import IDLE, Command
from game.rules.actors.barrel import Barrel
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.storage.files import user_folder
from game.terrain.formats.saving import save_map

_ENDLESS = {
    "match": {"sudden_death_round": 1000},
    "worm": {"health": 5000},
    "physics": {"most_fall_damage": 0},
}


def rules(size: Size) -> Rows:
    setup = size.setup("human")
    yield IMPORT, "Start a match", timed(partial(Session, setup))
    match = Session(setup).match
    yield IMPORT, "A tick of walking", timed(lambda: match.step(Command(walk=1)), 199)
    yield IMPORT, "A tick of standing", timed(lambda: match.step(IDLE), 199)
    session, times = Session(size.setup("bot:5")), []
    while not session.match.is_over and session.match.turns.turn <= 24:
        times.append(seconds_of(session.step))
    yield IMPORT, "A tick, with level 5 thinking", spread(times)
    thinking = map(session.thinking, range(1, session.frame.hud.turn))
    yield IMPORT, "Its thinking in one turn", written(statistics.median(thinking))
    save_map(setup.map, path := user_folder("map.png"))
    teams = ",".join(["bot:1"] * size.teams)
    words = "--map", path, "--seed", SEED, "--teams", teams, "--worms", size.worms, "--sivas", size.sivas
    yield (
        COMMAND,
        "`simulate --record`, level 1",
        timed(command("simulate", *words, "--record", user_folder("a.siva")), 1),
    )


def _kilobytes_a_minute(recording: Recording, *left_out: bytes) -> str:
    size = sum(len(frame_block(block, 0)[0]) for block in recording.blocks if block.kind not in left_out)
    return f"{size / 1000 / (recording.ticks / ticks(60)):.0f} KB"


def heaviest(size: Size) -> Rows:
    """A giant cluster and a fire bottle, with a barrel or a mine beside each of the nearest worms."""
    session = Session(USUAL._replace(teams=size.teams, worms=size.worms).setup("human"))
    recorder, match = session.record(RecordingFile(user_folder("heavy.siva"), print)), session.match
    middle = match.all(Worm)[0].position
    nearest = sorted(match.all(Worm), key=lambda worm: middle.distance_to(worm.position))
    for index, worm in enumerate(nearest[:24]):
        match.spawn(Barrel(x=worm.x, y=worm.y - 2) if index % 2 else Mine(x=worm.x, y=worm.y))
    for weapon in ("giant_cluster", "fire_bottle"):
        match.spawn(Shot(x=nearest[0].x, y=nearest[0].y, weapon=weapon, fuse=2))
    gc.collect()
    yield (
        IMPORT,
        "A recorded tick of a chain reaction",
        spread([seconds_of(session.step) for _ in range(600)]),
    )
    opening = records.HEADER, records.THUMBNAIL, records.MAP, records.PRIMER
    yield IMPORT, "A minute of its recording", _kilobytes_a_minute(recorder.recording, *opening)


def _record(setup: Setup, minutes: int) -> Path:
    session = Session(setup)
    recorder = session.record(RecordingFile(user_folder("bench.siva"), print))
    while not session.match.is_over and session.match.tick_count < ticks(60 * minutes):
        session.step()
    recorder.close()
    return recorder.file.path


def recording(size: Size) -> Rows:
    for name, sivas in (("", size.sivas), (", no Sivas", 0)):
        played = read_recording(path := _record(size.setup(sivas=sivas), 8))
        yield (
            IMPORT,
            f"A minute of a recording, beside its map{name}",
            _kilobytes_a_minute(played, records.MAP),
        )
        start_up = min(seconds_of(partial(played.match_at, 0)) for _ in range(3))
        spent = min(seconds_of(partial(verify, played, quick=True)) for _ in range(3)) - start_up
        yield IMPORT, f"Verify, less start-up{name}", f"{played.ticks / TICK_RATE / spent:,.0f} × real time"
    yield COMMAND, "`replay --info`", timed(command("replay", path, "--info"))
    yield COMMAND, "`replay --verify`", timed(command("replay", path, "--verify"))
    yield COMMAND, "`replay --verify --quick`", timed(command("replay", path, "--verify", "--quick"))
    reel = "--export", path.with_suffix(".gif"), "--highlights"
    yield COMMAND, "`replay --export --highlights`, as gif", timed(command("replay", path, *reel), 1)


def viewer(size: Size) -> Rows:
    """Of a match in which nobody can be beaten, so that it lasts. Only its length is ten times the usual."""
    from game.scenes import launch

    setup = USUAL._replace(worms=8).setup("bot:1", changes=_ENDLESS)
    floor = np.zeros_like(setup.map.soil)
    floor[setup.map.water - 60 :] = True
    layout = structs.replace(setup.map.layout, edges="walled")
    tank = replace(setup.map, soil=setup.map.soil | floor, rock=floor, layout=layout)  # nobody can drown
    path = _record(structs.replace(setup, map=tank), size.minutes)
    window = launch.open_window(fps=0)
    from game.scenes.match.clip_saver import toggle_gif
    from game.scenes.replay.screen import ReplayScreen
    from game.view.clips.clip import Clip

    played = read_recording(path)
    yield IMPORT, "A long replay", f"{played.ticks / ticks(60):.0f} minutes, {len(played.edits)} craters"
    yield IMPORT, "Read and index it", timed(partial(read_recording, path))
    places = [int(played.ticks * (step * 0.618 % 1)) for step in range(200)]
    yield IMPORT, "Fetch any Frame", spread([seconds_of(partial(played.frame, tick)) for tick in places])
    screen = ReplayScreen(window.app, played, window.close)
    window.app.engine.change_scene(screen)

    def show(tick: int) -> None:
        screen.playback.seek(tick)
        window.frame(0)

    for _ in range(TICK_RATE):
        window.frame(1 / TICK_RATE)
    yield WINDOW, "Show its end, a second after opening", timed(partial(show, played.ticks), 1)
    yield (
        WINDOW,
        "Seek to any moment",
        spread([seconds_of(partial(screen.playback.seek, tick)) for tick in places]),
    )
    yield WINDOW, "Seek and draw it", spread([seconds_of(partial(show, tick)) for tick in places])
    shot = range(played.ticks - ticks(10), played.ticks)

    def save_shot() -> None:
        toggle_gif(window.app, played, Clip([shot]))
        while window.app.job:
            window.frame(1 / TICK_RATE)

    yield WINDOW, "Save its last 10 s as a GIF, while it plays", timed(save_shot, 1)
    for suffix in ("gif", "webp", "mp4"):
        clip = "--export", path.with_suffix(f".{suffix}"), "--from", shot.start // TICK_RATE
        yield COMMAND, f"`replay --export`, 10 s as {suffix}", timed(command("replay", path, *clip), 1)

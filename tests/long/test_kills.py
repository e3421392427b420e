"""Copies of the game that write without pause, two at a time, and are killed at random moments."""

import os
import random
import subprocess
import sys
import time

import numpy as np
import pytest
from length import length

from game.play.missions.progress import progress_store
from game.recording import library, read_recording
from game.storage.formats import Format
from game.storage.store import Store
from game.terrain.formats.catalogue import maps_in, user_maps
from game.terrain.formats.opening import open_map

# Each prints what it has finished storing.
WRITERS = {
    "progress": """
from msgspec import structs
from game.play.missions.progress import progress_store
for n in count():
    key = f"{os.getpid()}-{n}"
    progress_store(sys.exit).update(lambda old: structs.replace(old, stars=old.stars | {key: 3}))
    print(key, flush=True)
    time.sleep(0.005)  # the lock has no queue
""",
    "settings": """
from game.storage.formats import Format
from game.storage.store import Store
for n in count():
    Store("settings", {}, Format(), sys.exit).update(lambda old: old | {str(os.getpid()): n})
    print(os.getpid(), n, flush=True)
    time.sleep(0.005)
""",
    "maps": """
from game.terrain import Layout, Map
from game.terrain.formats.catalogue import user_maps
from game.terrain.land.map import clear_picture
from game.terrain.formats.saving import save_map
import numpy as np
for n in count():
    soil = np.zeros((200, 300), dtype=bool)
    soil[100 + n % 50 :] = True
    battlefield = Map("m", soil, clear_picture(300, 200), soil if n % 3 else None, Layout(water=150 + n % 50))
    save_map(battlefield, user_maps() / "m.png")
    print(n, flush=True)
""",
    "recordings": """
from game.play import Options, Session, Setup
from game.recording import library
from game.recording.file import RecordingFile
session = Session(Setup.load(Options(players=("human", "human"))))
recorder = session.record(RecordingFile(library.new_path(), sys.exit))
while True:
    library.remember(recorder.file.path)
    for _ in range(60):
        session.step()
    print(recorder.recording.ticks, recorder.file.path, flush=True)
""",
}


def killed(writer, dice):
    """What two copies said that they had stored."""
    command = [sys.executable, "-c", f"import os, sys, time\nfrom itertools import count\n{WRITERS[writer]}"]
    copies = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ) for _ in range(2)]
    lines = [copy.stdout.readline() for copy in copies]
    for copy in copies:
        time.sleep(dice.uniform(0, 0.08))
        assert copy.poll() is None
        copy.kill()
    for copy in copies:
        with copy:
            lines += copy.stdout.readlines()
    return [line.strip() for line in lines if line.endswith("\n")]


@pytest.mark.parametrize("writer", WRITERS)
def test_nothing_that_was_stored_is_lost(writer):
    dice, said = random.Random(0), []
    for _ in range(length(1, 40)):
        said += killed(writer, dice)
        match writer:
            case "progress":
                assert set(said) <= set(progress_store(pytest.fail).load().stars)
            case "settings":
                stored = Store("settings", {}, Format(), pytest.fail).load()
                assert all(stored[pid] >= int(n) for pid, n in map(str.split, said))
            case "maps":
                (path,) = maps_in(user_maps())
                solid = open_map(path).map.solid()
                assert np.array_equal(solid, solid[:, :1].repeat(300, axis=1))
                assert 100 <= solid[:, 0].argmax() < 150
            case "recordings":
                reached = {path: int(ticks) for ticks, path in (line.split(" ", 1) for line in said)}
                said = [f"{ticks} {path}" for path, ticks in reached.items()]
                for path in library.recordings():
                    recording = read_recording(path)
                    assert (recording.damage, recording.ticks >= reached[str(path)]) == ("", True)
                assert len(library.recordings()) == len(reached)
                assert library.unfinished()

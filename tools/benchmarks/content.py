"""Modes, the campaign and packs."""

import shutil
import statistics
from datetime import date
from functools import partial

from benchmarks.measure import (
    COMMAND,
    IMPORT,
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
from benchmarks.window import open_window
from game.play import Session
from game.play.missions.campaign import daily_entry, story_entries
from game.play.missions.story import CAMPAIGN
from game.storage.files import user_folder

MODES = ("king", "fetch", "shepherd", "hill", "race", "shopper", "spoils", "lucky")


def modes(size: Size) -> Rows:
    """The first minute of each, between bots of level 3."""
    starts, ticks = {}, {}
    for mode in MODES:
        setup = size.setup(scheme=mode)
        starts[mode] = seconds_of(partial(Session, setup))
        session = Session(setup)
        ticks[mode] = [seconds_of(session.step) for _ in range(3600)]
    mode = max(starts, key=starts.__getitem__)
    yield IMPORT, "Start the slowest mode", f"`{mode}` {written(starts[mode])}"
    mode = max(ticks, key=lambda mode: statistics.mean(ticks[mode]))
    yield IMPORT, "A tick of the heaviest mode, with its bots", f"`{mode}` {spread(ticks[mode])}"


def campaign(size: Size) -> Rows:
    if size != USUAL:
        return
    window = open_window()
    from game.scenes.solo.screen import start

    def first_frame(opening: partial[None]) -> float:
        return seconds_of(opening) + seconds_of(partial(window.frame, 1 / 60))

    yield WINDOW, "Open the world map", written(first_frame(partial(window.app.go_home, CAMPAIGN)))
    yield WINDOW, "A frame of it", spread([seconds_of(partial(window.frame, 1 / 60)) for _ in range(150)])
    dailies = [daily_entry(date(2027, 3, day)) for day in range(1, 8)]
    for name, entries in (("a mission of the campaign", story_entries()), ("a daily challenge", dailies)):
        times = [first_frame(partial(start, window.app, entry, briefed=True)) for entry in entries]
        figure = f"{written(statistics.median(times))} / {written(max(times))}"
        yield WINDOW, f"Open {name}, median and worst", figure


def packs(size: Size) -> Rows:
    """The example, with 20 more sprites and 20 more sounds, or 200 of each."""
    command("pack", "new", folder := user_folder("draft"))()
    for number in range(20 if size == USUAL else 200):
        for name in ("sprites/cheese.png", "sounds/squelch.wav"):
            shutil.copy(folder / name, (folder / name).with_stem(f"copy_{number}"))
    zipped = shutil.make_archive(str(folder), "zip", folder)
    for words in (("check", zipped), ("install", zipped), ("list",)):
        yield COMMAND, f"`pack {words[0]}`", timed(command("pack", *words))

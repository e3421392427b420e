"""Keys, clicks, pad buttons and resizes at random, through the real window's handlers."""

import gc
import random
import string
from pathlib import Path

import pytest
from length import length
from msgspec import structs

from game.play import Options, Session, Setup
from game.rules import Match

KEYS = [
    *["LEFT", "RIGHT", "UP", "DOWN", "ENTER", "SPACE"] * 8,
    *["ESCAPE", "TAB", "BACKSPACE", "DELETE", "LSHIFT", "LCTRL", "COMMA"] * 2,
    *["PERIOD", "MINUS", "EQUAL", "HOME", "END", "PAGEUP", "PAGEDOWN"] * 2,
    *["F1", "F2", "F3", "F5", "_1", "_2", "_3", "_4", "_5"],
    *sorted(set(string.ascii_uppercase) - set("GKV")),  # a clip takes seconds, and has tests of its own
]
SIZES = [(640, 400), (800, 600), (1280, 720), (1920, 1080), (2560, 1080), (700, 1000)]
WAYS_OUT = ["main_menu", "leave", "discard", "not_now", "go", "done", "back", "cancel"]
STARTS = ["quick_match", "single_player", "custom_match", "teams", "replays", "map_editor", "settings"]
STARTS += ["campaign", "packs"]
BOUT = 20  # seconds between checks that there is still a way out


@pytest.fixture
def fenced(player, home, monkeypatch):
    """The file browser can only look into the test's own folder, and nothing ends the test run."""
    from game.scenes.editor import browser

    listing = browser.maps_in
    monkeypatch.setattr(
        browser, "maps_in", lambda folder: listing(folder) * Path(folder).is_relative_to(home)
    )
    monkeypatch.setattr(player.app, "quit", lambda: None)
    monkeypatch.setattr(player.window, "set_fullscreen", lambda _: None)  # Xvfb has no window manager
    return player


def act(player, dice):
    """Do one thing, and return how many frames it took."""
    from game.input.bindings import PAD_BUTTONS

    window, page, roll = player.window, player.app.canvas.page, dice.random()
    frames = dice.choice((1, 1, 1, 2, 4, 10, 30))

    def somewhere():
        if player.shown and dice.random() < 0.6:
            return dice.choice(player.shown)[1:]
        return dice.uniform(-20, page.width + 20), dice.uniform(-20, page.height + 20)

    if roll < 0.5:
        key = dice.choice(KEYS)
        player.down(key)
        player.wait(frames)
        if dice.random() < 0.9:  # or it stays held
            player.up(key)
        return frames
    if roll < 0.8:
        points = [somewhere() for _ in range(dice.choice((1, 1, 1, 3)))]
        player.drag(*points, button=dice.choice((1, 1, 1, 1, 2, 4)))
        return len(points) + 2
    if roll < 0.88:
        player.app.input.press(button := dice.choice(PAD_BUTTONS))
        player.wait(frames)
        player.app.input.release(button)
        return frames
    if roll < 0.93:
        window.on_mouse_scroll(0, 0, dice.randint(-2, 2), dice.randint(-6, 6))
    elif roll < 0.97:
        window.on_text(dice.choice(["a", "Zoë", "시바", "../", " ", "\x00", "🐕", "W" * 70, "{0}", '"']))
    elif roll < 0.985:
        window.on_deactivate()
        window.on_activate()
    else:
        player.resize(*dice.choice(SIZES))
    player.wait(1)
    return 1


def find_the_way_home(player):
    """As someone who is lost would: Esc, the pause key, and any button that sounds like a way out."""
    player.app.input.release_all()
    for attempt in range(30):
        player.wait(2)
        ids = list(player.app.ui.controls)
        if "quick_match" in ids:
            return
        if way := next((way for way in WAYS_OUT if way in ids), None):
            player.click(way)
        elif attempt % 2:
            player.tap("ESCAPE")
        else:  # random presses in the settings may have taken Pause off Esc
            for name in player.app.input.keys.pause[:1]:
                player.app.input.press(name)
                player.app.input.release(name)
    raise AssertionError(f"stuck on {type(player.screen).__name__}, which shows {ids}")


@pytest.mark.parametrize("seed", range(length(1, 13)))
def test_random_input_breaks_nothing_and_there_is_always_a_way_out(fenced, seed):
    """At full length, 13 seeds of 9 bouts of 20 s make 39 minutes."""
    player, dice = fenced, random.Random(seed)
    player.app.go_home()
    for start in STARTS:
        find_the_way_home(player)
        player.click(start)
        frames = 0
        while frames < length(60, BOUT * 60):
            frames += act(player, dice)
    find_the_way_home(player)


def test_there_is_a_way_out_of_a_match_when_esc_does_not_pause(fenced):
    fenced.app.change_settings(lambda old: structs.replace(old, keys=structs.replace(old.keys, pause=("P",))))
    fenced.play()
    find_the_way_home(fenced)
    assert fenced.sees("Quick match")


def test_match_after_match_leaves_nothing_behind(player):
    import pyglet

    from game.engine import Observer
    from game.scenes.match.screen import MatchScreen

    def show_a_frame():
        player.wait(1)
        player.window.flip()  # or the renderer's queue grows, and keeps the textures of matches gone by

    def census(seed):
        session = Session(Setup.load(Options(seed=seed, players=("bot:1", "bot:2"), worms=length(1, 2))))
        screen = player.open(MatchScreen(player.app, session))
        while not session.match.is_over and session.match.tick_count < length(300, 10**6):
            for _ in range(60):
                screen.tick()
            show_a_frame()
        for _ in range(length(1, 100)):
            show_a_frame()
        del session, screen
        player.app.engine.close()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # as the real loop does, for ended sounds
        gc.collect()
        player.window.ctx.gc()
        stats, objects = player.window.ctx.stats, gc.get_objects()
        made = [
            made - freed for made, freed in (stats.texture, stats.buffer, stats.framebuffer, stats.program)
        ]
        return made, len(Observer._unscoped), sum(type(thing) is Match for thing in objects), len(objects)

    counts, memory = [], []
    for seed in range(length(3, 50)):
        counts.append(census(seed))
        if (status := Path("/proc/self/statm")).exists():
            memory.append(int(status.read_text().split()[1]) * 4096 >> 20)
    print("MB after each match:", memory)
    assert counts[-1][:3] == counts[1][:3]
    assert counts[-1][3] < counts[len(counts) // 2][3] * 1.02
    if len(memory) > 10:  # only the full run is long enough for it to level off
        assert max(memory[-10:]) <= max(memory[:-10]) + 10

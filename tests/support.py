"""Small worlds to test the rules in, and the game's commands run as a user would run them."""

import os
import random
import shutil
import subprocess
import sys

import msgspec
import numpy as np
import pytest

from game.play import Options
from game.play.simulate import simulate
from game.rules import IDLE, Command, Lineup, Match, Phase, load_scheme, pick_teams
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm
from game.rules.scheme_files import WholeScheme
from game.storage import assets
from game.storage.files import merged
from game.terrain import Layout, Map
from game.terrain.land.map import clear_picture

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
    return msgspec.convert(merged(start, tables), WholeScheme)


QUIET = scheme_with()


def flat(width=1600, height=600):
    mask = np.zeros((height, width), dtype=bool)
    mask[GROUND:] = True
    return mask


def wall(left=500, right=560, top=150):
    mask = flat()
    mask[top:, left:right] = True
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


def sitting(*mask, **world):
    """An arena whose Sivas keep still."""
    match = arena(*mask, **world)
    for siva in match.all(Siva):
        siva.enter(State.WATCH)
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
    raise AssertionError(f"still waiting after {most} ticks, in phase {match.turns.phase}")


def finish_turn(match):
    turn = match.turns.turn
    return run_until(match, lambda: match.turns.turn > turn or match.is_over)


def fire(match, weapon, aim=0, charge=1, **more):
    run(match, 2, Command(weapon=weapon, aim=aim, **more))
    return run(match, charge, Command(fire=True)) + run(match, 1)


def detonate(match, x, y, weapon="bazooka"):
    """Set off a weapon of the team whose turn it is, and end that turn's control."""
    shot = match.spawn(Shot(x=x, y=y, weapon=weapon, team=match.turns.team, fuse=1))
    events = run(match, 2, Command(weapon="skip"))
    assert not shot.active
    if match.turns.phase is Phase.PLAY:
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


def cast():
    from game.view.cast import Cast

    return Cast((), SCHEME.weapon_names, msgspec.to_builtins(SCHEME))


def forget_packs():
    """As a new run of the game would have."""
    assets._carried[:] = {}, {}
    assets.refresh()


def example_pack(folder, files=None):
    """A copy of the example, with these files added or replaced."""
    shutil.copytree(assets.shipped("packs") / "example", folder)
    for name, content in (files or {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder

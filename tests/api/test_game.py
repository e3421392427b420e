"""game.api, as its manual has it."""

import copy
import dataclasses
import math
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.api import Command, Game, GameError
from game.recording import read_recording
from game.recording.verify import verify

ROOT = Path(__file__).parents[2]
EXAMPLES = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL
)


def duel(opponent="dummy", **more):
    return Game(**{"map": "island", "seed": 7, "teams": ["human", opponent], "worms": 2, "sivas": 0} | more)


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_runs_elsewhere_and_without_arcade(tmp_path, code):
    if code.startswith("def play"):
        (tmp_path / "mybot.py").write_text(code)
        code = 'from game.api import Game\ng = Game(seed=1, teams=["mybot.py", "human"])\ng.wait()\n'
        code += 'assert g._match.history[0].weapon == "bazooka"'
    (tmp_path / "example.py").write_text(f'{code}\nimport sys\nassert "arcade" not in sys.modules')
    ran = subprocess.run([sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_an_observation_cannot_be_changed_and_does_not_change():
    game = duel()
    seen = game.observe()
    land, me = seen.land.copy(), seen.active
    assert (seen.land[me.y + 1, me.x - 5 : me.x + 6].any(), seen.land[me.y - 5, me.x]) == (True, False)
    assert (seen.ammo["bazooka"], [worm.team for worm in seen.enemies]) == (math.inf, [1, 1])
    with pytest.raises(ValueError, match="WRITEABLE"):
        seen.land.setflags(write=True)
    with pytest.raises(dataclasses.FrozenInstanceError):
        me.health = 1
    game.fire("bazooka", -60, 0.2)
    assert (seen.land == land).all()
    assert game.observe().land.sum() < land.sum()


@pytest.mark.parametrize("seed", range(3))
def test_a_tried_shot_does_what_the_real_one_then_does_and_leaves_no_trace(seed):
    game = duel(seed=seed)
    before, start = game._match.hash(), {worm.id: worm.health for worm in game.observe().worms}
    shots = [
        ("grenade", np.int64(angle), np.float32(power)) for angle in range(0, 181, 20) for power in (0.2, 0.7)
    ]
    outcome, shot = max(
        ((game.try_shot(*shot), shot) for shot in shots), key=lambda o: sum(o[0].damage.values())
    )
    assert outcome.damage
    assert game._match.hash() == before
    game.fire(*shot)
    left = {worm.id: worm.health for worm in game.observe().worms}
    assert {
        id: health - left.get(id, 0) for id, health in start.items() if health != left.get(id)
    } == outcome.damage


@pytest.mark.parametrize(("angle", "way"), [(0, (1, 0)), (90, (0, -1)), (180, (-1, 0)), (-135, (-1, 1))])
def test_angles_go_anticlockwise_from_the_right(angle, way):
    game = duel(rules={"physics": {"wind": 0}})
    game.fire("bazooka", angle, 0.3)
    replay = duel(rules={"physics": {"wind": 0}})
    me = replay.observe().active
    for command in game._commands:
        replay.step(command)
        if (seen := replay.observe()).shots:
            break
    assert tuple(np.sign(np.round([seen.shots[0].vx / 100, seen.shots[0].vy / 100]))) == way
    assert seen.shots[0].team == me.team


def test_a_walk_ends_on_its_pixel_or_says_that_it_did_not():
    game = duel()
    x = game.observe().active.x + 45
    assert (game.walk_to(np.int32(x)), game.observe().active.x) == (True, x)
    assert not game.walk_to(-500)


@pytest.mark.parametrize("ticks", [0, 40])
def test_a_copy_plays_on_as_the_game_does_even_from_the_middle_of_a_bots_turn(tmp_path, ticks):
    game = duel(teams=["bot:3", "human"], sivas=4)
    for _ in range(ticks):
        game.step()
    twin = copy.deepcopy(game)
    twin.fire("bazooka", 30, 0.5)
    assert game.observe().tick == ticks
    game.fire("bazooka", 30, 0.5)
    assert twin._match.hash() == game._match.hash() == twin.copy()._match.hash()
    assert verify(read_recording(twin.save(tmp_path / "m.siva"))) == game._match.hash()


def test_the_picture_shows_a_crater_and_the_worms():
    game = duel()
    me, before = game.observe().active, np.asarray(game.picture())
    game.fire("bazooka", -60, 0.2)
    changed = (np.asarray(game.picture()) != before).any(axis=2)
    assert (changed.shape, changed[me.y + 15, me.x + 8]) == (game.observe().land.shape, True)
    assert game._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda game: game.fire("bazoka"), ValueError, "Did you mean 'bazooka'"),
        (lambda game: game.step(Command(weapon="bazoka")), ValueError, "Did you mean 'bazooka'"),
        (lambda game: game.fire("bazooka", 45, 70), ValueError, "power must be from 0 to 1"),
        (lambda game: game.fire("bazooka", "45"), TypeError, "angle must be a number"),
        (lambda game: game.fire("bazooka", math.nan), ValueError, "angle must be a finite"),
        (lambda game: game.try_shot("grenade", fuse=2.5), ValueError, "whole number"),
        (lambda game: game.fire("teleport"), ValueError, "needs a target"),
        (lambda game: game.fire("teleport", target=5), TypeError, r"must be \(x, y\)"),
        (lambda game: game.fire("meteors"), ValueError, "None left"),
        (lambda game: game.step({"walk": 1}), TypeError, "takes a Command"),
        (lambda _: duel(teams="human,bot:3"), ValueError, "a list"),
        (lambda _: duel(worms=0), ValueError, "worms must be from 1 to 8"),
        (lambda _: duel("bot:9"), GameError, "bot:9"),
        (lambda _: duel("nowhere.py"), GameError, "nowhere.py"),
        (lambda _: duel(teams=["dummy", "dummy"]).skip(), ValueError, "No team is yours"),
    ],
)
def test_a_mistake_says_what_is_wrong(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(duel())


def test_a_move_is_played_to_its_end_and_skip_always_passes():
    game = duel(rules={"every_weapon": {"ammo": "unlimited", "delay": np.int64(0)}})
    for weapon, angle in (("shotgun", 90), ("jetpack", 0)):
        game.fire(weapon, angle)
        turn = game.observe().round
        game.skip()
        assert game.observe().round == turn + 1
    assert game._match.turns.inventories[0].fired == 2
    with pytest.raises(ValueError, match="Nobody is in reach"):
        game.fire("bat")
    assert game.try_shot("bat").damage == {}
    game.fire("drill")
    assert game.observe().round == turn + 2


def test_a_draft_is_played_by_firing_what_one_wants():
    game = duel(rules={"match": {"draft": 1}})
    seen = copy.deepcopy(game.observe())
    wanted = next(key for key in reversed(seen.weapons) if key not in seen.ammo)
    game.fire(wanted)
    after = game.observe()
    assert (seen.task, after.task, after.ammo[wanted], after.tick < 600) == ("draft", "", 1, True)

"""Every action has a sound."""

import ast
from pathlib import Path

import pytest

from game.rules import IDLE, Command, EventKind, Phase
from game.rules.actors.mine import Mine
from game.storage.files import ASSETS

from support import SCHEME, arena, cast, run, scheme_with

ROOT = Path(__file__).resolve().parents[3]
NAMES = {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


def first_arguments(folder, *callees):
    """The strings that the source passes first to functions of these names, on either side of an `if`."""

    def strings(node):
        if isinstance(node, ast.IfExp):
            return strings(node.body) | strings(node.orelse)
        return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()

    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).endswith(callees):
                found |= strings(node.args[0])
    return found


@pytest.fixture
def cues(window):
    from game.view.audio import cues

    return cues


def test_every_kind_of_event_and_every_weapon_has_a_sound(cues):
    assert set(EventKind) - {*cues.EVENTS, *cues.BY_WEAPON} == set()
    assert {*cues.EVENTS.values(), *(weapon.sound for weapon in SCHEME.weapons.values())} - NAMES == set()


def test_every_sound_that_a_screen_or_a_cue_names_exists():
    named = first_arguments("game", "speaker.play", ".sound", "Cue")
    assert named > {"click", "select", "charge"}
    assert named - NAMES == set()


def heard(cues, match, *commands):
    """Play a tick for each command."""
    frame, sounds = match.frame(), []
    for command in commands:
        match.step(command)
        before, frame = frame, match.frame()
        sounds += [cue.sound for cue in cues.cues(frame, before, cast())]
    return sounds


FIRE = [IDLE, IDLE, *[Command(fire=True)] * 14, IDLE]


@pytest.mark.parametrize("key", SCHEME.arsenal)
def test_using_a_weapon_or_a_tool_is_heard(cues, key):
    match, weapon = arena(worms=((200, 500), (220,)), sivas=[("shiba", 560)]), SCHEME.weapons[key]
    target = {"collar": (560, 390), "swap": (500, 390)}.get(key, (330, 250))
    run(match, 2, Command(weapon=key, aim=-450 if key == "rope" else 450))
    leap = [Command(jump=True), *[IDLE] * 20] if key == "parachute" else []
    assert weapon.sound in heard(cues, match, *leap, Command(target=target), *FIRE)


@pytest.mark.parametrize(
    ("sound", "commands"),
    [
        ("step", [Command(walk=1)] * 40),
        ("equip", [Command(weapon="grenade")]),
        ("click", [Command(weapon="grenade"), Command(fuse=5)]),
        ("aim", [Command(aim=10 * tick) for tick in range(8)]),
        ("mark", [Command(weapon="homing"), Command(target=(900, 300))]),
        ("charge", FIRE),
        ("tick", [Command(weapon="grenade"), *FIRE, *[IDLE] * 70]),
        ("stow", [Command(weapon="jetpack"), *FIRE, *FIRE]),
    ],
)
def test_what_makes_no_event_is_heard_too(cues, sound, commands):
    match = arena()
    assert heard(cues, match, *[IDLE] * 60) == []
    assert sound in heard(cues, match, *commands)


def test_the_last_seconds_tick_and_then_time_runs_out_and_a_crate_floats_down(cues):
    match = arena(scheme=scheme_with(match={"turn_time": 7}, crate={"chance": 100}))
    sounds = heard(cues, match, Command(ready=True), *[IDLE] * 600)
    assert match.turns.phase is Phase.READY
    assert sounds == [*["tick"] * 5, "timeout", "pickup", "turn", "chute"]  # a gift for playing last


def test_a_mine_beeps_until_it_goes_off(cues):
    sounds = heard(cues, arena(things=[Mine(x=260)]), *[Command(walk=1)] * 300)
    assert sounds[: sounds.index("blast")].count("beep") > 2

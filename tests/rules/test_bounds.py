"""Whatever the scheme or the map, a tick's work is bounded, a match ends, and a use is not thrown away."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play import Options, Session, Setup
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.rules import IDLE, Command, Phase
from game.rules.actors.crate import Crate
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.setup.supplies import maybe_drop_crate
from game.terrain.painting.preview import preview, thumbnail

from support import GROUND, arena, fire, flat, kinds, map_of, run, run_until, scheme_with, sitting


def chain(effect):
    """Every worm dies at once, into 192 pieces of eight effects each."""
    changes = {
        "match": {"sudden_death": "poison", "sudden_death_round": 0, "poison": 1000},
        "worm": {"last_blast": [{"type": "fragments", "weapon": "bomblet", "count": 64, "speed": 100}] * 3},
        "weapons": {"bomblet": {"travel": {"fuse": 0.1}, "effects": [effect] * 8}},
    }
    return Session(
        Setup.load(Options(seed=1, players=("dummy",) * 2, sivas=0, changes=changes), map_of(flat()))
    )


@pytest.mark.parametrize(
    "effect",
    [
        {"type": "dirt", "radius": 300},
        {"type": "blast", "crater": 300, "reach": 5000, "damage": 1000, "push": 1500},
        {"type": "dig", "crater": 5},
    ],
    ids=lambda effect: effect["type"],
)
def test_a_chain_reaction_is_spread_over_ticks(effect):
    session, most_shots, most_edits, most_area = chain(effect), 0, 0, 0
    while not session.match.is_over and session.match.tick_count < 220:
        session.step()
        most_shots = max(most_shots, len(session.match.all(Shot)))
        most_edits = max(most_edits, len(session.frame.edits))
        most_area = max(most_area, sum(edit.area for edit in session.frame.edits))
    assert (most_shots, 8 <= most_edits < 1000, most_area < 10_000_000) == (600, True, True)


def test_a_chain_reaction_is_recorded_whole(tmp_path):
    session = chain({"type": "dig", "crater": 5})
    recorder = session.record(RecordingFile(tmp_path / "m.siva", pytest.fail))
    while not session.match.is_over:
        session.step()
    assert verify(recorder.recording) == session.match.hash()


@settings(max_examples=6)
@given(kind=st.sampled_from(["poison", "flood", "last_gasp"]), health=st.sampled_from([100, 5000]))
def test_sudden_death_ends_a_match_in_which_every_turn_heals(kind, health):
    changes = {
        "match": {"sudden_death": kind, "sudden_death_round": 0, "poison": 1, "flood": 1},
        "crate": {"chance": 100, "health_share": 100, "health": 1000, "reach": 300, "most": 64},
        "worm": {"health": health},
    }
    options = Options(seed=1, players=("dummy",) * 2, worms=1, sivas=0, changes=changes)
    session = Session(Setup.load(options, map_of(flat(500, 1500))))
    while not session.match.is_over:
        session.step()
        assert session.match.turns.round < 35


ROCK = {"rock": flat()}
USELESS = {
    "all_land": ("girder", {}, (200, GROUND + 100)),
    "no_room": ("teleport", {}, (1400, GROUND - 14)),
    "here_already": ("teleport", {}, (200, GROUND - 14)),
    "unheard": ("whistle", {"sivas": [("shiba", 900)]}, None),
    "out_of_reach": ("bat", {}, None),
    "too_hard": ("drill", ROCK, None),
    "off_the_map": ("air_strike", {}, (-100, 300)),
}


@pytest.mark.parametrize(("weapon", "world", "target"), USELESS.values(), ids=USELESS)
def test_a_use_that_can_do_nothing_is_refused_for_free(weapon, world, target):
    match = sitting(**world)
    ammo = dict(match.turns.inventory.ammo)
    events = fire(match, weapon, charge=15, target=target) + run(match, 300)
    assert (match.turns.inventory.ammo, match.turns.turn, match.turns.phase) == (ammo, 1, Phase.PLAY)
    assert "fire" not in kinds(events)


@pytest.mark.parametrize("weapon", ["sniper", "homing"])
def test_a_weapon_that_promises_any_distance_crosses_the_widest_map(weapon):
    match = arena(flat(16_384), worms=((30,), (16_350,)))
    enemy = match.all(Worm)[1]
    fire(match, weapon, aim=0 if weapon == "sniper" else 600, charge=40, target=tuple(enemy.position))
    run_until(match, lambda: not match.all(Shot))
    assert enemy.wounds > 40


def test_harm_that_sivas_do_to_their_own_provoker_is_booked_apart():
    match = sitting(sivas=[("shiba", 330)])
    fire(match, "whistle", charge=15)
    run_until(match, lambda: match.history, IDLE)
    assert (match.history[0].own_siva_damage, match.history[0].enemy_damage) == (35, 0)


def box(lid):
    mask = np.zeros((696, 1920), dtype=bool)
    mask[lid:, 3:-3] = True
    mask[lid + 12 : -16, 15:-15] = mask[-3:] = False
    mask[455:470, 200:700] = True
    mask[: lid + 12, 1500:1700] &= lid != 40  # a hatch
    return map_of(mask)


def test_two_open_decks_are_no_box():
    mask = np.zeros((900, 1600), dtype=bool)
    mask[100:130, 50:-50] = mask[800:830, 50:-50] = True
    match = Session(Setup.load(Options(seed=1, worms=8), map_of(mask))).match
    assert {worm.y for worm in match.all(Worm)} == {99, 799}


@pytest.mark.parametrize("lid", [3, 40, 300])
def test_in_a_boxed_arena_worms_and_crates_start_inside_and_use_its_floor(lid):
    for seed in range(3):
        match = Session(Setup.load(Options(seed=seed, worms=8), box(lid))).match
        match.scheme = scheme_with(crate={"chance": 100, "most": 20})
        for _ in range(20):
            maybe_drop_crate(match)
        assert {worm.y for worm in match.all(Worm)} == {454, 679}
        assert min(crate.y for crate in match.all(Crate, arriving=True)) > lid


def test_one_pixel_of_land_in_the_top_row_makes_no_cave():
    mask = flat()
    mask[0, 5] = True
    for picture in (lambda land: preview(land, (160, 60)), lambda land: thumbnail(land, (160, 60))):
        assert picture(map_of(mask)).getpixel((80, 2)) == picture(map_of(flat())).getpixel((80, 2))


def test_a_bullet_that_misses_does_not_hold_up_the_turn():
    match = arena()
    fire(match, "sniper", aim=450)
    run(match, 45, Command())
    assert not match.all(Shot)

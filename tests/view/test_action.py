"""Worms and Sivas react, blows land, and the camera follows."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from game.recording import read_recording
from game.rules import Command, Event, Reason, Thing
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.view.cast import Cast
from game.view.gl import sprites
from game.view.world.effects import VisualEffects
from game.view.world.quips import occasions

from support import GROUND, arena, flat


def fire(stage, weapon="bazooka", aim=450, charge=50):
    stage.step(2, Command(weapon=weapon, aim=aim))
    stage.step(charge, Command(fire=True))
    stage.step()


def shell(stage):
    return next((thing for thing in stage.view.frame.things if thing.kind == "shot"), None)


def body_at(stage, x, kind="worm/"):
    return min(stage.draw().all(kind), key=lambda sprite: abs(sprite.x - stage.camera.to_page(x, 0)[0]))


def test_a_worm_and_a_siva_turn_to_watch_a_shell_go_over(stage):
    stage = stage(arena(worms=((200,), (520,)), sivas=[("shiba", 420)]))
    fire(stage, aim=600, charge=66)
    looks, dog = [], set()
    while (shot := shell(stage)) and shot.x < 750:
        worm = body_at(stage, 520)
        looks.append((worm.what, worm.more["facing"], worm.more["frame"]))
        dog.update((siva.what, siva.more["facing"]) for siva in stage.all("shiba/"))
        stage.step(4)
    assert {what for what, _, _ in looks} == {"worm/watch"}
    assert (looks[0][1], looks[-1][1]) == (-1, 1)
    assert looks[0][2] < max(frame for _, _, frame in looks) > looks[-1][2]
    assert {("shiba/look_up", -1), ("shiba/look_up", 1)} <= dog


def test_only_a_worm_near_a_live_grenade_flinches(stage):
    stage = stage(arena(worms=((200,), (500, 800))))
    stage.match.spawn(Shot(x=560, y=GROUND - 2, weapon="grenade", fuse=180))
    stage.step(60)
    assert (body_at(stage, 500).what, body_at(stage, 800).what) == ("worm/flinch", "worm/idle")
    stage.step(90)
    assert body_at(stage, 500).what == "worm/brace"


def test_a_calm_siva_sits_sniffs_and_runs(stage):
    stage, seen = stage(arena(worms=((700,), (900,)), sivas=[("shiba", 600), ("shiba", 1000)])), set()
    for _ in range(40):
        stage.step(30)
        seen.update(sprite.what for sprite in stage.draw().all("shiba/"))
    assert {"shiba/idle", "shiba/sniff", "shiba/run"} <= seen


@pytest.mark.parametrize(("health", "slows"), [(100, False), (10, True)])
def test_only_a_killing_blow_slows_time_and_not_for_long(stage, health, slows):
    stage = stage(arena(worms=((200,), (600,))))
    stage.match.all(Worm)[1].health = health
    stage.match.spawn(Shot(x=590, y=GROUND - 9, weapon="bazooka", fuse=1))
    paces = []
    for _ in range(30):
        stage.step()
        paces.append(stage.view.pace)
    assert (min(paces) < 0.5, paces[-1]) == (slows, 1)


def test_comfort_turns_off_the_shake_and_the_flashes(stage):
    stage = stage(arena(worms=((200,), (500,))))
    stage.match.spawn(Shot(x=480, y=GROUND - 9, weapon="bazooka", fuse=1))
    stage.step(5)
    x, y = map(round, stage.camera.to_page(480, GROUND - 9))

    def glare():
        return stage.picture()[y - 70 : y + 70, x - 70 : x + 70].min(axis=2).mean()

    bright = glare()
    assert any(stage.camera.shake)
    assert max(body_at(stage, 500).more["tint"]) > 1
    stage.view.comfort.shake = stage.view.comfort.flashes = False
    assert glare() < bright - 20
    assert not any(stage.camera.shake)
    assert max(body_at(stage, 500).more["tint"]) == 1


def test_the_camera_leads_a_shell_keeps_its_gunner_in_view_and_zooms_back(stage):
    stage = stage(arena(flat(4000), worms=((1000,), (3900,))), flat(4000))
    fire(stage, charge=88)
    zooms = []
    while shot := shell(stage):
        view = stage.draw(3 / 60).camera.in_view
        assert view.x < shot.x < view.right - 200
        assert view.contains(1000, GROUND) or shot.x > 1800
        zooms.append(stage.camera.zoom)
        stage.step(3)
    assert zooms == sorted(zooms, reverse=True)
    assert zooms[-1] < 0.8
    while stage.match.turns.turn == 1:
        stage.step()
    for _ in range(30):
        stage.draw(0.1)
    assert stage.camera.scale == 1


def test_the_camera_keeps_still_under_the_mouse(stage):
    stage = stage(arena(flat(4000), worms=((1000,), (3900,))), flat(4000))
    camera = stage.camera
    fire(stage, charge=88)
    stage.step(40)
    held = camera.transform
    for _ in range(10):
        camera.hold()
        assert stage.draw(0.1).camera.transform == held
    for _ in range(10):
        stage.draw(0.1)
    assert camera.transform != held
    camera.zoom_by(1.1)
    chosen = camera.zoom
    assert stage.draw(0.1).camera.zoom == chosen


def test_the_ghost_of_a_shot_shows_on_its_teams_next_turn_only(stage):
    stage = stage(arena(worms=((200,), (1400,))))
    fire(stage, charge=40)
    while shot := shell(stage):
        last = shot
        stage.step()
    while stage.match.turns.turn == 1:
        stage.step()
    assert not stage.draw().all("ui/miss")
    stage.step(2, Command(weapon="skip"))
    while stage.match.turns.turn == 2:
        stage.step(1, Command(fire=stage.match.tick_count % 2 == 0))
    (cross,) = stage.draw().all("ui/miss")
    assert math.dist(stage.camera.to_world(cross.x, cross.y), (last.x, last.y)) < 1


def test_a_moment_that_is_watched_again_has_the_same_words_and_no_line_repeats_in_ten_turns(bot_match):
    recording = read_recording(bot_match)
    frames = [recording.frame(tick) for tick in range(recording.ticks + 1)]
    effects = VisualEffects(Cast.of(recording.header.lineup, recording.scheme), lambda x, y: None)
    heard = {frame.tick: quip for frame in frames if (quip := effects.observe(frame))}
    effects.clear()
    half = len(frames) // 2
    again = {frame.tick: quip for frame in frames[half:] + frames[:half] if (quip := effects.observe(frame))}
    assert (again, len(heard) > 3) == (heard, True)
    for one, other in combinations(heard.values(), 2):
        assert one.words != other.words or frames[other.tick].hud.turn - frames[one.tick].hud.turn > 10


def test_a_worm_that_hits_itself_says_so_in_a_bubble(stage):
    stage = stage(arena())
    fire(stage, aim=-900, charge=3)
    while not any(event.kind == "hurt" for event in stage.view.frame.events):
        stage.step()
    stage.step(10)
    assert set(occasions()["own_goal"].lines) & set(stage.draw().words)


def test_any_frame_that_a_file_may_hold_can_be_drawn(stage):
    stage = stage(arena())
    start = stage.view.frame
    names = sorted(
        {part for name in sprites.animations() for part in name.split("/")} | {"", "next", "smoke"}
    )
    word, number = st.sampled_from(names), st.sampled_from([-5000, -1, 0, 1, 2, 9, 300, 5000])
    kinds = st.sampled_from(["worm", "siva", "shot", "object", "grave"])
    things = st.builds(Thing, number, kinds, word, word, *[number] * 10)
    happenings = st.sampled_from(
        ["blast", "splash", "hurt", "death", "turn", "bark", "over", "score", "fire", "highlight", "plane"]
    )
    events = st.builds(Event, happenings, *[number] * 5, word, word, st.none() | st.sampled_from(Reason))

    @given(st.lists(things, max_size=6), st.lists(events, max_size=4), number, number)
    def draw(things, events, worm, team):
        hud = structs.replace(start.hud, worm=worm, next_worm=team, team=team)
        tick = stage.view.frame.tick + 1
        stage.view.show(
            structs.replace(start, tick=tick, hud=hud, things=tuple(things), events=tuple(events))
        )
        assert "Wind" in stage.draw(0.1).words

    draw()


def test_a_mission_that_fits_the_screen_is_shown_whole_and_has_no_minimap(stage):
    match = arena(flat(1280), worms=((100,), (1200,)))
    first = match.frame()
    stage = stage(match, flat(1280), first=structs.replace(first, hud=structs.replace(first.hud, goal="Win")))
    whole = stage.camera.in_view
    assert (whole.x, whole.right, stage.view.minimap.rect.width) == (0, 1280, 0)
    fire(stage, aim=800, charge=88)
    stage.step(40)
    assert stage.draw(1).camera.in_view == whole

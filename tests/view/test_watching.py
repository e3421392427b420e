"""The camera shows what matters, nothing hides it, and what is said fits."""

import pytest
from msgspec import structs

from game.rules import Command, Event, Lineup, Reason, pick_teams
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.frame import Thing
from game.view.cast import Cast
from game.view.world.commentary import comment_on, topics
from game.view.world.lines import LinePicker
from game.view.world.quips import occasions, quip_in

from support import GROUND, SCHEME, arena, flat

WIDE = flat(4000)


def watch(stage, ticks, command=Command()):  # noqa: B008
    for _ in range(ticks // 3):
        stage.step(3, command)
        yield stage.draw(3 / 60).camera


@pytest.mark.parametrize("x", [1000, 3200])
def test_a_turn_opens_on_the_worm_and_its_nearest_enemy_even_behind_it(stage, x):
    camera = stage(arena(WIDE, worms=((2000,), (x, 3900))), WIDE).camera
    assert (camera.shows((2000, GROUND), 60), camera.shows((x, GROUND), 60)) == (True, True)


def test_it_follows_a_jetpack_into_the_sky(stage):
    stage = stage(arena())
    stage.step(2, Command(weapon="jetpack"))
    stage.step(1, Command(fire=True))
    worm = stage.match.all(Worm)[0]
    assert all(camera.shows(worm.position, 40) for camera in watch(stage, 300, Command(climb=1)))
    assert worm.y < -700


def test_it_stays_for_a_clusters_payoff(stage):
    stage = stage(arena(WIDE, worms=((500,), (2500,))), WIDE)
    stage.step(1, Command(weapon="skip"))
    stage.match.spawn(Shot(x=2350, y=GROUND - 9, weapon="giant_cluster", fuse=70))
    stage.step(2, Command(fire=True))
    list(watch(stage, 66))
    assert all(camera.shows((2350, GROUND)) for camera in watch(stage, 100))


def test_it_cuts_to_a_big_hit_rather_than_miss_it(stage):
    stage = stage(arena(WIDE, worms=((500,), (900, 3500))), WIDE)
    stage.match.spawn(Shot(x=3490, y=GROUND - 9, weapon="bazooka", fuse=1))
    stage.step(2)
    assert stage.draw(1 / 60).camera.shows((3500, GROUND - 16))


def test_a_kill_has_a_close_up_and_a_line_that_names_both_worms(stage):
    stage = stage(arena(worms=((200,), (900, 1400))))
    stage.match.all(Worm)[1].hurt(100)
    stage.step(2, Command(weapon="skip"))
    stage.step(1, Command(fire=True))
    while stage.match.turns.phase != "beat":
        list(watch(stage, 3))
    assert stage.camera.zoom > 1.2
    assert abs(stage.camera.x - 900) < 30
    assert "Knockout!" in stage.words
    killer, victim = map(stage.view.cast.worm_name, (1, 2))
    assert any(killer in words and victim in words for words in stage.words)


def test_a_plate_fades_while_a_worm_is_behind_it(stage):
    stage = stage(arena(flat(4000, 1200), worms=((2000,), (3900,))), flat(4000, 1200))

    def opacity():
        (wind,) = (text for text in stage.draw().texts if text.what == "Wind")
        return wind, next(
            shade for plate, shade in stage.view.see_through.plates if plate.contains(wind.x, wind.y)
        )

    wind, clear = opacity()
    before, (x, y) = stage.picture(), stage.camera.to_world(wind.x, wind.y)
    frame = stage.view.frame
    moved = structs.replace(frame.things[1], x=round(x) + 60, y=round(y) + 10)
    stage.camera.is_free = True
    stage.view.jump([structs.replace(frame, things=(frame.things[0], moved))], [], 0)
    assert (clear, opacity()[1] < 0.3) == (1, True)
    spot = round(wind.y), round(wind.x) - 6
    assert stage.picture()[spot].sum() != before[spot].sum()


def test_a_name_moves_off_a_bone(stage):
    stage = stage(arena(WIDE, worms=((2000,), (2250,))), WIDE)
    stage.camera.is_free = True
    frame = stage.view.frame
    name = frame.things[1].look
    before = next(text for text in stage.draw().texts if text.what == name and text.x > 400)
    x, y = stage.camera.to_world(before.x, before.y)
    bone = Thing(99, "object", "bone", "next", 0, round(x), round(y) + 6, team=0)
    stage.view.jump([structs.replace(frame, things=(*frame.things, bone))], [], 0)
    after = next(text for text in stage.draw().texts if text.what == name and text.x > 400)
    assert after.y < before.y - 20


def cast_with(hat):
    teams = tuple(structs.replace(team, hat=hat) for team in pick_teams(["human"] * 2, 1))
    return Cast.of(Lineup(1, teams, 0), SCHEME)


def said(events, hat="", **hud):
    """All that is said of some events, over many turns."""
    frame, cast, picker = arena().frame(), cast_with(hat), LinePicker()
    frames = (
        structs.replace(frame, events=events, hud=structs.replace(frame.hud, turn=n, **hud))
        for n in range(300)
    )
    return {quip.words for each in frames if (quip := quip_in(each, cast, picker))}


@pytest.mark.parametrize(
    ("weapon", "occasion"), [("grenade", "throw"), ("shotgun", "shoot"), ("treat", "call")]
)
def test_what_a_worm_says_as_it_fires_fits_the_weapon(weapon, occasion):
    assert said((Event("fire", weapon=weapon),)) == set(occasions()[occasion].lines)
    assert said((Event("fire", weapon="rope"),)) == set()


def test_only_a_worm_in_a_hat_speaks_of_it_and_poison_is_nobodys_blunder():
    hurt = occasions()["hurt"]
    assert said((Event("hurt", amount=30, team=1, subject=2),), "cap") == {*hurt.lines, *hurt.hat_lines}
    assert said((Event("hurt", amount=30, subject=1),), sudden_death=True, since=3) == set(hurt.lines)


@pytest.mark.parametrize("topic", sorted(set(topics()) - {"friendly_fire"}))
def test_commentary_names_a_worm_and_does_not_repeat_within_ten_turns(topic):
    frame, cast, picker, lines = arena().frame(), cast_with(""), LinePicker(), []
    event = Event(
        "highlight", amount=2, subject=1 if topic in ("backfire", "self_kill") else 2, reason=Reason(topic)
    )
    for turn in range(0, 60, 3):
        later = structs.replace(frame, events=(event,), hud=structs.replace(frame.hud, turn=turn))
        lines.append(words := comment_on(later, cast, picker).words)
        assert cast.worm_name(event.subject) in words
        assert "{" not in words
        assert words not in lines[-4:-1]

"""The HUD and the labels: what they show, and that nothing covers anything else."""

import random
from itertools import combinations

import pytest
from msgspec import structs

from game.rules import Command, Event, Thing, pick_teams
from game.terrain import Edit

from support import GROUND, arena, flat, scheme_with

SCREENS = [(800, 600), (1280, 720), (1920, 1080), (2560, 1080)]


def assert_clear(stage):
    """No plate or string on another or off the page, and the aim is drawn over them all."""
    from game.view.gl.canvas import Rect
    from game.view.gl.lettering import width_of
    from game.view.palette import PLATE

    def rect_of(text):
        size = text.more["args"][2]
        width = width_of(text.what, size)
        return Rect(text.x - width * text.more.get("align", 0.5), text.y - size * 0.4, width, size * 0.8)

    strings = [rect_of(text) for text in stage.texts]
    plates = [box.what for box in stage.boxes if box.more["args"][0] == PLATE and box.what.width > 8]
    for rects in (strings, plates):
        assert not [pair for pair in combinations(rects, 2) if pair[0].overlaps(pair[1])]
    for rect in strings + plates:
        assert stage.canvas.page.contains(rect.x, rect.y)
        assert stage.canvas.page.contains(rect.right, rect.bottom)
    assert not stage.all("ui/crosshair") or stage.sprites[-1].what == "ui/crosshair"


def assert_over_their_own(stage, things):
    from game.view.gl.lettering import width_of

    for worm in things:
        x, y = stage.camera.to_page(worm.x, worm.y)
        for name in (text for text in stage.texts if text.what == worm.look and text.more["args"][2] == 13):
            if name.y < 600 and 80 < x < 1200:  # not the HUD's "Next", nor held on the page at its edge
                assert (abs(name.x + width_of(name.what, 13) / 2 - x) < 8, name.y < y) == (True, True)


def changed(stage, *, things=(), events=(), **hud):
    frame = stage.view.frame
    hud = structs.replace(frame.hud, **hud)
    stage.view.show(
        structs.replace(frame, tick=frame.tick + 1, hud=hud, things=frame.things + things, events=events)
    )
    return stage.draw()


def test_labels_never_cover_each_other_or_the_aim(stage):
    dice = random.Random(7)
    places = [[dice.randint(500, 1100) for _ in range(3)] for _ in range(7)] + [[10, 1590]]
    stage = stage(arena(worms=places, sivas=[("shiba", 700)]))
    stage.step(60, Command(aim=0))
    start, names = stage.view.frame, set()
    for _ in range(60):
        things = [
            structs.replace(thing, y=GROUND - dice.randint(1, 160), facing=dice.choice((-1, 1)), health=60)
            for thing in start.things
        ]
        things.append(Thing(900, "shot", "grenade", "rest", x=dice.randint(500, 1100), y=GROUND - 60, fuse=2))
        hurt = dice.sample(things[:20], 3)
        events = tuple(Event("hurt", worm.x, worm.y - 16, 20, worm.team, worm.id, "worm") for worm in hurt)
        hud = structs.replace(start.hud, aim=dice.randint(-900, 900), wind=dice.randint(-100, 100))
        stage.view.jump([structs.replace(start, things=tuple(things), events=events, hud=hud)], [], 0)
        stage.camera.zoom = dice.choice((0.4, 0.8, 1, 1, 2))
        stage.camera.look_at(things[0].x, things[0].y)
        assert_clear(stage.draw())
        assert things[0].look in stage.words  # the worm in play always has its name
        assert_over_their_own(stage, things)
        assert stage.all("ui/crosshair")
        names.update(stage.words)
    assert {"−20", "2", *(thing.look for thing in start.things[:21])} <= names


@pytest.mark.parametrize("count", [2, 4, 8])
def test_the_hud_fits_every_screen_at_every_scale(stage, count):
    teams = [structs.replace(team, name="W" * 20) for team in pick_teams(["human"] * count, 8)]
    stage = stage(arena(worms=[(300 + 120 * team,) for team in range(count)]), teams=teams)
    stage.step(90)
    changed(stage, sudden_death=True, weapon="W" * 40, fuse=5, ammo=99, goal="W" * 90, turns_left=3)
    for stage.size in SCREENS:
        for stage.scale in (0.75, 1, 1.5):
            assert_clear(stage.draw())
            assert {"Wind", "Next", "Sudden death", "3 turns left"} <= set(stage.words)


def test_the_next_worm_is_named_and_tagged(stage):
    stage = stage(arena(worms=((600, 500), (800, 900))))
    (tag,) = (text for text in stage.texts if text.what == "next")
    assert tag.x == pytest.approx(stage.camera.to_page(800, 0)[0], abs=1)
    assert stage.words[stage.words.index("Next") + 1] == "Bean"


def test_real_time_has_a_long_clock_and_nothing_about_turns(stage):
    stage = stage(arena())
    assert {"Reds to play", "Blues", "Next"} <= set(stage.words)
    words = changed(stage, mode="real_time", clock=125 * 60, clock_full=300 * 60).words
    assert "2:05" in words
    assert not {"Reds to play", "Blues", "Next"} & set(words)
    assert set(changed(stage, clock=0, clock_full=0, weapon="").words) <= {"Bean", "100"}
    assert not stage.all("held/") + stage.all("ui/paw")


def test_markers_point_to_what_is_off_screen(stage):
    stage = stage(arena(flat(4000), worms=((2000,), (3900,))), flat(4000))
    changed(
        stage,
        things=(
            Thing(90, "object", "flag", "next", x=50, y=399),
            Thing(91, "object", "flag", "idle", x=99, y=399),
        ),
    )
    goal, enemy = stage.all("ui/pointer")
    assert (goal.x < 40, abs(goal.more["angle"]) > 170) == (True, True)
    assert (enemy.x > 1240, abs(enemy.more["angle"]) < 10) == (True, True)


def test_the_minimap_follows_craters_and_moves_the_camera(stage):
    stage = stage(arena())
    rect = stage.view.minimap.rect
    top = 290  # the row of the map at which the minimap starts
    spot = round(rect.y + (GROUND + 50 - top) * rect.width / 1600), round(rect.centre[0])
    before, kept = stage.picture()[spot], len(stage.canvas._atlas.regions)
    stage.view.show(structs.replace(stage.view.frame, edits=(Edit(x=800, y=GROUND + 50, radius=70),)))
    for _ in range(15):
        stage.draw()
    assert abs(stage.picture()[spot] - before).max() > 40
    assert len(stage.canvas._atlas.regions) == kept  # the new picture took the place of the old
    assert not stage.view.minimap.point_at(600, 300)
    assert stage.view.minimap.point_at(*rect.centre)
    assert stage.draw(0.1).camera.x == pytest.approx(800)


def test_the_leaders_bar_shrinks_as_it_is_hurt_whatever_the_schemes_health(stage):
    def bars():
        colour = stage.view.cast.colour(0)
        return [box.what.width for box in stage.draw().boxes if box.more["args"] == (colour, 4)]

    stage = stage(arena(worms=((200,) * 8, (1400,) * 8), scheme=scheme_with(worm={"health": 300})))
    (whole, *_), things = bars(), stage.view.frame.things
    halved = tuple(structs.replace(thing, health=150) for thing in things)
    stage.view.show(structs.replace(stage.view.frame, things=halved))
    assert bars()[0] < 0.6 * whole


def test_a_phase_that_a_recording_dates_far_ahead_still_draws(stage):
    match = arena()
    frame = match.frame()
    for phase, words in (("ready", "Reds to play"), ("charge", "A Siva is angry!")):
        angry = Thing(90, "siva", "shiba", "growl", x=300, y=399, target=1)
        first = structs.replace(
            frame, things=(*frame.things, angry), hud=structs.replace(frame.hud, phase=phase, since=1 << 24)
        )
        assert words in stage(match, first=first).words

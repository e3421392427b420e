"""A mission's speech bubbles and its boss, in the real window."""

import pytest

from game.play import Session
from game.play.missions.campaign import find_mission
from game.recording import read_recording
from game.rules.actors.boss import Boss

from support import GROUND, flat

LONG = "I am far away, and I have a very great deal to say about it. " * 3
MISSION = f"""
format = 2
name = "Talk"
map = "land.png"
goals = [{{ type = "defeat", say = "Win" }}]
layout.spawns = [{{ x = 40, y = 390, team = 1 }}]

[[teams]]

[[teams]]
player = "idle"
worms = ["Biggs"]
boss = {{ look = "mulcher", size = [190, 126], at = [1500, {GROUND - 1}] }}

[[triggers]]
when = {{ type = "start" }}
do = [{{ type = "say", who = 1, words = "Hold {{fire}}" }}, {{ type = "say", who = 2, words = "{LONG}" }}]

[[triggers]]
when = {{ type = "win" }}
do = [{{ type = "say", who = 2, words = "I yield" }}]
"""


@pytest.fixture
def talking(tmp_path):
    def start(player):
        from PIL import Image

        from game.scenes.solo import screen_for

        Image.fromarray(flat()).convert("RGB").save(tmp_path / "land.png")
        (path := tmp_path / "talk.mission.toml").write_text(MISSION)
        screen = player.open(screen_for(player.app, Session(find_mission(str(path)).set_up())))
        player.wait(4, 0.1)
        return screen

    return start


def test_the_match_stands_still_while_the_camera_visits_each_speaker(player, talking):
    screen = talking(player)
    assert player.sees("Hold Space")
    player.tap("SPACE")
    player.wait(9, 0.1)
    assert screen.view.camera.shows((1500, GROUND - 60), 0)
    lines = [(x, y) for words, x, y in player.shown if words in LONG]
    assert len(lines) > 2
    assert all(player.app.canvas.page.contains(x, y) for x, y in lines)
    assert screen.session.frame.tick == 1

    player.drag((300, 300))
    player.wait(3)
    assert (screen.hud.phase, screen.hud.shots, screen.view.speech) == ("ready", 0, None)
    assert player.sees("Biggs")
    player.tap("F2")
    player.wait(3)
    assert player.screen.session.frame.tick > 1


def test_the_last_words_come_before_the_result_and_a_replay_has_them_all(pad, talking):
    from game.scenes.replay.screen import ReplayScreen

    screen = talking(pad)
    pad.tap("ESCAPE")
    [boss] = screen.session.match.all(Boss)
    boss.hurt(boss.health)
    screen.session.match.turns.clock = 0
    pad.wait(2)
    screen.session.match.turns.clock = 0
    for _ in range(600):
        screen.tick()
    pad.wait(4, 0.1)
    assert (pad.sees("I yield"), pad.sees("Well done!")) == (True, False)
    pad.tap("ENTER")
    for _ in range(130):
        screen.tick()
    pad.wait(1)
    assert pad.sees("Well done!")

    screen.recorder.flush()
    replay = pad.open(ReplayScreen(pad.app, read_recording(screen.recording_path), pad.app.go_home))
    pad.wait(3, 0.1)
    assert pad.sees("Hold")
    pad.wait_until(lambda: pad.sees("far away"), most=40)
    assert replay.playback.tick < 10
    pad.tap("RIGHT")
    assert not pad.sees("far away")

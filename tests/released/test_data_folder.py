"""A data folder that each release wrote opens whole. Never replace these files, or the values here."""

import json
import shutil
from pathlib import Path

import pytest

from game.play import Session, Setup
from game.play.missions.campaign import find_mission
from game.play.missions.progress import progress_store
from game.play.roster import Roster
from game.recording import library, read_recording
from game.recording.file import RecordingFile
from game.rules import Command, load_scheme
from game.terrain import Placed, find_map

RELEASE = Path(__file__).with_name("0.1.0")
CHECKPOINTS = json.loads((RELEASE / "checkpoints.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def data(home):
    """It was written on another machine, under /elsewhere."""
    shutil.copytree(RELEASE / "data", home)


def last_checkpoint(name):
    recording = read_recording(library.folder() / f"{name}.siva")
    assert recording.damage == ""
    return recording, len(recording.turns) - 1


@pytest.mark.parametrize("name", CHECKPOINTS)
def test_a_checkpoint_is_restored_as_it_was(name):
    match = Session.resume(*last_checkpoint(name)).match
    frame = match.frame()
    assert {
        "turn": frame.hud.turn,
        "team": frame.hud.team,
        "wind": frame.hud.wind,
        "land": int(match.land.solid.sum()),
        "things": [[t.kind, t.look, t.pose, t.x, t.y, t.health, t.target] for t in frame.things],
        "ammo": [inventory.ammo for inventory in match.turns.inventories],
        "weapon": frame.hud.weapon,
        "score": frame.hud.score,
        "done": frame.hud.done,
    } == CHECKPOINTS[name]


@pytest.mark.parametrize("name", CHECKPOINTS)
def test_play_goes_on_from_it_into_a_recording_that_holds_both_parts(name, tmp_path):
    old, turn = last_checkpoint(name)
    session = Session.resume(old, turn)
    recorder = session.record(RecordingFile(tmp_path / "on.siva", pytest.fail, exactly=True))
    for tick in range(900):
        if not session.is_over:
            session.step(Command(ready=True, fire=tick % 90 < 30))
    recorder.close()
    new = read_recording(tmp_path / "on.siva")
    assert (new.damage, new.ticks > old.turns[turn].tick) == ("", True)
    assert new.frame(new.ticks).things == session.frame.things
    assert [new.frame(tick) for tick in range(old.turns[turn].tick)] == [
        old.frame(tick) for tick in range(old.turns[turn].tick)
    ]


def test_continue_finds_its_match_after_the_folder_has_moved(home):
    path, recording = library.unfinished()
    assert (path, recording.damage) == (home / "replays" / "2026-12-31 20.15.00.siva", "")


def test_settings(window):
    from game.scenes.settings import settings_store

    settings = settings_store(pytest.fail).load()
    assert (settings.music, settings.shake, settings.size) == (30, False, (1024, 640))
    assert (settings.keys.jump, settings.keys.backflip) == (("X",), ("Z", "MOUSE_MIDDLE"))
    assert settings.pad.fire == ("PAD_RT",)


def test_teams():
    team = Roster(pytest.fail)[0]
    assert (team.name, team.hat, team.worms[:2]) == ("시바", "top_hat", ("Zoë", "Łukasz"))


def test_progress():
    progress = progress_store(pytest.fail).load()
    assert {"moving": 3, "golf": 2, "my raid": 1}.items() <= progress.stars.items()
    assert [score.points for score in progress.scores["hunt"]] == [4200, 900]


def test_the_custom_match_starts_with_its_own_map_scheme_and_changes(window):
    from game.scenes.menu.custom_match import custom_match_store

    setup = Setup.load(custom_match_store(pytest.fail).load().options(Roster(pytest.fail)))
    assert (setup.map.name, setup.map.layout.theme, "triple" in setup.scheme.weapons) == (
        "hill",
        "snow",
        True,
    )
    assert (setup.scheme.match.turn_time, setup.scheme.match.best_of) == (20, 3)
    assert [len(team.worms) for team in setup.lineup.teams] == [3, 3, 3]
    assert Session(setup).frame.hud.turn == 1


@pytest.mark.parametrize("file", ["maps/hill.png", "zips/hill.zip"])
def test_a_map_and_its_zip(home, file):
    hill = find_map(str(home / file), 0)
    layout = hill.layout
    assert (hill.width, hill.height, layout.theme, layout.water) == (900, 400, "desert", 380)
    assert (layout.edges, len(layout.spawns), hill.rock.any()) == ("walled", 2, True)
    assert [marker.kind for marker in layout.markers if isinstance(marker, Placed)] == ["barrel", "kuro"]


def test_a_draft_comes_back_with_its_change_and_its_place(window, home):
    from game.scenes.editor.workspace import Workspace, drafts

    workspace = Workspace.recover(*drafts())
    added = workspace.document.map.solid() & ~find_map("hill", 0).solid()
    assert (int(added.sum()), bool(added[100:120, 100:200].all())) == (2000, True)
    assert (workspace.path, workspace.is_unsaved) == (home / "maps" / "hill.png", True)


def test_a_scheme_and_a_mission():
    assert "triple" in load_scheme("triple").arsenal
    mission = find_mission("raid")
    assert (mission.key, bool(Session(mission.set_up()).frame.hud.goal)) == ("my raid", True)

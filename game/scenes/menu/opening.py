"""What a file becomes when it is dropped on the title screen, or opened with the game."""

from pathlib import Path

from game.play.missions.campaign import find_mission
from game.recording import read_recording
from game.recording.blocks import SUFFIX as RECORDING_SUFFIX
from game.scenes.editor import open_editor
from game.scenes.replay.screen import ReplayScreen
from game.scenes.screen import App
from game.scenes.solo.screen import start
from game.storage.pack_names import MISSION_SUFFIX


def open_file(app: App, path: Path) -> None:
    """A recording is watched and a mission played. Anything else is taken for a map, and edited."""
    name = path.name.lower()
    if name.endswith(RECORDING_SUFFIX):
        app.open(lambda: ReplayScreen(app, read_recording(path), app.go_home))
    elif name.endswith(MISSION_SUFFIX):
        app.attempt(lambda: start(app, find_mission(str(path)), briefed=False))
    else:
        app.open(lambda: open_editor(app, str(path), None, app.go_home))

"""The map editor."""

from pathlib import Path

from game.play.setup import new_seed
from game.scenes.editor.screen import EditorScreen
from game.scenes.editor.workspace import Workspace
from game.scenes.scene import Action, App
from game.terrain.air import Rgb
from game.terrain.catalogue import locate_map, map_names
from game.terrain.generator import STYLES, generate


def open_editor(app: App, source: str | None, air: Rgb | None, leave: Action) -> EditorScreen:
    """`source` is a map, a style, or the name of a PNG that is yet to be made."""
    is_new_file = (
        source and source.lower().endswith(".png") and not Path(source).exists() and source not in map_names()
    )
    screen = EditorScreen(app, Workspace.blank(Path(source) if source and is_new_file else None), leave)
    if source in STYLES:
        screen.load(Workspace(generate(source, new_seed())))
    elif source and not is_new_file:
        screen.files.open(locate_map(source), air)
    screen.files.offer_recovery()
    return screen

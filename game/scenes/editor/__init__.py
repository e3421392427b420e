"""The map editor."""

from pathlib import Path

from game.engine import GameError
from game.engine.language import tr
from game.play.setup import new_seed
from game.scenes.editor.screen import EditorScreen
from game.scenes.editor.workspace import Workspace
from game.scenes.screen import App
from game.storage.names import as_spelt
from game.terrain.formats.air import Rgb
from game.terrain.formats.catalogue import locate_map, map_names, named_styles
from game.terrain.formats.saving import files_of, is_shipped
from game.terrain.generator import generate
from game.ui.widgets import Action


def open_editor(app: App, source: str | None, air: Rgb | None, leave: Action) -> EditorScreen:
    """`source` is a map, a style, or the name of a PNG that is yet to be made."""
    path = Path(source or "")
    if source and not path.exists():
        source = as_spelt(source, map_names())
    is_new_file = path.suffix.lower() == ".png" and not path.exists() and source not in map_names()
    # Its TOML file or its rock may belong to a picture of another kind. Then Save asks for a name.
    is_free = is_new_file and not is_shipped(path) and not any(map(Path.exists, files_of(path)))
    style = named_styles().get(source or "")
    if air and (not source or is_new_file or style):
        raise GameError(tr("--air goes with a picture to open."))
    screen = EditorScreen(app, Workspace.blank(path if is_free else None), leave)
    if style:
        screen.load(Workspace(generate(style, new_seed())))
    elif source and not is_new_file:
        screen.files.open(locate_map(source), air)
    screen.files.offer_recovery()
    return screen

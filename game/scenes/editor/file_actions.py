"""New, open, save and share, with the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PIL import Image, ImageOps

from game.engine import GameError
from game.engine.files import claiming, user_folder
from game.engine.names import check_file_name, portable
from game.play.setup import new_seed
from game.scenes.editor.browser import Browser
from game.scenes.editor.workspace import Workspace, delete_draft, drafts
from game.scenes.modal import Answers, Modal
from game.scenes.scene import Action, App
from game.terrain.air import Rgb, UnclearAirError
from game.terrain.catalogue import is_reserved, user_maps
from game.terrain.files import is_editors_own, open_map
from game.terrain.generator import STYLES, generate
from game.terrain.pictures import as_rgba
from game.terrain.saving import copy_aside, files_of, is_shipped, save_map
from game.view.canvas import Rect


class Editor(Protocol):
    workspace: Workspace

    def load(self, workspace: Workspace) -> None: ...


class FileActions:
    def __init__(self, app: App, editor: Editor, modal: Modal) -> None:
        self._app, self._editor, self._modal = app, editor, modal

    def once_safe(self, then: Action) -> None:
        """Do something that leaves this map behind, once its changes are saved or given up."""
        if self._editor.workspace.is_unsaved:
            answers: Answers = {"Save": partial(self.save, then), "Discard": then, "Cancel": None}
            self._modal.ask(f"Save the changes to {self._editor.workspace.name}?", answers)
        else:
            self._app.attempt(then)

    def browse(self, title: str, then: Callable[[Path], object]) -> None:
        def choose(path: Path) -> None:
            self._modal.close()
            self._app.attempt(lambda: then(path))

        self._modal.open(Browser(self._app.ui, title, choose, self._modal.close).draw)

    def new(self) -> None:
        load, theme = self._editor.load, self._editor.workspace.document.map.layout.theme

        def generated(style: str) -> None:
            load(Workspace(generate(style, new_seed(), theme=theme)))

        answers: Answers = {"Empty": lambda: load(Workspace.blank())}
        answers |= {style.capitalize(): partial(generated, style) for style in STYLES}
        self.once_safe(partial(self._modal.ask, "New map", answers | {"Cancel": None}))

    def choose_and_open(self) -> None:
        self.once_safe(partial(self.browse, "Open a map or a picture", self.open))

    def open(self, path: Path, air: Rgb | None = None) -> None:
        try:
            battlefield = open_map(path, air).map
        except UnclearAirError as doubt:
            if not doubt.picture:
                raise
            self._modal.open(partial(self._ask_for_sky, path, as_rgba(doubt.picture), object()))
            return
        self._editor.load(
            Workspace(battlefield, path if is_editors_own(path) and not is_shipped(path) else None)
        )

    def _ask_for_sky(self, path: Path, picture: Image.Image, key: object) -> None:
        ui = self._app.ui
        panel, scale = ui.panel(900, 640, "Click on the sky"), min(840 / picture.width, 480 / picture.height)
        rect = Rect.around(panel.centre[0], panel.y + 314, picture.width * scale, picture.height * scale)
        ui.canvas.picture(key, lambda: ImageOps.contain(picture, (1260, 720)), rect)
        if ui.button("Cancel", Rect.around(panel.centre[0], panel.bottom - 42, 200, 44)):
            self._modal.close()
        elif rect.contains(*ui.input.pointer) and ui.input.take("MOUSE_LEFT"):
            x, y = int((ui.input.pointer[0] - rect.x) / scale), int((ui.input.pointer[1] - rect.y) / scale)
            red, green, blue, _ = picture.crop((x, y, x + 1, y + 1)).tobytes()
            self._modal.close()
            self._app.attempt(lambda: self.open(path, (red, green, blue)))

    def save(self, then: Action = lambda: None) -> None:
        workspace = self._editor.workspace
        if not (path := workspace.path):
            self.save_as(then)
        elif not workspace.is_changed_outside:
            self._write(path, then)
        elif workspace.is_unsaved or not path.exists():
            answers: Answers = {
                "Save mine as…": partial(self.save_as, then),
                "Save, and keep a copy of it": partial(self._save_over_outside_change, path, then),
                "Cancel": None,
            }
            self._modal.ask(f"Another program has changed {workspace.name}", answers)
        else:
            self._modal.close()
            self.open(path)
            self._app.ui.notify(f"Another program has changed {path.name}, so it has been opened again.")

    def _save_over_outside_change(self, path: Path, then: Action) -> None:
        copy = copy_aside(path)
        self._write(path, then)
        self._app.ui.notify(f"Saved {path}. The other program's version is {copy.name}.")

    def save_as(self, then: Action = lambda: None) -> None:
        name = self._editor.workspace.name
        offered = f"my {name}" if is_reserved(name) else name
        self._modal.ask_for_name("Save in My maps as", offered, "Save", partial(self._save_named, then))

    def _save_named(self, then: Action, name: str) -> None:
        path = user_maps() / f"{check_file_name(name.removesuffix('.png'))}.png"
        if is_reserved(path.stem):
            raise GameError(f"The game has a map called {path.stem}. Choose another name.")
        if path == self._editor.workspace.path:
            self.save(then)
        elif not any(map(Path.exists, files_of(path))):
            self._write(path, then)
        elif is_editors_own(path):
            answers: Answers = {
                "Choose another name": partial(self.save_as, then),
                "Replace it": partial(self._write, path, then),
            }
            self._modal.ask(f"There is already a map called {path.stem}", answers)
        else:
            raise GameError(
                f"{path.stem} was not made in this editor, so it is left alone. Choose another name."
            )

    def _write(self, path: Path, then: Action) -> None:
        self._editor.workspace.save(path)
        self._app.ui.notify(f"Saved {path}")
        self._modal.close()
        then()

    def share(self) -> None:
        workspace = self._editor.workspace
        with claiming(user_folder("zips") / f"{portable(workspace.name, 'map')}.zip") as path:
            save_map(workspace.document.map, path)
        self._app.ui.notify(f"Wrote {path}. It opens wherever a map does.")

    def offer_recovery(self) -> None:
        if not self._modal.is_open and (found := drafts()):
            answers: Answers = {
                "Recover it": lambda: self._editor.load(Workspace.recover(found[0])),
                "Not now": None,
                "Delete it": partial(delete_draft, found[0]),
            }
            self._modal.ask("There is unsaved work from last time", answers)

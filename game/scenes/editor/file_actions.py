"""New, open, save and share, with the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PIL import Image, ImageOps

from game.engine import GameError
from game.engine.language import tr
from game.play.setup import new_seed
from game.scenes.editor.browser import Browser
from game.scenes.editor.workspace import Workspace, delete_draft, drafts
from game.scenes.screen import App
from game.storage.files import claiming, user_folder
from game.storage.names import check_file_name, portable, title_of
from game.terrain.formats.air import Rgb, UnclearAirError
from game.terrain.formats.catalogue import is_reserved, user_maps
from game.terrain.formats.opening import is_editors_own, open_map
from game.terrain.formats.pictures import as_rgba
from game.terrain.formats.saving import copy_aside, files_of, is_shipped, save_map
from game.terrain.generator import STYLES, generate
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice
from game.view.gl.canvas import Rect


class Editor(Protocol):
    workspace: Workspace

    def load(self, workspace: Workspace) -> None: ...


class FileActions:
    def __init__(self, app: App, editor: Editor, modal: Modal) -> None:
        self._app, self._editor, self._modal = app, editor, modal

    def once_safe(self, then: Action) -> None:
        """Do something that leaves this map behind, once its changes are saved or given up."""
        if self._editor.workspace.is_unsaved:
            answers = [
                Choice("save", tr("Save"), partial(self.save, then)),
                Choice("discard", tr("Discard"), then),
                Choice("cancel", tr("Cancel")),
            ]
            self._modal.ask(tr("Save the changes to {name}?", name=self._editor.workspace.name), answers)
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

        answers = [
            Choice("empty", tr("Empty"), lambda: load(Workspace.blank())),
            *(Choice(style, tr(title_of(style)), partial(generated, style)) for style in STYLES),
            Choice("cancel", tr("Cancel")),
        ]
        self.once_safe(partial(self._modal.ask, tr("New map"), answers))

    def choose_and_open(self) -> None:
        self.once_safe(partial(self.browse, tr("Open a map or a picture"), self.open))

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
        panel, scale = (
            ui.panel(900, 640, tr("Click on the sky")),
            min(840 / picture.width, 480 / picture.height),
        )
        rect = Rect.around(panel.centre[0], panel.y + 314, picture.width * scale, picture.height * scale)
        ui.canvas.picture(key, lambda: ImageOps.contain(picture, (1260, 720)), rect)
        if ui.button("cancel", tr("Cancel"), Rect.around(panel.centre[0], panel.bottom - 42, 200, 44)):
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
            save_over = partial(self._save_over_outside_change, path, then)
            answers = [
                Choice("save_as", tr("Save mine as…"), partial(self.save_as, then)),
                Choice("save_over", tr("Save, and keep a copy of it"), save_over),
                Choice("cancel", tr("Cancel")),
            ]
            self._modal.ask(tr("Another program has changed {name}", name=workspace.name), answers)
        else:
            self._modal.close()
            self.open(path)
            self._app.ui.notify(
                tr("Another program has changed {name}, so it has been opened again.", name=path.name)
            )

    def _save_over_outside_change(self, path: Path, then: Action) -> None:
        copy = copy_aside(path)
        self._write(path, then)
        self._app.ui.notify(
            tr("Saved {path}. The other program's version is {name}.", path=path, name=copy.name)
        )

    def save_as(self, then: Action = lambda: None) -> None:
        name = self._editor.workspace.name
        offered = f"my {name}" if is_reserved(name) else name
        self._modal.ask_for_name(
            tr("Save in My maps as"), offered, tr("Save"), partial(self._save_named, then)
        )

    def _save_named(self, then: Action, name: str) -> None:
        path = user_maps() / f"{check_file_name(name.removesuffix('.png'))}.png"
        if is_reserved(path.stem):
            raise GameError(tr("The game has a map called {name}. Choose another name.", name=path.stem))
        if path == self._editor.workspace.path:
            self.save(then)
        elif not any(map(Path.exists, files_of(path))):
            self._write(path, then)
        elif is_editors_own(path):
            answers = [
                Choice("choose_another_name", tr("Choose another name"), partial(self.save_as, then)),
                Choice("replace_it", tr("Replace it"), partial(self._write, path, then)),
            ]
            self._modal.ask(tr("There is already a map called {name}", name=path.stem), answers)
        else:
            raise GameError(
                tr(
                    "{name} was not made in this editor, so it is left alone. Choose another name.",
                    name=path.stem,
                )
            )

    def _write(self, path: Path, then: Action) -> None:
        self._editor.workspace.save(path)
        self._app.ui.notify(tr("Saved {path}", path=path))
        self._modal.close()
        then()

    def share(self) -> None:
        workspace = self._editor.workspace
        with claiming(user_folder("zips") / f"{portable(workspace.name, 'map')}.zip") as path:
            save_map(workspace.document.map, path)
        self._app.ui.notify(tr("Wrote {path}. It opens wherever a map does.", path=path))

    def offer_recovery(self) -> None:
        if not self._modal.is_open and (found := drafts()):
            answers = [
                Choice(
                    "recover_it", tr("Recover it"), lambda: self._editor.load(Workspace.recover(found[0]))
                ),
                Choice("not_now", tr("Not now")),
                Choice("delete_it", tr("Delete it"), partial(delete_draft, found[0])),
            ]
            self._modal.ask(tr("There is unsaved work from last time"), answers)

"""New, open, save and share, with the questions that keep work from being lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

import tomlkit
from PIL import Image

from game.engine import GameError
from game.engine.language import tr
from game.play.missions.campaign import SUFFIX, find_mission
from game.play.missions.draft import MissionDraft
from game.play.missions.pairing import mission_of, picture_of
from game.play.packs import gathering
from game.play.setup import new_seed
from game.scenes.editor.browser import Browser
from game.scenes.editor.importer import Importer
from game.scenes.editor.workspace import Workspace, delete_draft, drafts
from game.scenes.screen import App
from game.storage.files import claiming, user_folder
from game.storage.names import check_file_name, portable, printable, title_of
from game.terrain import Map
from game.terrain.formats.air import Keying, Rgb, UnclearAirError
from game.terrain.formats.catalogue import is_reserved, user_maps
from game.terrain.formats.opening import ROCK_SUFFIX, is_editors_own, open_map
from game.terrain.formats.pictures import SUFFIXES, read_picture
from game.terrain.formats.saving import copy_aside, files_of, is_shipped, save_map
from game.terrain.generator import STYLES, generate
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice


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

    def choose_and_import(self) -> None:
        choose = partial(self.open, shows_choices=True)
        self.once_safe(partial(self.browse, tr("Import a picture"), choose))

    def open(self, path: Path, air: Rgb | None = None, *, shows_choices: bool = False) -> None:
        """A picture whose air is a colour, and is not given, is first shown as it would come out."""
        if path.name.lower().endswith(SUFFIX):
            self._editor.load(_workspace_of_mission(path))
            return
        try:
            battlefield, _, keying = open_map(path, air)
        except UnclearAirError as doubt:
            if not doubt.picture:
                raise
            self._import(path, doubt.picture, Keying())
            return
        if _is_writable(path):
            self._editor.load(Workspace(battlefield, path, self._mission_of(path)))
        elif _is_picture(path) and (shows_choices or (keying and not air)):
            self._import(path, read_picture(path), keying)
        else:
            theirs = self._mission_of(path)
            self._editor.load(Workspace(battlefield, None, theirs and MissionDraft(theirs.text)))

    def _mission_of(self, picture: Path) -> MissionDraft | None:
        """A mission that cannot be read does not keep its map shut."""
        try:
            file = mission_of(picture)
            return MissionDraft.open(file) if file else None
        except GameError as error:
            self._app.ui.warn(str(error))
            return None

    def _import(self, path: Path, picture: Image.Image, keying: Keying | None) -> None:
        def accept(battlefield: Map) -> None:
            self._editor.load(Workspace(battlefield))
            self._modal.close()

        self._modal.open(Importer(self._app.ui, path, picture, keying, accept, self._modal.close).draw)

    def save(self, then: Action = lambda: None) -> None:
        workspace = self._editor.workspace
        if not (path := workspace.path):
            self.save_as(then)
        elif workspace.is_out_of_missions_reach:
            self.save_as(then)
            self._app.ui.notify(tr("A mission needs its map in My maps, under a name of its own."))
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
            mission = workspace.mission_path
            self.open(mission if mission and mission.exists() else path)
            self._app.ui.notify(
                tr("Another program has changed {name}, so it has been opened again.", name=workspace.name)
            )

    def _save_over_outside_change(self, path: Path, then: Action) -> None:
        self._write(path, then, copy_aside(path) if self._editor.workspace.is_map_changed_outside else None)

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

    def _write(self, path: Path, then: Action, map_copy: Path | None = None) -> None:
        workspace = self._editor.workspace
        copies = ", ".join(copy.name for copy in (map_copy, workspace.save(path)) if copy)
        if copies:
            words = tr("Saved {path}. The other version is kept as {name}.", path=path, name=copies)
        elif workspace.mission:
            words = tr("Saved {path} and its mission, which Single player lists under Your own.", path=path)
        else:
            words = tr("Saved {path}", path=path)
        self._app.ui.notify(words)
        self._modal.close()
        then()

    def share(self) -> None:
        workspace = self._editor.workspace
        if workspace.mission and (workspace.is_unsaved or not workspace.mission_path):
            self.save(self._write_zip)
        else:
            self._write_zip()

    def _write_zip(self) -> None:
        workspace = self._editor.workspace
        battlefield, mission = workspace.document.map, workspace.mission_path
        with claiming(user_folder("zips") / f"{portable(workspace.name, 'map')}.zip") as path:
            if gathering.needs_a_pack(battlefield, mission):
                gathering.share(battlefield, workspace.name, battlefield.layout.author, mission, path)
                words = tr("Wrote the pack {path}. A friend drops it on the game's window.", path=path)
            else:
                save_map(battlefield, path)
                words = tr("Wrote {path}. It opens wherever a map does.", path=path)
        self._app.ui.notify(words)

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


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.lower().endswith(ROCK_SUFFIX) and path.is_file()


def _is_writable(path: Path) -> bool:
    return is_editors_own(path) and not is_shipped(path)


def _workspace_of_mission(path: Path) -> Workspace:
    """If its map is not the player's to change, both are copies, which Save asks a name for."""
    draft = MissionDraft.open(path)
    if (picture := picture_of(draft.mission.map, path)) and _is_writable(picture):
        return Workspace(open_map(picture).map, picture, draft)
    battlefield = replace(find_mission(str(path)).set_up().map, name=printable(path.name[: -len(SUFFIX)]))
    document = tomlkit.parse(draft.text)
    document.pop("layout", None)  # it is part of the copy's map
    return Workspace(battlefield, None, MissionDraft(tomlkit.dumps(document)))

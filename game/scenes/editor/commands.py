"""What the editor's top bar does with the map as a whole: its files, and testing it in a match."""

from dataclasses import replace
from typing import Protocol

from game.engine.language import tr
from game.play import Options, Session, Setup
from game.play.players import DUMMY, HUMAN
from game.scenes.editor.button import Button
from game.scenes.editor.file_actions import Editor, FileActions
from game.scenes.match.screen import MatchScreen
from game.scenes.screen import App
from game.ui.modal import Modal
from game.view.palette import MUTED

_TITLE_LEFT = 690  # past the top bar's buttons


class Host(Editor, Protocol):
    def look_at(self, x: int, y: int) -> None: ...

    def show(self) -> None: ...


class Commands:
    def __init__(self, app: App, editor: Host, modal: Modal, files: FileActions) -> None:
        self._app, self._editor, self._modal, self._files = app, editor, modal, files
        self.is_testing = False

    def buttons(self) -> list[Button]:
        """The screen puts its own before the first that starts a group."""
        files = self._files
        return [
            Button("ui/new", tr("New"), "Ctrl+N", files.new),
            Button("ui/open", tr("Open"), "Ctrl+O", files.choose_and_open),
            Button("ui/save", tr("Save"), "Ctrl+S", files.save),
            Button("ui/folder", tr("Save as"), "Ctrl+Shift+S", files.save_as),
            Button("ui/share", tr("Share as a zip"), "Ctrl+E", files.share),
            Button("ui/play", tr("Test it in a match"), "F5", self._test, starts_group=True),
        ]

    def _test(self) -> None:
        workspace = self._editor.workspace
        battlefield = replace(workspace.document.map, name=workspace.name)
        teams = max([2, *(spawn.team or 0 for spawn in battlefield.layout.spawns)])
        options = Options(players=(HUMAN, *[DUMMY] * (teams - 1)), worms=2)
        match = MatchScreen(self._app, Session(Setup.load(options, battlefield)), back_to=self._return)
        self._app.open(lambda: match)
        self.is_testing = True
        workspace.keep_draft(at_once=True)

    def _return(self) -> None:
        self.is_testing = False
        self._editor.show()

    def draw(self) -> None:
        canvas, workspace = self._app.canvas, self._editor.workspace
        title = tr("{name} (not saved)", name=workspace.name) if workspace.is_unsaved else workspace.name
        canvas.text(title, _TITLE_LEFT, 24, 17, MUTED, align=0, room=canvas.page.width - _TITLE_LEFT - 140)

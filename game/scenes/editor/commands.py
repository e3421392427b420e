"""What the editor's top bar does with the map as a whole: its files, its mission, checking and testing."""

import math
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.engine.fixed import Point
from game.engine.language import tr
from game.play import Session
from game.play.map_check import findings
from game.play.missions.draft import GOAL_OF, MissionDraft
from game.play.missions.file import MissionFile
from game.play.roster import Roster
from game.scenes.editor.button import Button
from game.scenes.editor.dialogs import CreditsDialog, FindingsDialog, TrialDialog
from game.scenes.editor.file_actions import Editor, FileActions
from game.scenes.editor.mission.page import MissionPage
from game.scenes.editor.mission.places import draw_number
from game.scenes.screen import App
from game.scenes.solo.screen import screen_for
from game.storage.names import title_of
from game.terrain import Map
from game.terrain.land.map import UNTITLED
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice
from game.view.camera import Camera
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED, PANEL

_TITLE_LEFT = 740  # past the top bar's buttons
_OFFER = Rect(0, 56, 620, 96)
_PANELS = (48, 244)  # the widths of the screen's own, at the left and the right
_MARKED_FOR = 3.0  # seconds, of the ring round a finding's place


class Host(Editor, Protocol):
    camera: Camera

    def look_at(self, x: int, y: int) -> None: ...

    def show(self) -> None: ...


class Commands:
    def __init__(self, app: App, editor: Host, modal: Modal, files: FileActions) -> None:
        self._app, self._editor, self._modal, self._files = app, editor, modal, files
        self._trials = TrialDialog(app.ui)
        self._marked = Point(0, 0), -math.inf  # a finding's place, and when it was chosen
        self._offer: Rect | None = None  # as it was last drawn
        self.is_testing = False

    def buttons(self) -> list[Button]:
        """The screen puts its own before the first that starts a group."""
        files, has_mission = self._files, self._mission is not None
        return [
            Button("ui/new", tr("New"), "Ctrl+N", files.new),
            Button("ui/open", tr("Open"), "Ctrl+O", files.choose_and_open),
            Button("ui/save", tr("Save"), "Ctrl+S", files.save),
            Button("ui/folder", tr("Save as"), "Ctrl+Shift+S", files.save_as),
            Button("ui/share", tr("Share as a zip"), "Ctrl+E", files.share),
            Button("ui/pencil", tr("Author and credits"), "F2", self._credit, starts_group=True),
            Button("ui/trophy", tr("Mission"), "F3", self._edit_mission, has_mission),
            Button("ui/tick", tr("Check"), "F4", self._check),
            Button("ui/play", tr("Test it in a match"), "F5", self._test),
            Button("ui/gear", tr("Choose how to test"), "F6", self._choose_test),
        ]

    @property
    def _map(self) -> Map:
        return replace(self._editor.workspace.document.map, name=self._editor.workspace.name)

    @property
    def _mission(self) -> MissionFile | None:
        draft = self._editor.workspace.mission
        return draft.mission if draft else None

    def _credit(self) -> None:
        self._modal.open(CreditsDialog(self._app.ui, self._editor.workspace.document, self._modal.close).draw)

    def _edit_mission(self) -> None:
        workspace = self._editor.workspace
        if not workspace.mission:
            workspace.mission = MissionDraft.suggested(workspace.name, workspace.document.map.layout)
            self._trials.choose_mission()
        footer = [
            Choice("done", tr("Done"), self._modal.close),
            Choice("test", tr("Test"), partial(self._on_mission, self._test)),
            Choice("check", tr("Check"), partial(self._on_mission, self._check)),
            Choice("save", tr("Save"), self._files.save),
            Choice("discard", tr("Discard"), self._ask_to_discard),
        ]
        self._modal.open(MissionPage(self._app.ui, workspace.mission, workspace.document, footer).draw)

    def _on_mission(self, action: Action) -> None:
        self._trials.choose_mission()
        action()

    def _ask_to_discard(self) -> None:
        answers = [
            Choice("keep_editing", tr("Keep editing"), self._edit_mission),
            Choice("discard", tr("Discard them"), self._editor.workspace.revert_mission, "ui/cross"),
        ]
        self._modal.ask(tr("Discard the mission's unsaved changes?"), answers)

    def _check(self) -> None:
        trial, mission = self._trials.trial, self._mission
        subject = tr("Checked as a match of {scheme}", scheme=tr(title_of(trial.scheme)))
        if mission and trial.plays_mission:
            subject = tr("Checked as the mission {name}", name=mission.name)
        found = findings(self._map, mission, trial)
        self._modal.open(FindingsDialog(self._app.ui, found, subject, self._look, self._modal.close).draw)

    def _look(self, place: Point) -> None:
        self._modal.close()
        self._editor.look_at(*place)
        self._marked = place, time.monotonic()

    def _choose_test(self) -> None:
        footer = [
            Choice("test", tr("Test"), partial(self._app.attempt, self._test)),
            Choice("check", tr("Check"), partial(self._app.attempt, self._check)),
            Choice("done", tr("Done"), self._modal.close),
        ]
        self._trials.refresh()
        self._modal.open(partial(self._trials.draw, footer, has_mission=self._mission is not None))

    def _test(self) -> None:
        app = self._app
        session = Session(self._trials.trial.set_up(self._map, self._mission, Roster(app.ui.warn).hero))
        match = screen_for(app, session, back_to=self._return)
        self._modal.close()
        app.open(lambda: match)
        self.is_testing = True
        self._editor.workspace.keep_draft(at_once=True)

    def _return(self) -> None:
        self.is_testing = False
        self._editor.show()

    def covers(self, x: float, y: float) -> bool:
        """Whether a click at this point of the page is for it, and not for the map."""
        return self._offer is not None and self._offer.contains(x, y)

    def draw(self) -> None:
        canvas, workspace = self._app.canvas, self._editor.workspace
        name = tr(UNTITLED) if workspace.name == UNTITLED else workspace.name
        title = tr("{name} (not saved)", name=name) if workspace.is_unsaved else name
        canvas.text(title, _TITLE_LEFT, 24, 17, MUTED, align=0, room=canvas.page.width - _TITLE_LEFT - 110)
        self._draw_numbers()
        self._draw_mark()
        self._offer = None
        if workspace.is_blank:
            self._draw_offer()

    def _draw_numbers(self) -> None:
        canvas, seen = self._app.canvas, Counter[str]()
        clear = Rect(_PANELS[0], _OFFER.y, canvas.page.width - sum(_PANELS), canvas.page.height).grown(-8)
        for placed in self._editor.workspace.document.map.layout.objects:
            if (kind := placed.kind.lower()) in GOAL_OF:
                seen[kind] += 1
                x, y = self._editor.camera.to_page(placed.x, placed.y - 50)
                if clear.contains(x, y - 12):
                    draw_number(canvas, seen[kind], x, y - 12, is_lit=kind == "flag")

    def _draw_mark(self) -> None:
        place, since = self._marked
        if (age := time.monotonic() - since) < _MARKED_FOR:
            x, y = self._editor.camera.to_page(place.x, place.y - 14)
            self._app.canvas.disc(x, y, 60 - 24 * (age % 1), GOLD, line=4)

    def _draw_offer(self) -> None:
        ui, files = self._app.ui, self._files
        middle = (ui.canvas.page.width + _PANELS[0] - _PANELS[1]) / 2
        self._offer = plate = _OFFER._replace(x=middle - _OFFER.width / 2)
        ui.canvas.box(plate, PANEL, 16)
        ui.canvas.text(tr("Start drawing, or:"), middle, plate.y + 20, 16, MUTED)
        offers = [
            Choice("offer_generate", tr("Generate land"), files.new, "ui/dice"),
            Choice("offer_open", tr("Open a map"), files.choose_and_open, "ui/open"),
            Choice("offer_import", tr("Import a picture"), files.choose_and_import, "ui/stamp"),
        ]
        for index, offer in enumerate(offers):
            rect = Rect(plate.x + 12 + 201 * index, plate.y + 40, 194, 46)
            if ui.button(offer.id, offer.label, rect, 17, icon=offer.icon, colour=skin.BLUE):
                ui.attempt(offer.action)

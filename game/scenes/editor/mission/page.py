"""The mission maker's tabs. Each change goes straight into the workspace, and is saved with the map."""

from collections.abc import Sequence

from game.engine.language import tr
from game.play.missions.draft import MissionDraft
from game.scenes.editor.mission.form import Desk
from game.scenes.editor.mission.goals import GoalsTab
from game.scenes.editor.mission.places import PlacesTab
from game.scenes.editor.mission.stars import StarsTab
from game.scenes.editor.mission.story import StoryTab
from game.scenes.editor.mission.teams import TeamsTab
from game.terrain.editing.document import Document
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Choice, Ui
from game.view.gl.canvas import Rect


class MissionPage:
    def __init__(self, ui: Ui, draft: MissionDraft, document: Document, footer: Sequence[Choice]) -> None:
        self._ui, self._modal, self._footer = ui, Modal(ui), footer
        desk = Desk(ui, self._modal, draft, document)
        self._tabs = StoryTab(desk), TeamsTab(desk), GoalsTab(desk), PlacesTab(desk), StarsTab(desk)
        self._tab = 0

    def draw(self) -> None:
        ui = self._ui
        if self._modal.is_open:
            ui.attempt(self._modal.draw)
            return
        panel, shown = ui.panel(960, 560, tr("Mission"), skin.BLUE), self._tabs[self._tab]
        titles = {
            "story_tab": tr("Story"),
            "teams_tab": tr("Teams"),
            "goals_tab": tr("Goals"),
            "flags_tab": tr("Flags and targets"),
            "stars_tab": tr("Stars"),
        }
        self._tab = ui.tabs(titles, self._tab, Rect(panel.x + 23, panel.y + 58, 914, 44))
        ui.attempt(lambda: shown.draw(Rect(panel.x + 26, panel.y + 112, 908, 362)))
        ui.attempt(
            lambda: ui.row(self._footer, Rect(panel.x + 26, panel.bottom - 72, 908, 48), 18, skin.GREEN)
        )

"""The small dialogs of the editor's top bar: the credits, the check's findings, and how to test."""

from collections.abc import Callable, Sequence
from itertools import count

from msgspec import structs

from game.engine.fixed import Point
from game.engine.language import tr, trn
from game.play.map_check import Finding
from game.play.players import player_titles
from game.play.trial import Trial
from game.rules.scheme_files import named_schemes
from game.rules.teams import MOST_WORMS
from game.scenes.editor.mission.form import PITCH, words_row
from game.scenes.scheme_editor.rule_rows import explain
from game.scenes.scheme_editor.rules import RULES
from game.storage.names import title_of
from game.terrain.editing.document import Document
from game.terrain.land.layout import LONGEST_AUTHOR, LONGEST_CREDITS
from game.ui import skin, value_widgets
from game.ui.modal import Modal
from game.ui.pager import Pager
from game.ui.widgets import Action, Choice, Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, GOOD, MUTED

_FINDINGS = 6  # on a page


class CreditsDialog:
    def __init__(self, ui: Ui, document: Document, close: Action) -> None:
        self._ui, self._document, self._close, self._prompt = ui, document, close, Modal(ui)

    def draw(self) -> None:
        ui, layout = self._ui, self._document.map.layout
        if self._prompt.is_open:
            self._prompt.draw()
            return
        panel = ui.panel(720, 400, tr("Who made it"))
        row = Rect(panel.x + 26, panel.y + 66, 668, 40)
        self._row("author", tr("Author"), layout.author, LONGEST_AUTHOR, row)
        self._row("credits", tr("Credits"), layout.credits, LONGEST_CREDITS, row._replace(y=row.y + PITCH))
        advice = tr("Credit any work of others that the map uses, and give its licence.")
        explain(ui.canvas, layout.credits or advice, Rect(row.x + 8, row.y + 96, row.width - 16, 150))
        done = Rect.around(panel.centre[0], panel.bottom - 48, 240, 48)
        if ui.button("done", tr("Done"), done, colour=skin.GREEN):
            self._close()

    def _row(self, key: str, label: str, words: str, longest: int, rect: Rect) -> None:
        def accept(typed: str) -> None:
            if typed != line:
                self._document.arrange(**{key: typed.strip()})

        if words_row(self._ui, key, label, line := " ".join(words.split()), rect):
            self._prompt.ask_for_name(label, line, tr("Done"), accept, longest)


class FindingsDialog:
    def __init__(
        self, ui: Ui, found: Sequence[Finding], subject: str, look: Callable[[Point], object], close: Action
    ) -> None:
        self._ui, self._found, self._subject, self._look, self._close = ui, found, subject, look, close
        self._pager = Pager(ui, _FINDINGS)

    def draw(self) -> None:
        ui, found = self._ui, self._found
        title = trn("{count} thing to look at", "{count} things to look at", len(found))
        height = 180 + 60 * min(len(found) or 1, _FINDINGS)
        panel = ui.panel(760, height, *((title, skin.ORANGE) if found else (tr("All is well"), skin.GREEN)))
        ui.canvas.text(self._subject, panel.centre[0], panel.y + 70, 16, MUTED, room=700)
        if not found:
            ui.canvas.sprite("ui/tick", panel.centre[0], panel.y + 124, scale=1.8, tint=GOOD)
        for index, finding in enumerate(self._pager.turn(found)):
            self._row(f"finding_{index + 1}", finding, Rect(panel.x + 26, panel.y + 94 + 60 * index, 708, 55))
        if ui.button("done", tr("Done"), Rect(panel.right - 226, panel.bottom - 72, 200, 48)):
            self._close()
        self._pager.draw(Rect(panel.x + 26, panel.bottom - 68, 250, 40))

    def _row(self, id: str, finding: Finding, rect: Rect) -> None:
        ui, y = self._ui, rect.centre[1] - skin.LIP / 2
        if finding.place is None:
            skin.well(ui.canvas, rect)
        else:
            if ui.card(id, rect)[1]:
                self._look(finding.place)
            ui.canvas.sprite("ui/crosshair", rect.right - 28, y, scale=0.8, tint=GOLD)
        lines, size = paragraph(finding.words, 16, rect.width - 76, 2)
        for index, line in enumerate(lines):
            ui.canvas.text(line, rect.x + 18, y + 20 * index - 10 * (len(lines) - 1), size, align=0)


class TrialDialog:
    """It holds the last choice, by which F5 tests."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self.trial = ui, Trial()
        self._schemes: dict[str, str] = {}

    def choose_mission(self) -> None:
        self.trial = structs.replace(self.trial, plays_mission=True)

    def refresh(self) -> None:
        self._schemes = {name: tr(title_of(name)) for name in (*named_schemes(), self.trial.scheme)}

    def draw(self, footer: Sequence[Choice], *, has_mission: bool) -> None:
        ui, trial = self._ui, self.trial
        panel = ui.panel(560, 340 + PITCH * has_mission, tr("Test the map"), skin.BLUE)
        ui.row(footer, Rect(panel.x + 26, panel.bottom - 74, 508, 48), first_colour=skin.GREEN)
        rows = (Rect(panel.x + 26, panel.y + 70 + PITCH * row, 508, PITCH - 5) for row in count())
        if has_mission:
            kinds = {True: tr("Its mission"), False: tr("A match")}
            wanted = value_widgets.chooser(ui, "what", tr("Play"), kinds, trial.plays_mission, next(rows))
            self.trial = structs.replace(trial, plays_mission=wanted)
            if trial.plays_mission:
                words = tr("A mission has its own teams and rules. A test of it earns no stars.")
                explain(ui.canvas, words, next(rows).grown(-8)._replace(height=84))
                return
        modes = {str(mode): words for mode, words in RULES["match.victory"].offered().items()}
        modes = {"": tr("The scheme's")} | modes
        sizes = {size: str(size) for size in range(1, MOST_WORMS + 1)}
        self.trial = structs.replace(
            self.trial,
            scheme=value_widgets.chooser(ui, "scheme", tr("Scheme"), self._schemes, trial.scheme, next(rows)),
            mode=value_widgets.chooser(ui, "mode", tr("Mode"), modes, trial.mode, next(rows)),
            opponent=value_widgets.chooser(
                ui, "opponent", tr("Against"), player_titles(), trial.opponent, next(rows)
            ),
            worms=value_widgets.chooser(ui, "worms", tr("Worms in a team"), sizes, trial.worms, next(rows)),
        )

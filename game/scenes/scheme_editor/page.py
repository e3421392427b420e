"""The scheme editor's tabs, and saving and leaving."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.engine.language import tr
from game.rules.scheme_files import named_schemes
from game.scenes.scheme_editor import saving
from game.scenes.scheme_editor.draft import ABOUT, Draft
from game.scenes.scheme_editor.places import Value
from game.scenes.scheme_editor.rule_rows import RuleList
from game.scenes.scheme_editor.rules import TABS, USUAL_MAP
from game.scenes.scheme_editor.weapon_grid import WeaponGrid
from game.storage.names import title_of
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice, Ui
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, INK

_LONGEST_ABOUT = 200


class SchemeEditor:
    def __init__(
        self, ui: Ui, draft: Draft, maps: Mapping[str, str], close: Action, adopt: Callable[[str], object]
    ) -> None:
        """`maps` has each one's caption, and `adopt` is given the name of a scheme that has been saved."""
        self._ui, self._draft, self._close, self._adopt = ui, draft, close, adopt
        self._modal, self._title = Modal(ui), tr(title_of(draft.name))
        names: tuple[Value, ...] = tuple(maps)
        usual_map = USUAL_MAP._replace(choices=names, figure=lambda name: maps.get(name, name))
        self._tabs: list[RuleList | WeaponGrid] = [
            RuleList(ui, draft, tuple(usual_map if rule is USUAL_MAP else rule for rule in tab.rules))
            for tab in TABS.values()
        ]
        self._tabs.append(WeaponGrid(ui, draft))
        self._tab = 0
        self.is_asking_to_leave = False  # then a second request to close the window is obeyed

    def draw(self) -> None:
        ui = self._ui
        if self._modal.is_open:
            self._modal.draw()
            return
        self.is_asking_to_leave = False
        panel = ui.panel(960, 560, tr("Editing {scheme}", scheme=self._title), skin.BLUE)
        shown = self._tabs[self._tab]
        self._tab_row(Rect(panel.x + 23, panel.y + 58, 914, 44))
        action = self._footer(Rect(panel.x + 26, panel.bottom - 72, 908, 48))
        shown.draw(Rect(panel.x + 26, panel.y + 112, 908, 362))
        if action:  # only now, since it may begin another page
            ui.attempt(action)
        elif ui.input.take("ESCAPE"):
            self.leave(self._close)

    def _tab_row(self, row: Rect) -> None:
        ui = self._ui
        titles = {f"{id}_tab": tr(tab.title) for id, tab in TABS.items()} | {"weapons_tab": tr("Weapons")}
        self._tab = ui.tabs(titles, self._tab, row)
        for number, tab in enumerate(self._tabs, start=1):
            if tab.is_changed:
                x = row.x + row.width * number / len(self._tabs) - 11
                ui.canvas.disc(x, row.y + 5, 7.5, INK)
                ui.canvas.disc(x, row.y + 5, 5.5, GOLD)

    def _footer(self, row: Rect) -> Action | None:
        ui, chosen = self._ui, None
        buttons = (
            (Choice("back", tr("Back"), partial(self.leave, self._close)), skin.VIOLET),
            (Choice("restore_all", tr("Restore all"), self._ask_to_restore, "ui/undo"), skin.SLATE),
            (
                Choice("describe", tr("Description"), self._describe, "ui/pencil"),
                skin.ORANGE if ABOUT in self._draft.changes else skin.SLATE,
            ),
            (Choice("save_as", tr("Save as"), self._save_as, "ui/save"), skin.GREEN),
        )
        step = (row.width + 12) / len(buttons)
        for index, (choice, colour) in enumerate(buttons):
            place = row._replace(x=row.x + step * index, width=step - 12)
            if ui.button(choice.id, choice.label, place, icon=choice.icon, colour=colour):
                chosen = choice.action
        return self._save_as if ui.input.take("PAD_START") else chosen

    def leave(self, then: Action) -> None:
        if not self._draft.is_unsaved:
            then()
            return
        answers = [
            Choice("keep_editing", tr("Keep editing")),
            Choice("save_as", tr("Save as"), self._save_as, "ui/save"),
            Choice("discard", tr("Discard them"), then, "ui/cross"),
        ]
        self._modal.ask(tr("The changes are not saved"), answers)
        self.is_asking_to_leave = True

    def _ask_to_restore(self) -> None:
        if not self._draft.changes:
            self._ui.notify(tr("Nothing has been changed."))
            return
        restore = Choice("restore", tr("Restore"), self._draft.changes.clear, "ui/undo")
        self._modal.ask(tr("Undo every change?"), [Choice("keep_editing", tr("Keep editing")), restore])

    def _describe(self) -> None:
        shown = tr(str(self._draft.value(ABOUT)))

        def accept(text: str) -> None:
            if text != shown:
                self._draft.set(ABOUT, text.strip())

        self._modal.ask_for_name(tr("Description"), shown, tr("Done"), accept, _LONGEST_ABOUT)

    def _save_as(self) -> None:
        draft = self._draft
        draft.check(tr("No match can be played by these rules"))
        offered = tr("My {scheme}", scheme=self._title) if saving.is_shipped(draft) else draft.path.stem
        self._modal.ask_for_name(tr("Save the scheme as"), offered, tr("Save"), self._save_named)

    def _save_named(self, name: str) -> None:
        path = saving.path_for(self._draft, name)
        if path.exists():
            replace = Choice("replace", tr("Replace it"), partial(self._write, path), "ui/save")
            other = Choice("another_name", tr("Another name"), self._save_as)
            self._modal.ask(tr("Replace {name}?", name=path.stem), [other, replace])
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        saving.save(self._draft, path)
        self._modal.close()
        self._close()
        self._ui.notify(tr("Saved {path}", path=path))
        for name, listed in named_schemes().items():
            if listed == path:
                self._adopt(name)

"""Asking for a line of text, with keys on the screen for those who hold a pad or a mouse."""

from contextlib import nullcontext

from game.engine.language import tr
from game.ui import skin
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import width_of
from game.view.palette import GOLD, INK

_PLAIN = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-!")
_ACCENTED = ("àáâãäåæçčð", "èéêëěìíîïł", "ñńòóôõöøœř", "šùúûüůýžþÿ")
_KEY = (56, 46)


class Prompt:
    def __init__(self, ui: Ui, title: str, text: str, verb: str, longest: int) -> None:
        self._ui, self._title, self._verb, self._longest = ui, title, verb, longest
        self.text = text
        self._is_fresh = True  # nothing has been typed yet, so the first letter replaces the text
        self._in_capitals, self._has_accents = True, False

    def draw(self) -> tuple[bool, bool]:
        """Returns whether the text was accepted, and whether it was cancelled."""
        ui = self._ui
        ui.input.is_typing = True
        panel = ui.panel(620, 452, self._title)
        left, typed = panel.x + 30, ui.input.typed + "\b" * ui.input.take("DELETE")
        if typed and not ui.input.uses_pad:
            ui.focus = 0  # so that Enter accepts, wherever the mouse has strayed
        ui.input.take("SPACE")
        accepted = ui.button(
            "accept", self._verb, Rect(left + 286, panel.bottom - 76, 272, 50), colour=skin.GREEN
        )
        cancelled = ui.button("cancel", tr("Cancel"), Rect(left + 2, panel.bottom - 76, 272, 50))
        with nullcontext() if ui.input.uses_pad else ui.mouse_only():
            typed += self._keys(left, panel.y + 132)
        for letter in typed:
            if letter == "\b" or letter.isprintable():
                self._type(letter)
        field = Rect(left + 2, panel.y + 66, 556, 50)
        if ui.input.take("END") or (field.contains(*ui.input.pointer) and ui.input.take_click()):
            self._is_fresh = self._in_capitals = False  # so that a long text can be added to
        self._field(field)
        return accepted | ui.input.take("PAD_START"), cancelled

    def _type(self, letter: str) -> None:
        text, self._is_fresh = "" if self._is_fresh else self.text, False
        self.text = text[:-1] if letter == "\b" else (text + letter)[: self._longest]
        self._in_capitals = not self.text
        self._ui.sound("letter")

    def _keys(self, left: float, top: float) -> str:
        def place(column: int, row: int, span: int = 1) -> Rect:
            return Rect(left + column * _KEY[0], top + row * _KEY[1], span * _KEY[0], _KEY[1]).grown(-2)

        def key(id: str, name: str, rect: Rect, size: float = 16) -> bool:
            return self._ui.button(f"key_{id}", name, rect, size, colour=skin.SLATE)

        typed = ""
        for row, letters in enumerate(_ACCENTED if self._has_accents else _PLAIN):
            for column, letter in enumerate(letters.upper() if self._in_capitals else letters):
                if key(letter.lower(), letter, place(column, row), 20):
                    typed += letter
        self._in_capitals ^= key("shift", tr("Shift"), place(0, 4, 2))
        self._has_accents ^= key("accents", "abc" if self._has_accents else "àéñ", place(2, 4, 2))
        if key("space", tr("Space"), place(4, 4, 4)):
            typed += " "
        if key("erase", tr("Erase"), place(8, 4, 2)):
            typed += "\b"
        return typed

    def _field(self, field: Rect) -> None:
        ui, text = self._ui, self.text
        while width_of(text, 22) > field.width - 36:
            text = text[1:]
        ui.canvas.box(field, INK, 14)
        ui.canvas.box(field.grown(-2.5), skin.CREAM, 12)
        mark = Rect(field.x + 16, field.y + 10, width_of(text, 22), 30)
        if self._is_fresh and text:
            ui.canvas.box(mark._replace(x=mark.x - 3, width=mark.width + 6), GOLD, 5)
        elif ui.clock % 1 < 0.6:
            ui.canvas.box(mark._replace(x=mark.right + 2, width=2), INK)
        ui.canvas.text(text, mark.x, field.centre[1], 22, INK, align=0)

"""Asking for a line of text, with keys on the screen for those who hold a pad or a mouse."""

from contextlib import nullcontext

from game.engine.korean import spelt_on
from game.engine.language import current_language, tr
from game.ui import skin
from game.ui.text_line import draw_typed
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import width_of
from game.view.palette import GOLD, INK

_PLAIN = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-!")
_ACCENTED = ("àáâãäåæçčð", "èéêëěìíîïł", "ñńòóôõöøœř", "šùúûüůýžþÿ")
_HANGUL = ("ㅃㅉㄸㄲㅆㅒㅖ?!.", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ'", "ㅋㅌㅊㅍㅠㅜㅡ~-,")
_PAGES = {"abc": _PLAIN, "àéñ": _ACCENTED, "한글": _HANGUL}
_KEY = (56, 46)


class Prompt:
    def __init__(self, ui: Ui, title: str, text: str, verb: str, longest: int) -> None:
        self._ui, self._title, self._verb, self._longest = ui, title, verb, longest
        self.text = text
        self._is_fresh = True  # nothing has been typed yet, so the first letter replaces the text
        self._in_capitals = True
        self._pages = list(_PAGES) if current_language() != "ko" else ["한글", "abc", "àéñ"]  # this one first

    def draw(self) -> tuple[bool, bool]:
        """Returns whether the text was accepted, and whether it was cancelled."""
        ui = self._ui
        ui.input.is_typing = True
        panel = ui.panel(620, 452, self._title)
        left, typed = panel.x + 30, ui.input.typed + "\b" * ui.input.take("DELETE")
        if ui.input.composing and self._is_fresh:
            self.text, self._is_fresh = "", False
        if (typed or ui.input.composing) and not ui.input.uses_pad:
            ui.focus = 0  # so that Enter accepts, wherever the mouse has strayed
        ui.input.take("SPACE")
        accepted = ui.button(
            "accept", self._verb, Rect(left + 286, panel.bottom - 76, 272, 50), colour=skin.GREEN
        )
        cancelled = ui.button("cancel", tr("Cancel"), Rect(left + 2, panel.bottom - 76, 272, 50))
        with nullcontext() if ui.input.uses_pad else ui.mouse_only():
            picked = self._keys(left, panel.y + 132)
        for letter in picked:
            self._type(letter, joins=True)
        accepted |= ui.input.take("PAD_START")
        for letter in typed + ui.input.composing * accepted:
            if letter == "\b" or letter.isprintable():
                self._type(letter)
        field = Rect(left + 2, panel.y + 66, 556, 50)
        if ui.input.take("END") or (field.contains(*ui.input.pointer) and ui.input.take_click()):
            self._is_fresh = self._in_capitals = False  # so that a long text can be added to
        self._field(field)
        return accepted, cancelled

    def _type(self, letter: str, *, joins: bool = False) -> None:
        text, self._is_fresh = "" if self._is_fresh else self.text, False
        longer = spelt_on(text, letter) if joins else text + letter
        self.text = text[:-1] if letter == "\b" else longer[: self._longest]
        self._in_capitals = not self.text
        self._ui.sound("letter")

    def _keys(self, left: float, top: float) -> str:
        def place(column: int, row: int, span: int = 1) -> Rect:
            return Rect(left + column * _KEY[0], top + row * _KEY[1], span * _KEY[0], _KEY[1]).grown(-2)

        def key(id: str, name: str, rect: Rect, size: float = 16) -> bool:
            return self._ui.button(f"key_{id}", name, rect, size, colour=skin.SLATE)

        typed = ""
        for row, letters in enumerate(_PAGES[self._pages[0]]):
            for column, letter in enumerate(letters.upper() if self._in_capitals else letters):
                if key(letter.lower(), letter, place(column, row), 20):
                    typed += letter
        self._in_capitals ^= key("shift", tr("Shift"), place(0, 4, 2))
        if key("accents", self._pages[1], place(2, 4, 2)):
            self._pages.append(self._pages.pop(0))
        if key("space", tr("Space bar"), place(4, 4, 4)):
            typed += " "
        if key("erase", tr("Erase"), place(8, 4, 2)):
            typed += "\b"
        return typed

    def _field(self, field: Rect) -> None:
        ui, area = self._ui, Rect(field.x + 16, field.y + 10, field.width - 36, 30)
        ui.canvas.box(field, INK, 14)
        ui.canvas.box(field.grown(-2.5), skin.CREAM, 12)
        if is_selected := bool(self._is_fresh and self.text):
            width = min(width_of(self.text, 22), area.width)
            ui.canvas.box(area._replace(x=area.x - 3, width=width + 6), GOLD, 5)
        has_caret = not is_selected and ui.clock % 1 < 0.6
        draw_typed(ui.canvas, self.text, ui.input.composing, area, 22, has_caret=has_caret)

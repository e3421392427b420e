"""What has been said in the room, and the line in which to say more."""

from functools import partial

from game.engine.language import set_apart, tr, tr_name, translatable
from game.online.guest import Guest
from game.online.messages import Say
from game.ui import skin
from game.ui.modal import Modal
from game.ui.text_line import draw_typed
from game.ui.widgets import Choice, Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import width_of, wrapped
from game.view.palette import INK, PLATE, WHITE, Tint, mixed, tint

_LONGEST, _SIZE, _LEADING = 200, 15, 21
# These are sent in English, so that each player reads them in their own language.
_PHRASES = (
    translatable("Nice shot!"),
    translatable("Oops!"),
    translatable("Good game!"),
    translatable("One moment, please."),
    translatable("Again?"),
)


class ChatBox:
    def __init__(self, ui: Ui, guest: Guest, modal: Modal) -> None:
        self._ui, self._guest, self._modal = ui, guest, modal
        self._draft: str | None = None  # while typing
        self._last = guest.chat[-1] if guest.chat else None

    @property
    def is_typing(self) -> bool:
        return self._draft is not None

    def open(self) -> None:
        if not self._ui.input.uses_pad:
            self._draft, self._ui.input.typed = "", ""
            return
        choices = [
            Choice(f"phrase_{n}", tr(text), partial(self._say, text)) for n, text in enumerate(_PHRASES, 1)
        ]
        spell = partial(self._modal.ask_for_name, tr("Chat"), "", tr("Say"), self._say, _LONGEST)
        self._modal.ask(tr("Chat"), [*choices, Choice("spell", tr("Spell it out"), spell, "ui/keyboard")])

    def _say(self, text: str) -> None:
        if text.strip():
            self._guest.send(Say(text.strip()))

    def update(self) -> None:
        """While a line is being typed, it takes every key."""
        controls, chat = self._ui.input, self._guest.chat
        if chat and chat[-1] is not self._last:
            self._last = chat[-1]
            self._ui.sound("letter")
        if self._draft is None:
            return
        controls.is_typing = True
        for letter in controls.typed:
            self._draft = self._draft[:-1] if letter == "\b" else self._draft + letter * letter.isprintable()
        self._draft = self._draft[:_LONGEST]
        if controls.take("ENTER", "NUM_ENTER"):
            self._say(self._draft)
            self._draft = None
        elif controls.take("ESCAPE", "PAD_B") or controls.is_down("MOUSE_LEFT"):
            self._draft = None
        controls.take(*(key for key in controls.pressed if key != "MOUSE_LEFT"))

    def _colour_of(self, member: int) -> Tint:
        seats = (seat for seat in self._guest.room.seats if seat.member == member)
        return next((mixed(tint(seat.team.colour), WHITE, 0.55) for seat in seats), WHITE)

    def draw_lines(self, area: Rect, *, lifetime: float = float("inf"), on_plates: bool = False) -> None:
        """The latest at the foot. Those older than `lifetime` show only while typing."""
        canvas, guest, y = self._ui.canvas, self._guest, area.bottom - _LEADING / 2
        for said in reversed(guest.chat):
            if said.member in guest.muted or (guest.now - said.when > lifetime and not self.is_typing):
                continue
            words = (
                f"{set_apart(tr_name(said.name))}: {tr(said.text) if said.text in _PHRASES else said.text}"
            )
            for line in reversed(wrapped(words, _SIZE, area.width - 16)):
                if y < area.y + _LEADING / 2:
                    return
                if on_plates:
                    canvas.box(Rect(area.x, y - 10, width_of(line, _SIZE) + 16, 20), PLATE, 8)
                canvas.text(line, area.x + 8, y, _SIZE, self._colour_of(said.member), align=0)
                y -= _LEADING

    def draw_field(self, rect: Rect) -> None:
        canvas, area = self._ui.canvas, rect._replace(x=rect.x + 12, width=rect.width - 28)
        canvas.box(rect, INK, 12)
        canvas.box(rect.grown(-2), skin.CREAM, 10)
        has_caret = self._guest.now % 1 < 0.6
        draw_typed(canvas, self._draft or "", self._ui.input.composing, area, _SIZE, has_caret=has_caret)

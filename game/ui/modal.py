"""One dialog at a time, in place of a page's controls. When it closes, the focus is back where it was."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.text_prompt import Prompt
from game.ui.widgets import Action, Choice, Ui


class Modal:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._dialog: Action | None = None
        self._page_focus = 0

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    def open(self, dialog: Action) -> None:
        """`dialog` draws itself in each frame, until it calls `close` or opens another."""
        if not self.is_open:
            self._page_focus = self._ui.focus
        self._dialog = dialog
        self._ui.reset()

    def close(self) -> None:
        if self.is_open:
            self._dialog = None
            self._ui.reset(self._page_focus)

    def draw(self) -> None:
        """Esc closes any dialog that has not taken the key for itself."""
        if self._dialog:
            self._dialog()
            if self._ui.input.take("ESCAPE"):
                self.close()

    def ask(self, question: str, answers: Sequence[Choice]) -> None:
        """Every answer closes the dialog."""

        def answer(action: Action) -> None:
            self.close()
            self._ui.attempt(action)

        buttons = [choice._replace(action=partial(answer, choice.action)) for choice in answers]
        self.open(partial(self._ui.dialog, question, buttons))

    def ask_for_name(
        self, title: str, name: str, verb: str, accept: Callable[[str], object], longest: int = 60
    ) -> None:
        """`accept` refuses a name with a GameError, and the player can then correct it."""
        prompt = Prompt(self._ui, title, name, verb, longest)

        def dialog() -> None:
            is_accepted, is_cancelled = prompt.draw()
            is_done = is_cancelled or (is_accepted and self._ui.attempt(lambda: accept(prompt.text)))
            if is_done and self._dialog is dialog:  # `accept` may have a further question
                self.close()

        self.open(dialog)

"""Buttons and the like, drawn and answered in one call, for the mouse and the keyboard alike."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from game.scenes.input import Input
from game.view.canvas import Canvas, Rect
from game.view.lettering import shortened, width_of, wrapped
from game.view.palette import GOLD, INK, MUTED, PANEL, PLATE, RAISED, WHITE, Tint, faded
from game.view.sound import Speaker

T = TypeVar("T")
CONFIRM = ("ENTER", "NUM_ENTER", "SPACE")
_DIRECTIONS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_NOTICE_TIME = 6.0


class Ui:
    """A control is known by its place among those of the frame. Arrows move the focus to the nearest."""

    def __init__(self, canvas: Canvas, controls: Input, speaker: Speaker) -> None:
        self.canvas, self.input, self._speaker = canvas, controls, speaker
        self.focus = 0
        self._places: list[Rect] = []
        self._notice, self._notice_left = "", 0.0
        self._has_keyboard = True
        self._dragged: Rect | None = None
        self._tooltip: tuple[str, float, float] | None = None
        self._is_fresh = False  # nothing has been typed yet, so the first letter replaces a prompt's text

    def reset(self, focus: int = 0) -> None:
        """A new page of controls begins."""
        self.focus, self._places, self._is_fresh = focus, [], True
        self.input.typed = ""

    def notify(self, text: str) -> None:
        self._notice, self._notice_left = text, _NOTICE_TIME

    def end_frame(self, seconds: float) -> None:
        if self._places:
            self.focus = min(self.focus, len(self._places) - 1)
            for key, direction in _DIRECTIONS.items():
                if self.input.take(key):
                    self._move_focus(*direction)
        self._places = []
        if not self.input.is_held("MOUSE_LEFT"):
            self._dragged = None
        self._draw_tooltip()
        self._notice_left -= seconds
        if self._notice_left > 0:
            lines, alpha = wrapped(self._notice, 16, 760), self._notice_left * 3
            width = max((width_of(line, 16) for line in lines), default=0) + 40
            plate = Rect(
                (self.canvas.page.width - width) / 2,
                self.canvas.page.height * 0.72,
                width,
                18 + 22 * len(lines),
            )
            self.canvas.box(plate, faded(PANEL, alpha), 16)
            for index, line in enumerate(lines):
                self.canvas.text(line, plate.centre[0], plate.y + 20 + 22 * index, 16, faded(WHITE, alpha))

    def tooltip(self, text: str, x: float, y: float) -> None:
        """Drawn last, over everything."""
        self._tooltip = text, x, y

    def _draw_tooltip(self) -> None:
        if self._tooltip:
            (text, x, y), self._tooltip = self._tooltip, None
            width = width_of(text, 14) + 24
            x = min(max(x, width / 2 + 4), self.canvas.page.width - width / 2 - 4)
            self.canvas.box(Rect.around(x, y, width, 28), WHITE, 10)
            self.canvas.text(text, x, y, 14, INK)

    def _move_focus(self, dx: int, dy: int) -> None:
        x, y = self._places[self.focus].centre

        def remoteness(index: int) -> tuple[bool, float]:
            to_x, to_y = self._places[index].centre
            along, aside = (to_x - x) * dx + (to_y - y) * dy, abs((to_x - x) * dy) + abs((to_y - y) * dx)
            # With nothing ahead, wrap round to the farthest behind.
            return along <= 1, along + aside * (3 if dx else 0.3)

        self.focus = min(range(len(self._places)), key=remoteness)
        self._speaker.play("click", loudness=0.5)

    @contextmanager
    def mouse_only(self) -> Iterator[None]:
        """For controls beside something else that needs the arrows, Space and Enter."""
        self._has_keyboard = False
        yield
        self._has_keyboard = True

    def spot(self, rect: Rect, tip: str) -> bool:
        """A place to click, with a tooltip."""
        hovered, (x, y) = rect.contains(*self.input.pointer), rect.centre
        if hovered:
            self.tooltip(tip, x, y + (-70 if y > self.canvas.page.height - 100 else 40))
        return hovered and self.input.take("MOUSE_LEFT")

    def dragged(self, rect: Rect) -> tuple[float, float] | None:
        """While a drag that began in this rectangle lasts, the pointer's place in it, from 0 to 1."""
        x, y = self.input.pointer
        if rect.grown(3).contains(x, y) and self.input.take("MOUSE_LEFT"):
            self._dragged = rect
        if self._dragged != rect:
            return None
        return min(max((x - rect.x) / rect.width, 0), 1), min(max((y - rect.y) / rect.height, 0), 1)

    def slider(self, label: str, value: float, ends: tuple[float, float], rect: Rect) -> float:
        """For the mouse. It is finer at the low end."""
        low, high = ends
        if place := self.dragged(rect):
            value = low + (high - low) * place[0] ** 2
        x, y = rect.x + rect.width * (min(max(value - low, 0) / (high - low), 1)) ** 0.5, rect.bottom - 7
        self.canvas.text(label, rect.x, rect.y + 7, 13, MUTED, align=0)
        self.canvas.line(rect.x, y, rect.right, y, 6, RAISED)
        self.canvas.line(rect.x, y, x, y, 6, GOLD)
        self.canvas.disc(x, y, 8, WHITE)
        return value

    def control(self, rect: Rect) -> tuple[bool, bool]:
        """Enter a control. Returns whether it has the focus, and whether it was chosen."""
        index, hovered = len(self._places), rect.contains(*self.input.pointer)
        clicked = hovered and self.input.take("MOUSE_LEFT")
        if not self._has_keyboard:
            return hovered, clicked
        self._places.append(rect)
        if clicked or (hovered and any(self.input.pointer_motion)):
            self.focus = index
        chosen = clicked or (self.focus == index and self.input.take(*CONFIRM))
        if chosen:
            self._speaker.play("select")
        return self.focus == index, chosen

    def panel(self, width: float, height: float, title: str = "") -> Rect:
        rect = Rect.around(*self.canvas.page.centre, width, height)
        self.canvas.box(rect, PANEL, 22)
        if title:
            self.canvas.text(shortened(title, 28, width - 32), rect.centre[0], rect.y + 38, 28)
        return rect

    def button(self, label: str, rect: Rect, size: float = 20) -> bool:
        focused, chosen = self.control(rect)
        self.canvas.box(rect.grown(2) if focused else rect, GOLD if focused else RAISED, 14)
        self.canvas.text(
            shortened(label, size, rect.width - 16), *rect.centre, size, INK if focused else WHITE
        )
        return chosen

    def tool(self, sprite: str, tip: str, rect: Rect, *, lit: bool = False, colour: Tint = WHITE) -> bool:
        """A button for the mouse only, whose tip names its key. A leading "-" mirrors the sprite."""
        hovered, (x, y) = rect.contains(*self.input.pointer), rect.centre
        if lit or hovered:
            self.canvas.box(rect, GOLD if lit else RAISED, 10)
        facing = -1 if sprite[0] == "-" else 1
        self.canvas.sprite(sprite.lstrip("-"), x, y, facing=facing, scale=0.9, tint=INK if lit else colour)
        return self.spot(rect, tip)

    def menu(
        self, actions: Mapping[str, Callable[[], object]], x: float, top: float, width: float = 280
    ) -> None:
        """A column of buttons."""
        rects = (Rect(x - width / 2, top + 54 * index, width, 44) for index in range(len(actions)))
        for label in [label for label, rect in zip(actions, rects, strict=True) if self.button(label, rect)]:
            actions[label]()

    def dialog(self, title: str, actions: Mapping[str, Callable[[], object]]) -> None:
        panel = self.panel(min(max(width_of(title, 28) + 60, 360), 800), 90 + 54 * len(actions), title)
        self.menu(actions, panel.centre[0], panel.y + 76, 300)

    def prompt(self, title: str, text: str, verb: str, most: int = 60) -> tuple[str, bool | None]:
        """Ask for a line of text. Returns it, and True once it is accepted or False once it is cancelled."""
        panel = self.panel(600, 216, title)
        for letter in self.input.typed:
            if letter == "\b" or letter.isprintable():
                text, self._is_fresh = "" if self._is_fresh else text, False
                text = text[:-1] if letter == "\b" else (text + letter)[:most]
        self.input.take("SPACE")
        field, shown = Rect(panel.x + 30, panel.y + 74, 540, 46), text
        while width_of(shown, 19) > field.width - 32:
            shown = shown[1:]
        self.canvas.box(field, WHITE, 10)
        mark = Rect(field.x + 14, field.y + 10, width_of(shown, 19), 26)
        self.canvas.box(mark if self._is_fresh else mark._replace(x=mark.right + 1, width=2), GOLD)
        self.canvas.text(shown, mark.x, field.centre[1], 19, INK, align=0)
        accepted = self.button(verb, Rect(field.x, panel.bottom - 70, 260, 44))
        cancelled = self.button("Cancel", Rect(field.right - 260, panel.bottom - 70, 260, 44))
        return text, accepted if accepted or cancelled else None

    def chooser(self, label: str, options: dict[T, str], value: T, rect: Rect, colour: Tint = MUTED) -> T:
        """One of several values, stepped through with left and right or by clicking either end."""
        canvas, (_, y) = self.canvas, rect.centre
        start = rect.x + (min(rect.width * 0.38, 120) if label else 6)
        middle = (start + rect.right - 6) / 2
        backward = self.input.is_down("MOUSE_LEFT") and start <= self.input.pointer[0] < start + 44
        focused, chosen = self.control(rect)
        step = (-1 if backward else 1) * chosen
        if focused and (step := step + self.input.take("RIGHT") - self.input.take("LEFT")):
            values = list(options)
            value = values[(values.index(value) + step) % len(values)]
            self._speaker.play("click")
        canvas.box(rect, RAISED, 12)
        if focused:
            canvas.box(rect.grown(2), GOLD, 14, line=2.5)
        canvas.text(shortened(label, 17, start - rect.x - 14), rect.x + 14, y, 17, colour, align=0)
        canvas.text(shortened(options[value], 17, rect.right - start - 64), middle, y, 17)
        for x, facing in ((start + 14, -1), (rect.right - 20, 1)):
            canvas.sprite("ui/chevron", x, y, scale=0.6, facing=facing, tint=GOLD if focused else MUTED)
        return value

    def hints(self, hints: Sequence[tuple[str, str]], top: float = 18) -> None:
        """A plate of keys and what they do, at the top right."""
        canvas = self.canvas
        keys_width = max(width_of(keys, 14) for keys, _ in hints)
        width = keys_width + max(width_of(action, 14) for _, action in hints) + 44
        x = canvas.page.width - width - 44
        canvas.box(Rect(x, top, width, 16 + 22 * len(hints)), PLATE, 14)
        for index, (keys, action) in enumerate(hints):
            y = top + 19 + 22 * index
            canvas.text(keys, x + 16 + keys_width, y, 14, GOLD, align=1)
            canvas.text(action, x + 28 + keys_width, y, 14, align=0)

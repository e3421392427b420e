"""Buttons and the like, drawn and answered in one call, for the mouse, the keyboard and the pad alike."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.engine import GameError
from game.input.state import ARROWS, Input
from game.ui import hint_plate, skin
from game.ui.focus import neighbour
from game.ui.hint_plate import Hint
from game.ui.notice import Notice
from game.view.audio.speaker import Speaker
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import fitted, width_of
from game.view.gl.pane import Pane
from game.view.palette import GOLD, INK, MUTED, RAISED, WHITE, Tint, mixed
from game.view.spring import wobble

CONFIRM = ("ENTER", "NUM_ENTER", "SPACE")
_ARRIVAL = 0.2  # seconds in which a panel rises to its place

Action = Callable[[], object]


class Choice(NamedTuple):
    """A button of a menu or a dialog."""

    id: str
    label: str
    action: Action = lambda: None
    icon: str = ""


class Ui:
    """Each control has an id, which is the same in every language. Arrows move the focus to the nearest."""

    def __init__(self, canvas: Canvas, controls: Input, speaker: Speaker) -> None:
        self.canvas, self.input, self._speaker = canvas, controls, speaker
        self.focus = 0
        self.clock = 0.0  # seconds since this page began
        self.places: list[Rect] = []  # of the last frame's controls
        self._entered: list[Rect] = []  # of this frame's, so far
        self.controls: dict[str, Rect] = {}  # the last frame's by id, with those that only the mouse reaches
        self._named: dict[str, Rect] = {}
        self._focused_at = (0, 0.0)  # the focus as it last was, and the clock when it came there
        self._is_new_page = False
        self._notice = Notice()
        self.covered = 0.0  # how much of the page's bottom a bar takes in this frame
        self.has_keyboard = True  # except within `mouse_only`
        self._dragged: Rect | None = None
        self._tooltip: tuple[str, float, float] | None = None
        self._pane = Pane(canvas)

    def reset(self, focus: int = 0) -> None:
        """A new page of controls begins."""
        self.focus, self.clock, self._focused_at = focus, 0.0, (focus, 0.0)
        self._is_new_page, self.input.typed = True, ""
        self._notice.dismiss_if_seen()

    def sound(self, name: str) -> None:
        self._speaker.play(name)

    @property
    def has_notice(self) -> bool:
        return self._notice.is_showing

    def notify(self, text: str) -> None:
        self._notice.show(text)

    def warn(self, text: str) -> None:
        """A notice of something wrong."""
        if self._notice.warn(text):
            self.sound("refuse")

    def attempt(self, action: Action) -> bool:
        """Do something, or tell the player why it cannot be done."""
        try:
            action()
        except GameError as error:
            self.warn(str(error))
            return False
        return True

    def end_frame(self, seconds: float) -> None:
        self.controls, self._named = self._named, {}
        self.places, self._entered = self._entered, []
        self.input.is_in_menu = bool(self.places)
        # The controls drawn so far may be those of the page that has just been left.
        if self.places and not self._is_new_page:
            self._move_focus()
        if self.focus != self._focused_at[0]:
            self._focused_at = self.focus, self.clock
            self._speaker.play("click", loudness=0.5)
        self.clock += seconds
        self._is_new_page = False
        if not self.input.is_held("MOUSE_LEFT"):
            self._dragged = None
        self.canvas.use(self.canvas.page_transform)
        self._draw_tooltip()
        clearance = 12 if self.places else 140 + self.covered  # under a menu, or over a match's HUD
        self._notice.draw(self.canvas, self.canvas.page.height - clearance, seconds)
        self.covered = 0

    def _move_focus(self) -> None:
        self.focus = min(self.focus, len(self.places) - 1)
        for key, direction in ARROWS.items():
            if self.input.take(key):
                self.focus = neighbour(self.places, self.focus, *direction)
        if self.input.take("TAB"):
            way = -1 if self.input.is_held("LSHIFT", "RSHIFT") else 1
            self.focus = (self.focus + way) % len(self.places)

    def tooltip(self, text: str, x: float, y: float) -> None:
        """Drawn last, over everything."""
        self._tooltip = text, x, y

    def _draw_tooltip(self) -> None:
        if self._tooltip:
            (text, x, y), self._tooltip = self._tooltip, None
            width = width_of(text, 14) + 24
            x = min(max(x, width / 2 + 4), self.canvas.page.width - width / 2 - 4)
            self.canvas.box(Rect.around(x, y, width + 4, 32), INK, 12)
            self.canvas.box(Rect.around(x, y, width, 28), skin.CREAM, 10)
            self.canvas.text(text, x, y, 14, INK)

    @contextmanager
    def mouse_only(self) -> Iterator[None]:
        """For controls beside something else that needs the arrows, Space and Enter."""
        self.has_keyboard = False
        try:
            yield
        finally:  # the screen that tells of a crash needs the keys
            self.has_keyboard = True

    def spot(self, id: str, rect: Rect, tip: str) -> bool:
        """A place to click, with a tooltip unless that is empty."""
        self._named[id] = rect
        hovered, (x, y) = rect.contains(*self.input.pointer), rect.centre
        if hovered and tip:
            self.tooltip(tip, x, y + (-70 if y > self.canvas.page.height - 100 else 40))
        return hovered and self.input.take_click()

    def dragged(self, rect: Rect) -> tuple[float, float] | None:
        """While a drag that began in this rectangle lasts, the pointer's place in it, from 0 to 1."""
        x, y = self.input.pointer
        if rect.grown(3).contains(x, y) and self.input.take("MOUSE_LEFT"):
            self._dragged = rect
        if self._dragged != rect:
            return None
        return min(max((x - rect.x) / rect.width, 0), 1), min(max((y - rect.y) / rect.height, 0), 1)

    def control(self, id: str, rect: Rect) -> tuple[bool, bool]:
        """Enter a control. Returns whether it has the focus, and whether it was chosen."""
        self._named[id] = rect
        index, hovered = len(self._entered), rect.contains(*self.input.pointer)
        clicked = hovered and self.input.take_click()
        if not self.has_keyboard:
            return hovered, clicked
        self._entered.append(rect)
        is_pointed_at = hovered and any(self.input.pointer_motion) and not self._dragged
        if (clicked or is_pointed_at) and not self._is_new_page:
            self.focus = index
        chosen = clicked or (self.focus == index and self.input.take(*CONFIRM))
        if chosen:
            self.sound("select")
        return self.focus == index, chosen

    def has_focus(self, id: str) -> bool:
        """Of a control that has been entered in this frame."""
        return self._entered[self.focus : self.focus + 1] == [self._named[id]]

    def focus_on(self, id: str) -> None:
        """Likewise."""
        self.focus = self._entered.index(self._named[id])

    @property
    def bounce(self) -> float:
        """How far the focused control stands out: it springs past 1 as the focus arrives, and settles."""
        age = self.clock - self._focused_at[1]
        return 1 - wobble(age, 14, 24) if self.has_keyboard else 0

    def ring(self, rect: Rect, radius: float = 14) -> None:
        """The mark of the focus, round a control that is not a button."""
        self.canvas.box(rect.grown(1 + 1.5 * self.bounce), GOLD, radius + 2, line=3)

    def board(self, rect: Rect) -> None:
        skin.board(self.canvas, self._pane, rect)

    def panel(self, width: float, height: float, title: str = "", colour: Tint = skin.CORAL) -> Rect:
        """It rises into place with all that is drawn after it. Its first 56 units are the title's."""
        rect, page = Rect.around(*self.canvas.page.centre, width, height), self.canvas.page_transform
        lag = max(1 - self.clock / _ARRIVAL, 0) ** 3
        self.canvas.use(page._replace(y=round(16 * lag * page.scale)))
        self.board(rect)
        if title:
            skin.ribbon(self.canvas, title, rect, colour)
        return rect

    def card(self, id: str, rect: Rect, colour: Tint = skin.SLATE) -> tuple[bool, bool]:
        """A control for the caller to draw on. Returns as `control` does."""
        focused, chosen = self.control(id, rect)
        skin.slab(self.canvas, rect, colour)
        if focused:
            self.ring(rect)
        return focused, chosen

    def button(
        self, id: str, label: str, rect: Rect, size: float = 20, *, icon: str = "", colour: Tint = skin.VIOLET
    ) -> bool:
        focused, chosen = self.control(id, rect)
        if focused:
            colour = GOLD if self.has_keyboard else mixed(colour, WHITE, 0.25)
        x, y = rect.centre
        skin.slab(self.canvas, rect.grown(2.5 * self.bounce) if focused else rect, colour)
        room = size * 1.6 if icon and label else 0
        (label, type_size), y = fitted(label, size, rect.width - 16 - room), y - skin.LIP / 2
        if icon:
            wiggle = 8 * math.sin(self.clock * 7) * focused
            left, ink = (
                x - (width_of(label, type_size) + room) / 2 + room * 0.36,
                INK if colour == GOLD else WHITE,
            )
            self.canvas.sprite(icon, left, y, scale=size / 21, angle=wiggle, tint=ink)
        if label:
            skin.label(self.canvas, label, x + room / 2, y, type_size, colour)
        return chosen

    def tool(
        self, id: str, sprite: str, tip: str, rect: Rect, *, lit: bool = False, colour: Tint = WHITE
    ) -> bool:
        """A button for the mouse only, whose tip names its key. A leading "-" mirrors the sprite."""
        hovered, (x, y) = rect.contains(*self.input.pointer), rect.centre
        if lit or hovered:
            self.canvas.box(rect, GOLD if lit else RAISED, 10)
        facing = -1 if sprite[0] == "-" else 1
        self.canvas.sprite(sprite.lstrip("-"), x, y, facing=facing, scale=0.9, tint=INK if lit else colour)
        return self.spot(id, rect, tip)

    def row(
        self, choices: Sequence[Choice], rect: Rect, size: float = 20, first_colour: Tint = skin.VIOLET
    ) -> None:
        """Buttons side by side, without their icons."""
        step, chosen = (rect.width + 12) / len(choices), None
        for index, choice in enumerate(choices):
            place = Rect(rect.x + step * index, rect.y, step - 12, rect.height)
            if self.button(
                choice.id, choice.label, place, size, colour=skin.VIOLET if index else first_colour
            ):
                chosen = choice
        if chosen:  # only now, since it may begin another page
            chosen.action()

    def dialog(self, title: str, choices: Sequence[Choice]) -> None:
        step, chosen = min(54, (self.canvas.page.height - 130) / len(choices)), None
        panel = self.panel(min(max(width_of(title, 28) + 140, 380), 940), 86 + step * len(choices), title)
        for index, choice in enumerate(choices):
            place = Rect(panel.centre[0] - 158, panel.y + 66 + step * index, 316, step - 7)
            if self.button(choice.id, choice.label, place, icon=choice.icon):
                chosen = choice
        if chosen:
            chosen.action()

    def tabs(self, names: Mapping[str, str], chosen: int, rect: Rect) -> int:
        """A row, by id. Page Up, Page Down and a pad's shoulders turn them from anywhere on the page."""
        width, shown = rect.width / len(names), chosen
        if way := self.input.take_page_turn():
            chosen = (chosen + way) % len(names)
            self.focus = len(self._entered) + chosen
        for index, (id, name) in enumerate(names.items()):
            tab = Rect(rect.x + width * index + 3, rect.y, width - 6, rect.height)
            if self.card(id, tab, skin.BLUE if index == shown else mixed(skin.SLATE, INK, 0.2))[1]:
                chosen = index
            y = tab.centre[1] - skin.LIP / 2
            self.canvas.text(
                name, tab.centre[0], y, 17, WHITE if index == shown else MUTED, room=tab.width - 12
            )
        return chosen

    def hints(self, hints: Sequence[Hint]) -> Rect:
        """A plate of keys and what they do, at the top right."""
        right = self.canvas.page.width - (12 if self.input.is_in_menu else 62)  # clear of the pause button
        return hint_plate.draw_column(self.canvas, hints, right, 18, of_pad=self.input.uses_pad)

    def footer(self, hints: Sequence[Hint], x: float) -> None:
        """The same in one line, at the foot of the page."""
        hint_plate.draw_row(self.canvas, hints, x, self.canvas.page.height - 28, of_pad=self.input.uses_pad)

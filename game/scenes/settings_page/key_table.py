"""The table in which keys and a pad's buttons are bound to actions."""

from functools import partial
from typing import Literal, NamedTuple

from msgspec import structs

from game.engine.language import tr
from game.input.bindings import ACTIONS, GROUPS, PAD_BUTTONS, Bindings, caption, clashing, is_key
from game.scenes.screen import App
from game.scenes.settings import Settings
from game.ui import skin
from game.ui.modal import Modal
from game.view.gl.canvas import Rect
from game.view.palette import DANGER, GOLD, INK, MUTED, RAISED, WHITE, mixed

Device = Literal["keys", "pad"]
_COLUMNS: tuple[tuple[Device, int], ...] = (("keys", 0), ("keys", 1), ("keys", 2), ("pad", 0), ("pad", 1))
_PATIENCE = 5  # seconds; every button can be bound, so a pad has none left to cancel with


class Slot(NamedTuple):
    action: str
    device: Device
    place: int


class KeyTable:
    def __init__(self, app: App, modal: Modal) -> None:
        self._app, self._modal = app, modal

    def _bindings(self, device: Device) -> Bindings:
        return self._app.settings.keys if device == "keys" else self._app.settings.pad

    def has_clash(self, group: str) -> bool:
        return not clashing(self._app.input.keys).isdisjoint(GROUPS[group])

    def draw(self, group: str, body: Rect, note: Rect) -> None:
        ui, height = self._app.ui, min((body.height - 24) / len(GROUPS[group]), 42)
        for icon, title, left in (
            ("ui/keyboard", tr("Keyboard and mouse"), 250),
            ("ui/pad", tr("Gamepad"), 662),
        ):
            ui.canvas.sprite(icon, body.x + left + 14, body.y + 7, scale=0.85, tint=MUTED)
            ui.canvas.text(title, body.x + left + 32, body.y + 7, 14, MUTED, align=0)
        clashes = []
        for index, (action, about) in enumerate(GROUPS[group].items()):
            row = Rect(body.x, body.y + 24 + height * index, body.width, height - 3)
            skin.well(ui.canvas, row, 10)
            is_bound = bool(self._app.input.keys.of(action))
            ink = WHITE if is_bound else DANGER
            ui.canvas.text(about.label, row.x + 16, row.centre[1], 17, ink, align=0, room=228)
            for column, (device, place) in enumerate(_COLUMNS):
                x = row.x + 250 + 130 * column + (14 if device == "pad" else 0)
                clashes += self._cell(Slot(action, device, place), Rect(x, row.y + 3, 120, row.height - 6))
        clearing = caption(("PAD_X",) if ui.input.uses_pad else ("DELETE",))
        words = (
            min(clashes)[1]
            if clashes
            else tr("Choose a key to change it. {clearing} clears it.", clearing=clearing)
        )
        ui.canvas.text(words, *note.centre, 15, DANGER if clashes else MUTED, room=note.width)

    def _cell(self, slot: Slot, rect: Rect) -> list[tuple[bool, str]]:
        """Returns any clash in words, so that the one in focus sorts first."""
        ui = self._app.ui
        bindings = ui.input.keyboard if slot.device == "keys" else self._app.settings.pad
        names = bindings.of(slot.action)[slot.place :][:1]
        others = ui.input.keys.clashes(slot.action, ui.input.layout.cap_for(names[0])) if names else []
        focused, chosen = ui.control(f"{slot.device}_{slot.action}_{slot.place}", rect)
        if names:
            face = DANGER if others else skin.CREAM if slot.device == "keys" else skin.VIOLET
            ui.canvas.box(rect, mixed(face, INK, 0.4), 8)
            ui.canvas.box(rect._replace(height=rect.height - 3), face, 8)
            (x, y), ink = rect.centre, INK if face == skin.CREAM else WHITE
            ui.canvas.text(caption(names), x, y - 1.5, 15, ink, room=rect.width - 8)
        else:
            ui.canvas.sprite("ui/plus", *rect.centre, scale=0.6, tint=GOLD if focused else RAISED)
        if focused:
            ui.ring(rect, 8)
        if focused and ui.input.take("DELETE", "BACKSPACE", "MOUSE_RIGHT"):
            self._bind(slot, None)
        elif chosen:
            self._modal.open(partial(self._listen, slot))
        key, one = caption(names), ACTIONS[slot.action].label
        return [
            (
                not focused,
                tr("{key} is both {one} and {other}.", key=key, one=one, other=ACTIONS[other].label),
            )
            for other in others
        ]

    def _listen(self, slot: Slot) -> None:
        """This enters no control, so that a pad's buttons arrive as themselves."""
        ui = self._app.ui
        panel, is_pad = ui.panel(560, 250, ACTIONS[slot.action].label, skin.BLUE), slot.device == "pad"
        x, left = panel.centre[0], 1 - ui.clock / _PATIENCE
        ui.canvas.text(tr("Press a button on the pad") if is_pad else tr("Press a key"), x, panel.y + 96, 24)
        ui.canvas.line(x - 200, panel.y + 136, x + 200, panel.y + 136, 8, RAISED)
        ui.canvas.line(x - 200, panel.y + 136, x - 200 + 400 * max(left, 0), panel.y + 136, 8, GOLD)
        with ui.mouse_only():
            cancelled = ui.button("cancel", tr("Cancel"), Rect(x - 246, panel.bottom - 78, 240, 50))
            cleared = ui.button(
                "clear", tr("Clear"), Rect(x + 6, panel.bottom - 78, 240, 50), colour=skin.SLATE
            )
        pressed = [key for key in ui.input.pressed if key != "ESCAPE" or slot.action == "pause"]
        name = next((key for key in pressed if (key in PAD_BUTTONS if is_pad else is_key(key))), None)
        if name or cleared:
            self._bind(slot, name)
        if name or cleared or cancelled or left <= 0 or ui.input.is_down("ESCAPE", "PAD_B"):
            self._modal.close()
        ui.input.take(*ui.input.pressed)

    def _bind(self, slot: Slot, name: str | None) -> None:
        names = list(self._bindings(slot.device).of(slot.action))
        names[slot.place : slot.place + 1] = [name] if name else []
        self._store(slot.device, {slot.action: tuple(dict.fromkeys(names))})
        if name and self._bindings(slot.device).clashes(slot.action, name):
            self._app.ui.sound("refuse")

    def restore(self, group: str, defaults: Settings) -> None:
        self._store("keys", {action: defaults.keys.of(action) for action in GROUPS[group]})
        self._store("pad", {action: defaults.pad.of(action) for action in GROUPS[group]})

    def _store(self, device: Device, bound: dict[str, tuple[str, ...]]) -> None:
        self._app.change_settings(
            lambda old: structs.replace(old, **{device: structs.replace(getattr(old, device), **bound)})
        )

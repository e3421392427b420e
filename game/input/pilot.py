"""From a human's keys to Commands."""

from typing import Annotated

from msgspec import Meta

from game.engine.fixed import RIGHT_ANGLE, TICK_RATE, ticks
from game.input.bindings import MOUSE_BUTTONS
from game.input.state import Input
from game.rules import Command, Hud
from game.rules.command import FUSES
from game.storage.files import Table

Rate = Annotated[float, Meta(gt=0, le=1000)]
_TAUNT = ticks(1.5)  # before there can be another


class AimFeel(Table, frozen=True):
    tap: Rate
    delay: Rate
    slowest: Rate
    fastest: Rate
    ramp: Rate


class Pilot:
    """Frames and ticks need not keep step, so a press is kept until a tick has carried it."""

    def __init__(self, controls: Input, feel: AimFeel) -> None:
        self._input, self._feel = controls, feel
        self.weapon: str | None = None
        self.fuse: int | None = None
        self.high_bounce: bool | None = None
        self.target: tuple[int, int] | None = None
        # These three are the mouse's.
        self.aim: int | None = None
        self.about_turn = 0
        self.trigger = 0  # ticks for which fire is still to be held
        self._pressed: set[str] = set()
        self._walk_tap = self._aim_taps = 0
        self._aim_held = 0  # ticks
        self._aim_rest = 0.0  # the part of a tenth of a degree still to be turned
        self._taunt_left = 0  # ticks
        self.is_ready = self.undo = self._listening = self._firing = self._interrupted = False

    def listen(self, *, enabled: bool, arrows: bool = True) -> None:
        """Once a frame. It is disabled while a menu has the keys, and a cursor takes its `arrows`."""
        controls = self._input
        self._listening = enabled and arrows and not controls.is_held(*controls.keys.look)
        if (self._firing or self.trigger) and not enabled:
            self._firing, self.trigger, self._interrupted = False, 0, True
        for fuse in FUSES:
            if enabled and controls.is_down(*controls.keys.of(f"fuse_{fuse}")):
                self.fuse = fuse
        taunts = controls.keys.unshared("taunt" if self._listening else "taunt_looking")
        if enabled and arrows and not self._taunt_left and controls.is_down(*taunts):
            self._taunt_left = _TAUNT
        if not self._listening:
            return
        self._pressed.update(key for key in controls.pressed if key not in self._idle_keys)
        if controls.horizontal.was_pressed:
            self._walk_tap = controls.horizontal.raw
        if controls.vertical.was_pressed:
            self._aim_taps -= controls.vertical.raw
            self._aim_held = 0

    @property
    def _idle_keys(self) -> set[str]:
        """Looking around and taunting do not end the free seconds, unless the same key also acts."""
        keys = self._input.keys
        idle = {*MOUSE_BUTTONS, *keys.zoom_in, *keys.zoom_out, *keys.unshared("taunt")}
        return idle - {*keys.fire, *keys.jump, *keys.backflip}

    def command(self, hud: Hud) -> Command:
        """Once a tick. The wish for another weapon is kept while the one in hand is busy."""
        controls, keys, pressed = self._input, self._input.keys, self._pressed
        aim, is_hanging = hud.aim, bool(hud.gear) or hud.is_steering
        turn = self._turn_aim() * (not is_hanging)
        # A fire key that went down in a menu, to choose a weapon, must not also fire it.
        self._firing = not pressed.isdisjoint(keys.fire) or (self._firing and controls.is_held(*keys.fire))
        # A worm that is charging can neither turn nor change its weapon.
        is_pulled = self.trigger > 0 and not (self.about_turn or (self.weapon and not hud.is_weapon_busy))
        command = Command(
            walk=self._walk_tap or self.about_turn or controls.horizontal.raw * self._listening,
            jump=not pressed.isdisjoint(keys.jump),
            backflip=not pressed.isdisjoint(keys.backflip),
            fire=self._firing or is_pulled,
            aim=min(max(aim + turn, -RIGHT_ANGLE), RIGHT_ANGLE) if turn else self.aim,
            weapon=self.weapon,
            fuse=self.fuse,
            ready=bool(pressed) or self.is_ready,
            cancel=self._interrupted,
            climb=-controls.vertical.raw * self._listening * is_hanging,
            target=self.target,
            high_bounce=self.high_bounce,
            undo=self.undo,
            taunt=self._taunt_left == _TAUNT,
        )
        self._pressed, self._walk_tap, self.fuse, self.target = set(), 0, None, None
        self.weapon = self.weapon if hud.is_weapon_busy else None
        self.aim, self.about_turn, self.trigger = None, 0, self.trigger - is_pulled
        self.is_ready = self._interrupted = self.undo = False
        self.high_bounce, self._taunt_left = None, max(self._taunt_left - 1, 0)
        return command

    def _turn_aim(self) -> int:
        """Tenths of a degree: a small step for each tap, then ever faster while the key is held."""
        feel, way = self._feel, -self._input.vertical.raw * self._listening
        degrees, self._aim_taps = self._aim_taps * feel.tap, 0
        self._aim_held = self._aim_held + 1 if way else 0
        if (held := self._aim_held / TICK_RATE - feel.delay) > 0:
            speed = feel.slowest + (feel.fastest - feel.slowest) * min(held / feel.ramp, 1)
            degrees += way * speed / TICK_RATE
        turn = round(degrees * 10 + self._aim_rest)
        self._aim_rest = degrees * 10 + self._aim_rest - turn if way else 0
        return turn

"""All that a player, human or bot, can say to the rules."""

from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr

from game.engine.fixed import RIGHT_ANGLE
from game.storage.names import printable

FUSES = range(1, 6)
_FARTHEST = 1 << 20
_LONGEST_KEY = 40
LARGEST_SALT = 1 << 53


class Command(Struct, frozen=True, omit_defaults=True):
    """The controls for one tick. However one is made or decoded, it is brought within bounds there and then.

    >>> Command(walk=10**23, aim=4500.2, fuse=9, weapon="x" * 99) == Command(walk=1, aim=900)
    True
    """

    walk: int = 0  # -1 for left, 1 for right
    jump: bool = False
    backflip: bool = False
    fire: bool = False  # held to charge, and let go to shoot
    aim: int | None = None  # tenths of a degree above the horizon, from -900 to 900
    weapon: str | None = None
    fuse: int | None = None  # 1 to 5: seconds, or a girder's angle
    ready: bool = False  # ends the free seconds, as any other control does
    cancel: bool = False  # drops a charge without firing
    climb: int = 0  # 1 for up and -1 for down, on a rope or a jetpack
    target: tuple[int, int] | None = None
    salt: int = 0  # stirred into the dice if a turn begins in this tick, so that no guest can foresee it
    high_bounce: bool | None = None  # for a grenade; False for a low one
    undo: bool = False  # takes back the last push, in a puzzle of boxes
    taunt: bool = False  # changes nothing, and does not even end the free seconds

    def __post_init__(self) -> None:
        """Raises ValueError or TypeError for what is no number at all."""
        if not (type(self.walk) is type(self.climb) is int and -2 < self.walk < 2 and -2 < self.climb < 2):
            force_setattr(self, "walk", _whole(self.walk, 1))
            force_setattr(self, "climb", _whole(self.climb, 1))
        if {type(self.jump), type(self.backflip), type(self.fire), type(self.ready), type(self.cancel)} != {
            bool
        }:
            for name in ("jump", "backflip", "fire", "ready", "cancel"):
                force_setattr(self, name, bool(getattr(self, name)))
        if not type(self.undo) is type(self.taunt) is bool:
            force_setattr(self, "undo", bool(self.undo))
            force_setattr(self, "taunt", bool(self.taunt))
        if self.aim is not None:
            force_setattr(self, "aim", _whole(self.aim, RIGHT_ANGLE))
        if self.fuse is not None:
            force_setattr(self, "fuse", int(self.fuse) if self.fuse in FUSES else None)
        if self.weapon is not None:
            force_setattr(self, "weapon", _key(self.weapon))
        if self.high_bounce is not None:
            force_setattr(self, "high_bounce", bool(self.high_bounce))
        if self.salt != 0:
            force_setattr(self, "salt", _whole(self.salt, LARGEST_SALT))
        if self.target is not None:
            x, y = self.target
            force_setattr(self, "target", (_whole(x, _FARTHEST), _whole(y, _FARTHEST)))


def _whole(number: Any, most: int) -> int:
    return round(most if number > most else -most if number < -most else float(number))


def _key(weapon: object) -> str | None:
    if not isinstance(weapon, str):
        raise TypeError(f"a Command's weapon must be a weapon's key, not {type(weapon).__name__}")
    return str(weapon) if len(weapon) <= _LONGEST_KEY and weapon == printable(weapon) else None


IDLE = Command()

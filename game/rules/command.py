"""All that a player, human or bot, can say to the rules."""

from msgspec import Struct


class Command(Struct, frozen=True, omit_defaults=True):
    """The controls for one tick. The rules ignore or clamp whatever is not allowed."""

    walk: int = 0  # negative for left, positive for right
    jump: bool = False
    backflip: bool = False
    fire: bool = False  # held to charge, and let go to shoot
    aim: int | None = None  # tenths of a degree above the horizon
    weapon: str | None = None
    fuse: int | None = None  # seconds
    ready: bool = False  # ends the free seconds, as any other control does
    cancel: bool = False  # drops a charge without firing


IDLE = Command()

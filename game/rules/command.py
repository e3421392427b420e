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
    fuse: int | None = None  # 1 to 5: seconds, or a girder's angle
    ready: bool = False  # ends the free seconds, as any other control does
    cancel: bool = False  # drops a charge without firing
    climb: int = 0  # positive for up and negative for down, on a rope or a jetpack
    target: tuple[int, int] | None = None

    @property
    def way(self) -> int:
        return (self.walk > 0) - (self.walk < 0)


IDLE = Command()

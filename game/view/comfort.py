"""What a player may turn off."""

from dataclasses import dataclass


@dataclass
class Comfort:
    """Views read it every frame, so a change shows at once."""

    shake: bool = True
    flashes: bool = True

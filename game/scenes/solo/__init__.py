"""Single player: training, missions, the Siva Hunt and the gauntlet."""

from game.scenes.solo.page import SoloPage
from game.scenes.solo.screen import screen_for

__all__ = ["SoloPage", "screen_for"]

"""The one match loop, with or without a window, and its setups, missions, progress and teams."""

from game.play.session import Session
from game.play.setup import Options, Setup

__all__ = ["Options", "Session", "Setup"]

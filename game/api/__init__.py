"""Siva Siege from Python. These names are all that the game promises to keep. See docs/python.md."""

from game.api.arena import Rating, arena
from game.api.game import Game
from game.api.moves import Outcome
from game.api.observation import Observation, Thing, Worm
from game.engine import GameError
from game.rules import Command

__all__ = ["Command", "Game", "GameError", "Observation", "Outcome", "Rating", "Thing", "Worm", "arena"]

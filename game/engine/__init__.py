"""Engine → Level → Actor, and the parts they share. This package knows nothing of worms."""

from game.engine.actor import Actor, Host, Life
from game.engine.collider import Collider, Collisions, CollisionTable
from game.engine.draw_order import DrawOrder
from game.engine.errors import GameError
from game.engine.level import Level
from game.engine.loop import Engine, Scene
from game.engine.observer import Observer, Scope
from game.engine.random import Random

__all__ = [
    "Actor",
    "Collider",
    "CollisionTable",
    "Collisions",
    "DrawOrder",
    "Engine",
    "GameError",
    "Host",
    "Level",
    "Life",
    "Observer",
    "Random",
    "Scene",
    "Scope",
]

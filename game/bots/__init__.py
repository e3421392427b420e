"""Players that read the rules and issue Commands."""

from game.bots.bot import Bot, Dummy, load_skills

__all__ = ["Bot", "Dummy", "load_skills"]

"""Players that read the rules and issue Commands. docs/bots.md tells how they think."""

from game.bots.bot import Bot, Dummy
from game.bots.skill import Skill, load_skills

__all__ = ["Bot", "Dummy", "Skill", "load_skills"]

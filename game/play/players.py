"""Who can play a team."""

from game.bots import Bot, Dummy, Skill, load_skills
from game.engine import GameError

HUMAN = "human"
DUMMY = "dummy"


def bot_skills() -> dict[str, Skill]:
    """By the name of the player, weakest first."""
    return {f"bot:{level}": skill for level, skill in enumerate(load_skills(), start=1)}


def bot_for(player: str, seed: int) -> Bot | Dummy | None:
    """None for a human."""
    if player == HUMAN:
        return None
    if player == DUMMY:
        return Dummy()
    if player not in (skills := bot_skills()):
        raise GameError(
            f"A team cannot be {player!r}. Choose {HUMAN}, {DUMMY}, or bot:1 to bot:{len(skills)}."
        )
    return Bot(skills[player], seed)

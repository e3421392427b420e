"""Who can play a team."""

from game.bots import Bot, Dummy, load_skills
from game.engine import GameError

HUMAN = "human"
DUMMY = "dummy"


def player_names() -> list[str]:
    return [HUMAN, DUMMY, *(f"bot:{level}" for level in range(1, len(load_skills()) + 1))]


def bot_for(player: str, seed: int) -> Bot | Dummy | None:
    """None for a human."""
    if player == HUMAN:
        return None
    if player == DUMMY:
        return Dummy()
    if player not in (names := player_names()):
        raise GameError(f"A team cannot be {player!r}. Choose {HUMAN}, {DUMMY}, or bot:1 to {names[-1]}.")
    return Bot(load_skills()[int(player.removeprefix("bot:")) - 1], seed)

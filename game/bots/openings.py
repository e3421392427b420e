"""The turns that come before the first round: placing a worm, and picking a weapon."""

import math

from game.bots import controls
from game.bots.knowledge import Knowledge
from game.bots.manoeuvres import teleports
from game.bots.thinking import Script, Thinking
from game.engine.fixed import ticks
from game.rules import IDLE, Command
from game.rules.actors.worm import Worm
from game.rules.tables.effect import Facts

_A_TOOL = 25  # what it thinks of whatever does no damage


def pick_a_weapon(knowledge: Knowledge) -> Script:
    """The hardest hitter, as far as it can judge."""
    scheme, doubt = knowledge.scheme, knowledge.skill.power + 10

    def appeal(key: str) -> int:
        damage, hits, _ = Facts.of_all(effect.facts(scheme) for effect in scheme.weapons[key].effects)
        return (math.isqrt(damage * damage * hits) or _A_TOOL) + knowledge.random.between(0, doubt)

    yield Command(weapon=max(knowledge.trigger.free, key=appeal, default=None))
    yield from [IDLE] * ticks(0.8)
    yield Command(fire=True)


def place_a_worm(knowledge: Knowledge, worm: Worm) -> Script:
    for attack in reversed((yield from Thinking(teleports(knowledge, knowledge.worm)).finish()) or []):
        yield from controls.use_aid(attack, worm)

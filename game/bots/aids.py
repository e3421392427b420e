"""What is used just before an attack, to make more of it or to be safer afterwards."""

from collections.abc import Iterator

from game.bots import aiming
from game.bots.controls import Attack
from game.bots.knowledge import Knowledge
from game.bots.thinking import POINT, Thought
from game.bots.trials import AttackPlan, try_attack
from game.engine.fixed import Point
from game.rules.tables.effect import ImpactKind
from game.rules.weapons.refusals import refusal

_MOST_TRIALS = 6
_WORTH_A_SURE_AIM = 20 * POINT


def aid_that(knowledge: Knowledge, kind: ImpactKind) -> str | None:
    """One that it has, and that would do something now."""
    keys = (
        key for key, weapon in knowledge.weapons.items() if aiming.is_an_aid(weapon) and weapon.aim == "use"
    )
    return next(
        (key for key in keys if knowledge.does(key, kind) and not refusal(knowledge.worm, key, None, 3)), None
    )


def with_aids(knowledge: Knowledge, plan: AttackPlan) -> Thought[AttackPlan]:
    """Each that a trial shows to pay for itself, and a sight if its hand is not sure."""
    attack, weapon = plan.attack, knowledge.scheme.weapons[plan.attack.weapon]
    candidates = [
        aid for aid in _candidates(knowledge, plan) if not refusal(plan.place.worm, aid.weapon, aid.target, 3)
    ]
    knowledge.random.shuffle(candidates)
    for aid in candidates[:_MOST_TRIALS]:
        if all(aid.weapon != other.weapon for other in plan.aids):
            tried = yield from try_attack(knowledge, plan.place, attack, plan.retreat, (*plan.aids, aid))
            plan = tried if tried.worth > plan.worth else plan
    is_chancy = (
        weapon.is_pointed and not attack.way and knowledge.skill.aim and plan.worth > _WORTH_A_SURE_AIM
    )
    if is_chancy and (sight := aid_that(knowledge, "steady")):
        return plan._replace(aids=(*plan.aids, Attack(sight, attack.facing, attack.aim)))
    return plan


def _candidates(knowledge: Knowledge, plan: AttackPlan) -> Iterator[Attack]:
    enemy = knowledge.nearest_enemy(plan.place.worm)
    sivas = sorted((siva.position for siva in knowledge.sivas), key=knowledge.gap_to_enemy)
    for key, weapon in knowledge.weapons.items():
        if not aiming.is_an_aid(weapon) or aiming.kinds_of(weapon, knowledge.scheme) <= {"steady", "haste"}:
            continue
        aid = Attack(key, plan.attack.facing, plan.attack.aim)
        if not weapon.needs_target:
            yield aid
        elif knowledge.does(key, "anger"):
            yield from (aid._replace(target=siva) for siva in sivas[:2])
        else:
            x, y = plan.craters[0] if plan.craters else enemy.position
            yield from (
                aid._replace(target=spot) for spot in {Point(x, y - 20): 0, Point(enemy.x, enemy.y - 45): 0}
            )

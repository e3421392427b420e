"""Looking one reply ahead: the best attack is the one that is worth most once the enemy has answered it."""

from game.bots import cover
from game.bots.controls import Leg
from game.bots.knowledge import Knowledge
from game.bots.replies import Replies
from game.bots.search import A_KILL, WORTHWHILE, Search
from game.bots.thinking import POINT, Thought, within
from game.bots.trials import AttackPlan, Trial
from game.engine.fixed import scale

_FEAR = 75  # percent: a reply is only a guess, where its own attack is nearly sure
_CLEARLY_BETTER = 5 * POINT
_HARMLESS = 25 * POINT
_WORK_FOR_A_POINT = 7000  # the worse the reply, the longer it looks for a way out
_MOST_WORK = 2_400_000
_FEW = 2  # with more worms than this to shoot at, the enemy has an answer to any kill


def is_worth_looking_ahead(knowledge: Knowledge, best: AttackPlan) -> bool:
    has_few = len(knowledge.worms) - len(knowledge.enemies) <= _FEW
    return knowledge.skill.looks_ahead and (has_few or best.worth < A_KILL)


class Lookahead:
    """It can be stopped at any time: `best` is the best so far, with its retreat."""

    def __init__(self, knowledge: Knowledge, search: Search, *, trusts_sivas: bool) -> None:
        """`search` has found an attack. Unless the Sivas are keeping still, no other may count on them."""
        assert search.best
        self._knowledge, self._search, self._trusts_sivas = knowledge, search, trusts_sivas
        self._replies = Replies(knowledge)
        self.best: AttackPlan = search.best
        self._balance: int | None = None  # of the best: its worth, less that of the reply

    def think(self) -> Thought[None]:
        return within(_MOST_WORK, self._weigh_all())

    def _weigh_all(self) -> Thought[None]:
        first, threat = yield from self._weigh_as_usual(self.best)
        if threat and threat.worth >= _HARMLESS:
            yield from self._search.find_others()
            yield from within(threat.worth // POINT * _WORK_FOR_A_POINT, self._weigh_others(first, threat))

    def _weigh_others(self, first: AttackPlan, threat: AttackPlan) -> Thought[None]:
        ideas = set()
        for plan in sorted(self._search.plans, key=lambda plan: -plan.worth):
            if _idea(plan) in ideas:
                continue
            ideas.add(_idea(plan))
            if _idea(plan) == _idea(first):
                yield from self._weigh_retreats(plan, first.retreat, threat)
            elif self._might_do(plan):
                weighed, reply = yield from self._weigh_as_usual(plan)
                yield from self._weigh_retreats(plan, weighed.retreat, reply)

    def _weigh_as_usual(self, plan: AttackPlan) -> Thought[tuple[AttackPlan, AttackPlan | None]]:
        """The plan with the retreat that looks safest, and the reply to that."""
        plan = plan._replace(retreat=(yield from cover.plan_retreat(self._knowledge, plan)) or cover.STAY)
        return plan, (yield from self._weigh(plan))

    def _weigh_retreats(
        self, plan: AttackPlan, usual: tuple[Leg, ...], reply: AttackPlan | None
    ) -> Thought[None]:
        """Try others, for as long as the reply is aimed at this worm."""
        routes = None
        while reply and reply.worth >= _HARMLESS and _threatens(reply, plan.place.worm.id):
            routes = routes or iter((yield from cover.other_retreats(self._knowledge, plan, usual)))
            if not self._has_a_chance(plan) or not (route := next(routes, None)):
                return
            reply = yield from self._weigh(plan._replace(retreat=route))

    def _weigh(self, plan: AttackPlan) -> Thought[AttackPlan | None]:
        """Keep the plan if it is the best so far. Returns the reply to it."""
        trial = yield from Trial.at(self._knowledge, plan.place)
        plan = yield from trial.attack(plan.attack, plan.retreat)
        if not self._has_a_chance(plan):
            return None
        bearable = self._bearable(plan)
        reply = yield from self._replies.find(trial.match, bearable)
        harm = max(reply.worth, 0) if reply else 0
        if bearable is None or harm < bearable:
            self.best, self._balance = plan, plan.worth - scale(harm, _FEAR)
        return reply

    def _bearable(self, plan: AttackPlan) -> int | None:
        """A reply of this worth would leave the plan no better than the best."""
        return (
            None if self._balance is None else (plan.worth - self._balance - _CLEARLY_BETTER) * 100 // _FEAR
        )

    def _has_a_chance(self, plan: AttackPlan) -> bool:
        return (bearable := self._bearable(plan)) is None or bearable > 0

    def _might_do(self, plan: AttackPlan) -> bool:
        """Not if a reply that it knows would still stand, and be too much."""
        bearable = self._bearable(plan) or 0
        if bearable <= 0 or plan.worth < WORTHWHILE or (plan.counts_on_sivas and not self._trusts_sivas):
            return False
        return plan.worth > self.best.worth or all(
            reply.worth < bearable or self._upsets(plan, reply) for reply in self._replies.known
        )

    def _upsets(self, plan: AttackPlan, reply: AttackPlan) -> bool:
        """Whether it strikes the worm that would reply, moves its victim, or sends its Sivas elsewhere."""
        has_new_victims = not set(plan.victims) <= set(self.best.victims)
        return (
            reply.place.worm.id in plan.victims
            or _threatens(reply, plan.place.worm.id)
            or (reply.counts_on_sivas and plan.counts_on_sivas and has_new_victims)
        )


def _threatens(reply: AttackPlan, worm: int) -> bool:
    """A treat hurts nobody yet, and may be meant for any."""
    return worm in reply.victims or not reply.victims


def _idea(plan: AttackPlan) -> object:
    """Plans that hurt the same worms from about the same place have much the same reply."""
    return plan.place.worm.x // 60, plan.victims

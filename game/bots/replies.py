"""What the enemy could do next: the bot takes its seat in a what-if, and searches as it would for itself."""

from collections import Counter
from contextlib import closing

from msgspec import structs

from game.bots.knowledge import Knowledge
from game.bots.routes import Waypoint
from game.bots.search import A_KILL, Search
from game.bots.thinking import Thought
from game.bots.trials import AttackPlan, try_attack
from game.engine import Random
from game.engine.fixed import ticks
from game.rules import Match
from game.rules.actors.worm import Worm
from game.rules.modes.turns import Turns
from game.rules.weapons.inventory import Inventory

_TRIALS = 10
_RETRIED = 2  # earlier replies that are tried before any new one is looked for
_TIME_TO_MOVE = ticks(20)
_WORK_OF_KNOWING = 4000


class Replies:
    """Each is looked for with the same luck, so that they can be compared."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._seed = knowledge, knowledge.random.bits()
        self._skill = structs.replace(knowledge.skill, trials=_TRIALS, whim=0, ropes=0, temper="")
        self.known: list[AttackPlan] = []  # the latest first

    def find(self, match: Match, enough: int | None) -> Thought[AttackPlan | None]:
        """The best reply in a what-if whose turn has been played, or the first that is worth `enough`."""
        if not self._hand_over(match):
            return None
        with closing(Knowledge(match, self._skill, Random(self._seed), 0)) as theirs:
            yield _WORK_OF_KNOWING
            theirs.prizes |= {w.id: 1 for w in theirs.enemies if not self._knowledge.is_friend(w)}
            search = Search(theirs, Waypoint(theirs.worm), _TIME_TO_MOVE)
            for work in self._search(theirs, search):
                if search.best and enough is not None and search.best.worth >= enough:
                    break
                yield work
        if search.best:
            self.known.insert(0, search.best)
        return search.best

    def _search(self, theirs: Knowledge, search: Search) -> Thought[None]:
        still_open = (old for old in self.known if old.place.worm.id == theirs.worm.id)
        for old in list({old.attack: old for old in still_open}.values())[:_RETRIED]:
            search.consider((yield from try_attack(theirs, old.place, old.attack, old.retreat)))
            yield 0
        yield from search.find_attack()
        lures = [
            key for key, weapon in theirs.weapons.items() if theirs.does(key, "lure") and not weapon.ends_turn
        ]
        if lures and theirs.sivas and not (search.best and search.best.worth >= A_KILL):
            yield from search.find_opening(lures[:1])

    def _hand_over(self, match: Match) -> bool:
        """Begin the next turn. Returns whether an enemy has it, and has anyone to attack."""
        turns, knowledge = match.turns, self._knowledge
        for worm in match.all(Worm):
            worm.health, worm.wounds = worm.health_left, 0
            worm.stand() if worm.health else match.destroy(worm)
        living = {knowledge.is_friend(worm) for worm in match.all(Worm) if worm.team in turns.order}
        if not isinstance(turns, Turns) or len(living) < 2:
            return False
        turns.inventories = [self._likely_stock(team) for team in range(len(turns.inventories))]
        match.random = Random(self._seed)
        turns.begin_turn(match)
        return not knowledge.world.turns.is_friend(turns.team)

    def _likely_stock(self, team: int) -> Inventory:
        """What a watchful player knows: what it began with, less what it was seen to fire."""
        scheme = self._knowledge.scheme
        stock = Inventory.stocked(scheme, scheme.mission.roles[team].weapons if scheme.mission else None)
        fired = Counter(stats.weapon for stats in self._knowledge.history if stats.team == team)
        stock.ammo = {key: max(left - fired[key], 0) for key, left in stock.ammo.items()}
        return stock

"""Each worm has weapons of its own, each good for one use in every turn. A kill takes the victim's."""

from msgspec import field

from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Twist, is_an_attack
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.setup.supplies import random_weapon
from game.rules.tables.units import Number

_ATTACKS, _OTHERS = 2, 1  # that each worm is dealt


class Spoils(Twist, tag="spoils"):
    carried: dict[int, list[str]] = field(default_factory=dict)  # by a worm's id
    lent_for: Number = 0  # the worm
    used: list[str] = field(default_factory=list)  # in this turn, by the worms that have handed over

    def fits(self, scheme: Scheme) -> bool:
        return all(key in scheme.arsenal for keys in self.carried.values() for key in keys)

    def begin(self, arena: Arena, turns: TurnOrder) -> None:
        for worm in arena.all(Worm):
            hand: list[str] = []
            for index in range(_ATTACKS + _OTHERS):
                hand.append(_deal(arena, hand, is_attack=index < _ATTACKS))
            self.carried[worm.id] = list(filter(None, hand))

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        self.used = []
        self._arm(turns)

    def _hand(self) -> list[str]:
        return [key for key in self.carried.get(self.lent_for, []) if key not in self.used]

    def _arm(self, turns: TurnOrder) -> None:
        self.lent_for = turns.worm
        turns.inventory.lend(self._hand())

    def follow(self, arena: Arena, turns: TurnOrder) -> None:
        if turns.worm != self.lent_for:  # it has handed over to another
            self.used += [key for key in self._hand() if not turns.inventory.take_back(key)]
            self._arm(turns)
        for death in [event for event in arena.events if event.kind is EventKind.DEATH]:
            team = death.amount if death.reason else turns.team
            squad = sorted(
                (w for w in arena.all(Worm) if w.team == team), key=lambda worm: worm.id != turns.worm
            )
            if squad and not (turns.is_nobodys_doing or arena.are_allies(team, death.team)):
                own = self.carried.setdefault(squad[0].id, [])
                own += [key for key in self.carried.get(death.subject, []) if key not in own]
                squad[0].tell(EventKind.NEWS, reason=Reason.SPOILS)


def _deal(arena: Arena, hand: list[str], *, is_attack: bool) -> str:
    return random_weapon(arena, lambda key: key not in hand and is_an_attack(arena.scheme, key) == is_attack)

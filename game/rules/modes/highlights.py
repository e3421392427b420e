"""The moments of a turn that deserve a line of commentary, and a beat before the next."""

from collections.abc import Sequence

from msgspec import Struct, structs

from game.engine.fixed import Point
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.reasons import Reason
from game.rules.tables.units import Number

_A_HIT = 15  # the least damage that makes a long shot
_A_BLUNDER = 30  # and a backfire
_A_PACK = 2  # attacks on one worm


class Highlights(Struct, forbid_unknown_fields=True):
    """Each turn has a new one."""

    fired_from: Point | None = None  # until its shot has hit
    kills: Number = 0  # of enemies
    mauled: list[Number] = []  # the worm of each attack by a Siva
    has_backfired: bool = False
    latest: Number | None = None  # the tick

    def witness(self, events: Sequence[Event], turns: TurnOrder, arena: Arena) -> None:
        deaths = []
        for event in events:
            if event.kind is EventKind.FIRE:
                weapon = arena.scheme.weapons[event.weapon]
                self.fired_from = Point(event.x, event.y) if weapon.is_pointed and weapon.ends_turn else None
            elif event.kind is EventKind.BARK:
                self.fired_from = None
            elif event.kind in (EventKind.BITE, EventKind.DOUSED):
                self.mauled.append(event.subject)
            elif event.kind is EventKind.HURT:
                self._judge_hit(event, turns, arena)
            elif event.kind is EventKind.DEATH:
                deaths.append(event)
        if deaths:
            sunk = {event.subject for event in events if event.kind is EventKind.SPLASH}
            self._judge_deaths(deaths, sunk, turns, arena)

    def _judge_hit(self, hit: Event, turns: TurnOrder, arena: Arena) -> None:
        """Only the first, or a worm that is thrown on could make any shot a long one."""
        if self.fired_from and not hit.reason and hit.amount >= _A_HIT and not turns.is_friend(hit.team):
            distance, self.fired_from = self.fired_from.distance_to(Point(hit.x, hit.y)), None
            if distance >= arena.scheme.match.long_shot and not turns.is_nobodys_doing:
                self._tell(arena, hit, Reason.LONG_SHOT, min(distance, 5000))

    def _judge_deaths(self, deaths: list[Event], sunk: set[int], turns: TurnOrder, arena: Arena) -> None:
        """Deaths in one tick share a line, which goes to the most remarkable."""
        friends = [death for death in deaths if turns.is_friend(death.team)]
        enemies = [death for death in deaths if not turns.is_friend(death.team)]
        self.kills += len(enemies)
        if turns.is_nobodys_doing:
            self._tell(arena, deaths[0], Reason.TOO_LATE)
        elif lingering := [death for death in deaths if death.reason]:
            if lingering[0].amount in turns.order:  # and not a boss, which does everything between turns
                self._tell(arena, lingering[0], Reason.LINGERING)
        elif enemies and friends:
            self._tell(arena, enemies[-1], Reason.TRADE)
        elif enemies and self.kills > 1:
            self._tell(arena, enemies[-1], Reason.DOUBLE_KILL, self.kills)
        elif friends:
            self._tell(
                arena, friends[0], Reason.SELF_KILL if friends[0].subject == turns.worm else Reason.OWN_GOAL
            )
        elif enemies[0].subject in self.mauled and enemies[0].subject not in sunk:
            self._tell(arena, enemies[0], Reason.MAULING)
        else:
            self._tell(arena, enemies[0], Reason.DROWNING if enemies[0].subject in sunk else Reason.KILL)

    def review(self, turns: TurnOrder, arena: Arena) -> None:
        """Call as wounds begin to be counted. A worm that is about to die will have a line of its own."""
        wounded = [worm for worm in arena.all(Worm) if worm.wounds]
        if turns.is_nobodys_doing or not all(worm.health_left for worm in wounded):
            return
        hounded = max(wounded, key=lambda worm: self.mauled.count(worm.id))
        own = max(wounded, key=lambda worm: worm.wounds * turns.is_friend(worm.team))
        is_own_doing = turns.is_friend(own.team) and arena.is_in_play(own.culprit)
        is_blunder = is_own_doing and own.wounds >= max(_A_BLUNDER, turns.stats.enemy_damage + 1)
        if is_blunder and not self.has_backfired:
            self.has_backfired = True
            self._tell(arena, own.event(EventKind.HIGHLIGHT), Reason.BACKFIRE, own.wounds)
        elif (attacks := self.mauled.count(hounded.id)) >= _A_PACK and not turns.is_friend(hounded.team):
            self._tell(arena, hounded.event(EventKind.HIGHLIGHT), Reason.PACK, attacks)

    def _tell(self, arena: Arena, about: Event, reason: Reason, amount: int = 0) -> None:
        self.latest, self.fired_from = arena.tick_count, None
        arena.report(structs.replace(about, kind=EventKind.HIGHLIGHT, amount=amount, reason=reason))

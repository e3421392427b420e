"""A match: Command in, Frame out. The same map, scheme, lineup and commands always give the same one."""

import hashlib
import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Self

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game.engine import CollisionTable, Level, Observer, Random
from game.engine.collider import Bounds, Contact, overlap
from game.engine.fixed import Point, scale, ticks
from game.rules import hud_values
from game.rules.actors.barrel import Barrel
from game.rules.actors.body import Body, Creature, Grave
from game.rules.actors.boss import Boss
from game.rules.actors.box import MOST_BOXES, Box
from game.rules.actors.crate import Crate
from game.rules.actors.field import Field
from game.rules.actors.flame import Flame
from game.rules.actors.goal_markers import Bullseye, GoalMarker
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva
from game.rules.actors.spit import Spittle
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.command import Command
from game.rules.effects import AnyFieldEffect, set_off
from game.rules.events import Event, EventKind
from game.rules.frame import Frame
from game.rules.game_mode import AnyTurnOrder, AnyVictory, first_turn_order, first_victory, tags_of_rules
from game.rules.modes.contests.fetch import Bone
from game.rules.modes.contests.race import BestRun
from game.rules.modes.turn_order import Phase, TurnStats
from game.rules.modes.twists import tag_of
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.setup import placement
from game.rules.setup.population import populate
from game.rules.setup.supplies import burrow_exit, ground_near
from game.rules.tables.effect import Effect
from game.rules.tables.units import NO_TEAM, Build
from game.rules.teams import Lineup
from game.rules.world import LAND_CHANGED, Boosts, Influence, Target
from game.terrain import Edit, Land, Map

COLLISIONS = CollisionTable(("bite", "worm"), ("missile", "worm"))
_FARTHEST = 1 << 20
_WORK_A_TICK = 100_000  # the shipped weapons stay far below it
_MOST_ACTORS = 4000
_LONGEST_TURN = ticks(3600)
AnyActor = (
    Worm
    | Boss
    | Siva
    | Shot
    | Spittle
    | Grave
    | Mine
    | Barrel
    | Crate
    | Flame
    | Box
    | GoalMarker
    | Bullseye
    | Field[AnyFieldEffect]
    | Zone
    | Bone
    | BestRun
)


class Snapshot(Struct, forbid_unknown_fields=True):
    """All of a match between two ticks, apart from the land, which follows from its edits."""

    tick: int
    last_id: int
    random: Random
    wind: int
    water: int
    land_hash: int
    turns: AnyTurnOrder
    victory: AnyVictory
    actors: Annotated[list[AnyActor], Meta(max_length=_MOST_ACTORS)]
    contacts: list[Contact]
    boosts: Boosts = Boosts()


class Match(Level):
    def __init__(self, land: Land, scheme: Scheme, snapshot: Snapshot) -> None:
        """Carry on from a snapshot, on land that has had the edits made so far."""
        super().__init__(COLLISIONS)
        self.land, self.scheme = land, scheme
        self.tick_count, self.last_id, self.random = snapshot.tick, snapshot.last_id, snapshot.random
        self.wind, self.water, self.turns, self.victory = (
            snapshot.wind,
            snapshot.water,
            snapshot.turns,
            snapshot.victory,
        )
        self.sivas_wait, self.uses_end_turns = self.turns.sivas_wait, self.turns.uses_end_turns
        self.history: list[TurnStats] = []
        self.land_hash = snapshot.land_hash
        self.events: list[Event] = []  # of this tick
        self.edits: list[Edit] = []
        self.work = self._salt = 0
        self._rules = " ".join(tags_of_rules(scheme))
        self.fields: list[Influence] = []
        self.boost(snapshot.boosts)
        self.adopt(snapshot.actors)
        self.collisions.contacts = snapshot.contacts

    @classmethod
    def start(cls, battlefield: Map, scheme: Scheme, lineup: Lineup) -> "Match":
        turns, victory = first_turn_order(scheme, lineup), first_victory(scheme, lineup, battlefield)
        land = battlefield.land()
        random, land_hash = Random.seeded(lineup.seed), zlib.crc32(land.solid.data)
        match = cls(
            land, scheme, Snapshot(0, 0, random, 0, battlefield.water, land_hash, turns, victory, [], [])
        )
        populate(match, battlefield, lineup)
        match.apply_queues()
        victory.begin(match)
        match.apply_queues()
        turns.begin(match)
        match.apply_queues()
        return match

    @property
    def winner(self) -> int | None:
        """The first team of the side that has won. None for a draw, and until the match is over."""
        return self.turns.winner

    def hindrance(self, key: str) -> Reason | None:
        """Why the team in play cannot choose this weapon now."""
        return self.turns.trigger.hindrance(key, self.turns.inventory, self)

    @property
    def is_over(self) -> bool:
        return self.turns.phase is Phase.OVER

    @property
    def takes_commands(self) -> bool:
        """Whether a worm is being controlled. The rest of a turn plays itself."""
        return self.turns.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT)

    @property
    def has_guide(self) -> bool:
        """Whether the team whose turn it is may see the path of its shot. A treat's is always shown."""
        scheme, turns = self.scheme, self.turns
        return (
            scheme.match.aim_guide
            or self.boosts.sight
            or turns.team in turns.guided
            or bool(scheme.weapons[turns.inventory.weapon].call)
        )

    def step(self, command: Command) -> None:
        self.events.clear()
        self.edits.clear()
        self.work, self._salt = 0, command.salt
        if command.taunt:
            command = msgspec.structs.replace(command, taunt=False)
            if self.takes_commands and (worm := self.find(Worm, self.turns.worm)):
                worm.tell(EventKind.TAUNT)
        self.turns.before_tick(self, command)
        self.tick()

    def late_tick(self) -> None:
        if not self.victory.follows_play or self.is_over:
            self.turns.after_tick(self)
            return
        self.victory.follow(self, self.turns, tuple(self.events))
        self.turns.after_tick(self)
        self.victory.count(self, self.events)

    def frame(self, *, outlines: bool = False, guide: bool = False) -> Frame:
        return Frame(
            self.tick_count,
            self.victory.shown(hud_values.hud_of(self.turns, self, self._rules), self),
            tuple([body.thing() for body in self.all(Body)]),
            tuple(self.events),
            tuple(self.edits),
            hud_values.outlines_of(self) if outlines else (),
            hud_values.guide_of(self.turns, self) if guide else (),
        )

    def snapshot(self) -> bytes:
        actors: list[Any] = list(self.actors.values())
        fields = self.tick_count, self.last_id, self.random, self.wind, self.water, self.land_hash
        return msgspec.msgpack.encode(
            Snapshot(*fields, self.turns, self.victory, actors, self.collisions.contacts, self.boosts)
        )

    @classmethod
    def restore(cls, land: Land, scheme: Scheme, snapshot: bytes) -> Self:
        """Raises ValueError for a snapshot that does not belong with this scheme and land."""
        state = msgspec.msgpack.decode(snapshot, type=Snapshot)
        turns, teams = state.turns, range(len(state.turns.inventories))
        if (tag_of(turns), tag_of(state.victory)) != (scheme.match.turn_order, scheme.match.victory):
            raise ValueError("its state belongs to another scheme")
        specs = scheme.all_effects
        try:
            match = cls(land, scheme, state)
            match.frame()
            is_sound = (
                turns.team in teams
                and turns.winner in (None, *teams)
                and len(turns.last_worms) == len(turns.sides) == len(teams)
                and turns.team in turns.order
                and set(turns.order) <= set(teams)
                and all(worm.team in teams and 0 <= worm.wounds <= worm.health for worm in match.all(Worm))
                and state.victory.fits(scheme, teams)
                and turns.fits(scheme)
                and len(turns.stats.scores) in (0, len(teams))
                and set(turns.sides) <= set(teams)
                and all(
                    key in scheme.weapons
                    for own in turns.inventories
                    for key in (*own.lent, *turns.trigger.free)
                )
                and all(field.spec in specs for field in match.all(Field))
                and len(match.all(Box)) <= MOST_BOXES
                and all(inventory.weapon in scheme.weapons for inventory in turns.inventories)
                and all(max(abs(b.x), abs(b.y), abs(state.water)) < _FARTHEST for b in match.all(Body))
            )
        except (LookupError, AttributeError):
            is_sound = False
        if not is_sound:
            raise ValueError("its state contradicts itself")
        return match

    def hash(self) -> str:
        return hashlib.sha256(self._constants + self.snapshot()).hexdigest()[:16]

    @cached_property
    def _constants(self) -> bytes:
        """A digest of all that decides play and is in no snapshot, since it never changes."""
        land = self.land
        rock = np.packbits(land.rock).tobytes() if land.rock is not None and land.rock.any() else b""
        fields = self.scheme, land.width, land.height, land.walled, rock
        return hashlib.sha256(msgspec.msgpack.encode(fields)).digest()

    # What the Arena protocol promises to a TurnOrder

    @property
    def is_called_off(self) -> bool:
        return self.victory.is_decided

    @property
    def scores(self) -> tuple[int, ...]:
        return self.victory.standings

    def intervene(self, next_team: int, next_worm: int) -> bool:
        return self.victory.intervene(self, self.turns, next_team, next_worm)

    def verdict(self, next_team: int) -> int | None:
        return self.victory.judge(self, self.turns, next_team)

    def ending(self, winner: int) -> EventKind:
        return self.victory.ending(winner)

    def set_the_scene(self) -> None:
        self.victory.begin_turn(self, self.turns)

    def pick_wind(self) -> None:
        if self._salt:
            self.random.state = Random.seeded(self.random.state, int(self._salt)).state
        self.wind = self.random.between(-50, 50) + self.random.between(-50, 50)
        if (fixed := self.victory.fixed_wind()) is not None:
            self.wind = fixed

    # What the World protocol promises to actors

    @property
    def is_busy(self) -> bool:
        return self.work > _WORK_A_TICK

    def edit_land(self, edit: Edit) -> None:
        self.work += 100 + len(self.actors) + edit.area // (8 if edit.adds else 50)  # the view paints it too
        self.land.apply(edit)
        self.edits.append(edit)
        self.land_hash = zlib.crc32(msgspec.msgpack.encode(edit), self.land_hash)
        Observer.get().execute_param_events(LAND_CHANGED, edit, self.scope)

    def report(self, event: Event) -> None:
        self.events.append(event)

    def targets(self, left: int = -_FARTHEST, right: int = _FARTHEST) -> list[Target]:
        found = []
        for creature in self.all(Creature):  # a comprehension costs twice this before Python 3.12
            if left <= creature.x <= right:
                found.append(creature.as_target())
        return found

    def set_off(self, source: Body, effects: Sequence[Effect]) -> None:
        set_off(source, effects)

    def count_damage(self, victim: int, amount: int, culprit: int, *, by_siva: bool = False) -> None:
        self.turns.count_damage(victim, amount, culprit, by_siva)

    def is_in_play(self, team: int) -> bool:
        return team in (NO_TEAM, self.turns.team)

    def are_allies(self, team: int, other: int) -> bool:
        sides = self.turns.sides
        return 0 <= team < len(sides) and 0 <= other < len(sides) and sides[team] == sides[other]

    def side_of(self, team: int) -> int:
        return self.turns.sides[team]

    def turns_in(self, rounds: int) -> int:
        return rounds * max(len({worm.team for worm in self.all(Worm)} & set(self.turns.order)), 1)

    def boost(self, boosts: Boosts, seconds: float = 0) -> None:
        self.boosts, self.gravity = boosts, scale(self.scheme.physics.gravity, boosts.gravity)
        if seconds and self.turns.phase is Phase.PLAY and self.uses_end_turns:
            self.turns.clock = min(self.turns.clock + ticks(seconds), _LONGEST_TURN)
            self.turns.clock_full = max(self.turns.clock_full, self.turns.clock)

    def revive(self, worm: Worm) -> bool:
        return self.victory.revive(worm, self.turns)

    def may_move(self, bounds: Bounds, dx: int, dy: int) -> bool:
        left, top, right, bottom = bounds
        if dy:
            top, bottom = bottom + 1, bottom + dy
        else:
            left, right = (right + 1, right + dx) if dx > 0 else (left + dx, left - 1)
        return self.land.is_clear(left, top, right, bottom) and not any(
            overlap((left, top, right, bottom), creature.bounds()) for creature in self.all(Creature)
        )

    def seat_under(self, build: Build, x: int, y: int) -> Point | None:
        self.work += 30
        seat = placement.seat_under(self.land, build, self.water, x, y)
        return seat if isinstance(seat, Point) else None

    def ground_near(self, build: Build, x: int) -> Point | None:
        self.work += 4000
        return ground_near(self, build, x)

    def burrow_exit(self, build: Build, room: int) -> Point | None:
        self.work += 2000
        return burrow_exit(self, build, room)

    def give(self, team: int, weapon: str) -> None:
        self.turns.inventories[team].add(weapon)

    def switch_worm(self) -> None:
        self.turns.switch_worm(self)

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
from game.rules import readout
from game.rules.attempt import PLAYER, Attempt
from game.rules.body import Body, Creature, Grave
from game.rules.box import MOST_BOXES, Box
from game.rules.command import Command
from game.rules.effects import set_off
from game.rules.frame import NO_TEAM, Event, Frame
from game.rules.marks import Bullseye, Mark
from game.rules.missile import Missile
from game.rules.mode import Phase, Tally
from game.rules.movement import Target
from game.rules.objects import Barrel, Crate, Flame, Mine
from game.rules.opening import first_attempt, first_mode
from game.rules.population import populate
from game.rules.real_time import RealTime
from game.rules.scheme import Scheme
from game.rules.shot import Shot
from game.rules.siva import Siva
from game.rules.tables.weapons import Effect
from game.rules.teams import Lineup
from game.rules.turns import Turns
from game.rules.world import LAND_CHANGED
from game.rules.worm import Worm
from game.terrain import Edit, Land, Map

COLLISIONS = CollisionTable(("bite", "worm"), ("missile", "worm"))
_FARTHEST = 1 << 20
_WORK_A_TICK = 100_000  # the shipped weapons stay far below it
_MOST_ACTORS = 4000
AnyActor = Worm | Siva | Shot | Missile | Grave | Mine | Barrel | Crate | Flame | Box | Mark | Bullseye


class Snapshot(Struct):
    """All of a match between two ticks, apart from the land, which follows from its edits."""

    tick: int
    last_id: int
    random: Random
    wind: int
    water: int
    land_hash: int
    mode: Turns | RealTime
    actors: Annotated[list[AnyActor], Meta(max_length=_MOST_ACTORS)]
    contacts: list[Contact]
    attempt: Attempt | None = None


class Match(Level):
    def __init__(self, land: Land, scheme: Scheme, snapshot: Snapshot) -> None:
        """Carry on from a snapshot, on land that has had the edits made so far."""
        super().__init__(COLLISIONS)
        self.land, self.scheme = land, scheme
        self.tick_count, self.last_id, self.random = snapshot.tick, snapshot.last_id, snapshot.random
        self.wind, self.water, self.mode = snapshot.wind, snapshot.water, snapshot.mode
        self.attempt, self.has_turns = snapshot.attempt, isinstance(self.mode, Turns)
        self.history: list[Tally] = []
        self._land_hash = snapshot.land_hash
        self.events: list[Event] = []  # of this tick
        self._edits: list[Edit] = []
        self.work = 0
        self.adopt(snapshot.actors)
        self.collisions.contacts = snapshot.contacts

    @classmethod
    def start(cls, battlefield: Map, scheme: Scheme, lineup: Lineup) -> "Match":
        mode, attempt = first_mode(scheme, lineup), first_attempt(scheme, lineup, battlefield)
        land = battlefield.land()
        random, land_hash = Random.seeded(lineup.seed), zlib.crc32(land.solid.data)
        match = cls(
            land, scheme, Snapshot(0, 0, random, 0, battlefield.water, land_hash, mode, [], [], attempt)
        )
        populate(match, battlefield, lineup)
        match.apply_queues()
        if attempt and scheme.quest:
            attempt.begin(scheme.quest, match)
            match.apply_queues()
        mode.begin(match)
        return match

    @property
    def is_over(self) -> bool:
        return self.mode.phase is Phase.OVER

    @property
    def has_guide(self) -> bool:
        """Whether the team whose turn it is may see the path of its shot."""
        return self.scheme.match.aim_guide or self.mode.team in self.mode.guided

    def step(self, command: Command) -> None:
        self.events.clear()
        self._edits.clear()
        self.work = 0
        self.mode.before_tick(self, command)
        self.tick()

    def late_tick(self) -> None:
        if not (attempt := self.attempt) or not (quest := self.scheme.quest) or self.is_over:
            self.mode.after_tick(self)
            return
        attempt.follow(quest, self, self.mode, tuple(self.events))
        self.mode.after_tick(self)
        attempt.count_events(quest, self.events)  # last, as it is the mode that buries a worm

    def frame(self, *, outlines: bool = False, guide: bool = False) -> Frame:
        return Frame(
            self.tick_count,
            readout.hud_of(self.mode, self, self.attempt),
            tuple([body.thing() for body in self.all(Body)]),
            tuple(self.events),
            tuple(self._edits),
            readout.outlines_of(self) if outlines else (),
            readout.guide_of(self.mode, self) if guide else (),
        )

    def snapshot(self) -> bytes:
        actors: list[Any] = list(self.actors.values())
        fields = self.tick_count, self.last_id, self.random, self.wind, self.water, self._land_hash
        return msgspec.msgpack.encode(
            Snapshot(*fields, self.mode, actors, self.collisions.contacts, self.attempt)
        )

    @classmethod
    def restore(cls, land: Land, scheme: Scheme, snapshot: bytes) -> Self:
        """Raises ValueError for a snapshot that does not belong with this scheme and land."""
        state = msgspec.msgpack.decode(snapshot, type=Snapshot)
        mode, teams = state.mode, range(len(state.mode.armouries))
        try:
            match = cls(land, scheme, state)
            match.frame()
            is_sound = (
                mode.team in teams
                and len(mode.last_worms) == len(mode.sides) == len(teams)
                and mode.team in mode.order
                and set(mode.order) <= set(teams)
                and all(worm.team in teams and 0 <= worm.wounds <= worm.health for worm in match.all(Worm))
                and (state.attempt.fits(scheme, teams) if state.attempt else not scheme.quest)
                and len(match.all(Box)) <= MOST_BOXES
                and all(armoury.weapon in scheme.weapons for armoury in mode.armouries)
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

    # What the Arena protocol promises to a mode

    @property
    def is_called_off(self) -> bool:
        return self.attempt is not None and self.attempt.verdict is not None

    def verdict(self, next_team: int) -> int | None:
        if self.attempt and self.scheme.quest:
            if next_team == PLAYER:
                self.attempt.close_round(self.scheme.quest, self)
            return self.attempt.verdict
        sides = {self.mode.sides[worm.team] for worm in self.all(Worm)}
        return None if len(sides) > 1 else min(sides, default=NO_TEAM)

    def pick_wind(self) -> None:
        self.wind = self.random.between(-50, 50) + self.random.between(-50, 50)
        if self.attempt and self.attempt.wind is not None:
            self.wind = self.attempt.wind

    # What the World protocol promises to actors

    @property
    def is_busy(self) -> bool:
        return self.work > _WORK_A_TICK

    def edit_land(self, edit: Edit) -> None:
        self.work += 100 + len(self.actors) + edit.area // (8 if edit.adds else 50)  # the view paints it too
        self.land.apply(edit)
        self._edits.append(edit)
        self._land_hash = zlib.crc32(msgspec.msgpack.encode(edit), self._land_hash)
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

    def count_damage(self, victim: int, amount: int, *, by_siva: bool = False) -> None:
        self.mode.count_damage(victim, amount, by_siva)

    def may_move(self, bounds: Bounds, dx: int, dy: int) -> bool:
        left, top, right, bottom = bounds
        if dy:
            top, bottom = bottom + 1, bottom + dy
        else:
            left, right = (right + 1, right + dx) if dx > 0 else (left + dx, left - 1)
        return self.land.is_clear(left, top, right, bottom) and not any(
            overlap((left, top, right, bottom), creature.bounds()) for creature in self.all(Creature)
        )

    def give(self, team: int, weapon: str) -> None:
        ammo = self.mode.armouries[team].ammo
        if weapon in ammo:
            ammo[weapon] += 1

    def switch_worm(self) -> None:
        self.mode.switch_worm(self)

"""What a player can see. Places are in pixels, with y downward, and speeds in pixels a second."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.engine.fixed import SUBPIXELS, TICK_RATE
from game.rules import NO_TEAM, Match
from game.rules.actors import worm as worms
from game.rules.actors.body import Body


@dataclass(frozen=True, slots=True)
class Worm:
    id: int
    team: int
    name: str
    x: int
    y: int  # of its feet
    health: int
    facing: int  # 1 for right, and -1 for left
    vx: float
    vy: float


@dataclass(frozen=True, slots=True)
class Thing:
    id: int
    kind: str  # a Siva's breed, a shot's weapon, or such as "mine", "barrel" or "health_crate"
    x: int
    y: int
    vx: float
    vy: float
    pose: str
    team: int | None  # whose it is


@dataclass(frozen=True, eq=False)
class _Ammo(Mapping[str, float]):
    """Read-only as a MappingProxyType is, which cannot be copied or sent to another process."""

    _left: dict[str, float]

    def __getitem__(self, key: str) -> float:
        return self._left[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._left)

    def __len__(self) -> int:
        return len(self._left)

    def __repr__(self) -> str:
        return repr(self._left)


@dataclass(frozen=True, slots=True, eq=False)
class Observation:
    tick: int
    round: int
    seconds: float  # that are left to act in
    water: int  # the row of its surface
    wind: int  # from -100 to 100, to the right
    worms: tuple[Worm, ...]
    active: Worm | None  # the worm in play; None while a turn plays itself out
    team: int  # yours
    enemies: tuple[Worm, ...]
    sivas: tuple[Thing, ...]
    shots: tuple[Thing, ...]
    things: tuple[Thing, ...]  # all else
    ammo: Mapping[str, float]  # what your team has; math.inf for what never runs out
    weapons: tuple[str, ...]  # those that it can use now
    task: str  # what a twist asks of you now, such as "draft" or "place_worms"
    scores: tuple[int, ...]  # by team, in a mode that has them
    is_over: bool
    winner: int | None
    land: NDArray[np.bool_] = field(repr=False)  # [y, x]


def observe(match: Match, team: int, land: NDArray[np.bool_]) -> Observation:
    turns, scheme = match.turns, match.scheme
    seen: dict[str, list[Thing]] = {"siva": [], "shot": [], "": []}
    living = []
    for body in match.all(Body):
        vx, vy = body.vx * TICK_RATE / SUBPIXELS, body.vy * TICK_RATE / SUBPIXELS
        if isinstance(body, worms.Worm):
            living.append(
                Worm(body.id, body.team, body.name, body.x, body.y, body.health_left, body.facing, vx, vy)
            )
        else:
            it = body.thing()
            owner = None if it.team == NO_TEAM else it.team
            thing = Thing(it.id, it.look or it.kind, it.x, it.y, vx, vy, it.pose, owner)
            seen.get(it.kind, seen[""]).append(thing)
    stock, is_live = turns.inventories[team].ammo, match.takes_commands
    ammo = {key: left for key in scheme.arsenal if (left := stock.get(key, float("inf")))}
    is_aiming = is_live and turns.team == team and turns.phase != "retreat"
    keys = [turns.inventory.weapon] if turns.trigger.shots else dict.fromkeys([*ammo, *turns.trigger.free])
    return Observation(
        match.tick_count,
        turns.round,
        (scheme.match.turn_time if turns.phase == "ready" else turns.clock / TICK_RATE) * is_live,
        match.water,
        match.wind,
        tuple(living),
        next((worm for worm in living if worm.id == turns.worm and is_live), None),
        team,
        tuple(worm for worm in living if not match.are_allies(worm.team, team)),
        tuple(seen["siva"]),
        tuple(seen["shot"]),
        tuple(seen[""]),
        _Ammo(ammo),
        tuple(key for key in keys if not match.hindrance(key)) if is_aiming else (),
        turns.task,
        match.scores,
        match.is_over,
        match.winner,
        land,
    )

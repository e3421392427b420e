"""A moment of a match as plain data. The view reads nothing else.

Recordings store these records as arrays. So that a stored Frame still draws after the rules have changed,
kinds, poses and phases are stable strings, and a field is only ever added at the end, with a default.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.collider import Bounds
from game.engine.fixed import Point
from game.terrain import Edit

NO_TEAM = -1

# Frames also come from strangers' files, so whatever the view loops or scales by has a bound.
Number = Annotated[int, Meta(ge=-(1 << 24), le=1 << 24)]
Amount = Annotated[int, Meta(ge=-5000, le=5000)]
Share = Annotated[int, Meta(ge=0, le=100)]
Sentence = Annotated[str, Meta(max_length=200)]
Word = Annotated[str, Meta(max_length=60)]


class Thing(Struct, frozen=True, gc=False, array_like=True):
    id: Number = 0
    kind: Word = ""  # "worm", "siva", "shot", "object" or "grave"
    look: Word = ""  # a worm's name, a Siva's breed, a shot's weapon or an object's kind
    pose: Word = ""
    since: Number = 0  # the tick at which the pose began
    x: Number = 0
    y: Number = 0  # of its feet
    facing: Number = 1
    angle: Number = 0  # whole degrees above the horizon
    team: Number = NO_TEAM
    health: Amount = 0  # for a Siva, in percent
    ring: Amount = 0  # how near a blast must be to hit a Siva
    target: Number = 0  # the id of the worm that a Siva is after
    fuse: Number = 0  # whole seconds left


class Event(Struct, frozen=True, gc=False, array_like=True):
    """Something to be seen or heard, such as "blast", "hurt" or "splash"."""

    kind: Word = ""
    x: Number = 0
    y: Number = 0
    amount: Amount = 0
    team: Number = NO_TEAM
    look: Word = ""


class Hud(Struct, frozen=True, gc=False, array_like=True):
    phase: Word = ""
    since: Number = 0  # the tick at which the phase began
    turn: Number = 0
    round: Number = 0
    team: Number = NO_TEAM  # whose turn it is; once the match is over, the winner
    worm: Number = 0
    clock: Number = 0  # ticks left in the phase
    clock_full: Number = 0
    wind: Amount = 0  # percent, to the right
    water: Number = 0  # the row of its surface
    sudden_death: bool = False
    weapon: Word = ""
    ammo: Number = -1  # negative for no limit
    shots: Number = 0  # fired this turn
    fuse: Number = 0  # 0 where the weapon's fuse cannot be chosen
    pointed: bool = False  # whether the weapon goes where the worm aims
    aim: Number = 0  # tenths of a degree
    power: Share = 0  # percent
    last_power: Share = 0
    look: Word = ""  # the weapon's art
    target: tuple[Number, ...] = ()  # x and y, once one is marked
    gear: Word = ""
    fuel: Share = 0
    rope: Annotated[tuple[Number, ...], Meta(max_length=200)] = ()  # x and y of each corner, from the hook
    next_worm: Number = 0
    mode: Word = "turns"  # or "real_time"
    # The rest is of a mission.
    goal: Sentence = ""
    done: Number = 0
    needed: Number = 0  # 0 where the clock says it
    turns_left: Number = 0  # this one included; 0 for no limit
    wave: Number = 0
    score: Number = 0
    combo: Amount = 0
    combo_left: Share = 0


class Outline(Struct, frozen=True):
    """A collider or a height probe, for the debug overlay."""

    label: str
    bounds: Bounds


class Frame(Struct, frozen=True):
    tick: int
    hud: Hud
    things: tuple[Thing, ...]
    events: tuple[Event, ...] = ()
    edits: tuple[Edit, ...] = ()
    # These two are for live play, and are not recorded.
    outlines: tuple[Outline, ...] = ()
    guide: tuple[Point, ...] = ()

    def worm(self, worm_id: int) -> Thing | None:
        return next((thing for thing in self.things if thing.id == worm_id and thing.kind == "worm"), None)

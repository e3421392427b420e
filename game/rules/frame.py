"""A moment of a match as plain data. The view reads nothing else.

Kinds, poses and phases are stable strings, and every field has a default, so that a stored Frame still
draws after the rules have changed.
"""

from msgspec import Struct

from game.engine.collider import Bounds
from game.terrain import Edit

NO_TEAM = -1


class Thing(Struct, frozen=True, gc=False):
    id: int = 0
    kind: str = ""  # "worm", "siva", "shot" or "grave"
    look: str = ""  # a worm's name, a Siva's breed or a shot's weapon
    pose: str = ""
    since: int = 0  # the tick at which the pose began
    x: int = 0
    y: int = 0  # of its feet
    facing: int = 1
    angle: int = 0  # whole degrees above the horizon
    team: int = NO_TEAM
    health: int = 0  # for a Siva, in percent
    ring: int = 0  # how near a blast must be to hit a Siva
    target: int = 0  # the id of the worm that a Siva is after
    fuse: int = 0  # whole seconds left


class Event(Struct, frozen=True, gc=False):
    """Something to be seen or heard, such as "blast", "hurt" or "splash"."""

    kind: str = ""
    x: int = 0
    y: int = 0
    amount: int = 0
    team: int = NO_TEAM
    look: str = ""


class Hud(Struct, frozen=True, gc=False):
    phase: str = ""
    since: int = 0  # the tick at which the phase began
    turn: int = 0
    round: int = 0
    team: int = NO_TEAM  # whose turn it is; once the match is over, the winner
    worm: int = 0
    clock: int = 0  # ticks left in the phase
    clock_full: int = 0
    wind: int = 0  # percent, to the right
    water: int = 0  # the row of its surface
    sudden_death: bool = False
    weapon: str = ""
    ammo: int = -1  # negative for no limit
    shots: int = 0  # fired this turn
    fuse: int = 0  # 0 where the weapon's fuse cannot be chosen
    pointed: bool = False  # whether the weapon goes where the worm aims
    aim: int = 0  # tenths of a degree
    power: int = 0  # percent
    last_power: int = 0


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
    outlines: tuple[Outline, ...] = ()

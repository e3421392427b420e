"""A moment of a match as plain data. The view reads nothing else.

Recordings store these records as arrays. So that a stored Frame still draws after the rules have changed,
kinds, poses and phases are stable strings, and a field is only ever added at the end, with a default.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.collider import Bounds
from game.engine.fixed import Point
from game.rules.events import Event
from game.rules.tables.units import NO_TEAM, Amount, Number, Percent, Sentence, Word
from game.terrain import Edit


class Thing(Struct, frozen=True, gc=False, array_like=True):
    id: Number = 0
    kind: Word = ""  # "worm", "siva", "shot", "object", "grave", "field", "zone" or "ghost"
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
    marks: Word = ""  # its statuses, with spaces between
    radius: Amount = 0  # of a field or a zone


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
    power: Percent = 0  # percent
    last_power: Percent = 0
    look: Word = ""  # the weapon's art
    target: tuple[Number, ...] = ()  # x and y, once one is marked
    gear: Word = ""
    fuel: Percent = 0
    rope: Annotated[tuple[Number, ...], Meta(max_length=200)] = ()  # x and y of each corner, from the hook
    next_worm: Number = 0
    mode: Word = "turns"  # or "real_time"
    # The next eight are of a mission.
    goal: Sentence = ""
    done: Number = 0
    needed: Number = 0  # 0 where the clock says it
    turns_left: Number = 0  # this one included; 0 for no limit
    wave: Number = 0
    score: Number = 0
    combo: Amount = 0
    combo_left: Percent = 0
    trigger: Word = "ready"  # its state
    turn_began: Number = 0  # the tick
    bounce: Word = ""  # "high" or "low", where the weapon's can be chosen
    boosts: Word = ""  # those of this turn, with spaces between
    load: Amount = 0  # what the shot that is being steered has left to drop
    rules: Sentence = ""  # the tags of the Victory and the Twists, with spaces between
    scores: Annotated[tuple[Number, ...], Meta(max_length=8)] = ()  # by team: points, or a best time in ticks
    stopwatch: Number = 0  # ticks
    task: Word = ""  # the tag of a Twist that asks something of the player now
    lent: Sentence = ""  # the weapons that the worm in play has for this turn, with tabs between

    @property
    def is_aiming(self) -> bool:
        return self.phase in ("ready", "play")

    @property
    def is_charging(self) -> bool:
        return self.trigger in ("waking", "charging")

    @property
    def is_steering(self) -> bool:
        return self.trigger == "steering" and self.is_aiming

    @property
    def is_weapon_busy(self) -> bool:
        return bool(self.shots) or self.is_charging


class Outline(Struct, frozen=True):
    """A collider or a height probe, for the debug overlay."""

    label: str
    bounds: Bounds


class Harm(Struct, frozen=True):
    worm: int
    damage: int
    is_friend: bool  # of the team in play


class Forecast(Struct, frozen=True):
    prey: tuple[tuple[int, int], ...] = ()  # a Siva's id, and that of the worm it would go for if angered
    # The rest is for a treat or a whistle in hand.
    call: str = ""  # "treat" or "whistle"
    place: Point | None = None
    reach: int = 0
    pack: tuple[int, ...] = ()  # the Sivas that would answer it
    harms: tuple[Harm, ...] = ()  # that they would do; after a treat, once they are angered
    scores: bool = False  # the treat would land where the pack wins points, which matters more than harms


class Frame(Struct, frozen=True):
    tick: int
    hud: Hud
    things: tuple[Thing, ...]
    events: tuple[Event, ...] = ()
    edits: tuple[Edit, ...] = ()
    # These three are for live play, and are not recorded.
    outlines: tuple[Outline, ...] = ()
    guide: tuple[Point, ...] = ()
    forecast: Forecast | None = None

    @property
    def worm_in_play(self) -> Thing | None:
        return self.worm(self.hud.worm)

    def worm(self, worm_id: int) -> Thing | None:
        return next((thing for thing in self.things if thing.id == worm_id and thing.kind == "worm"), None)

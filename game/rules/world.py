"""What an actor may ask of the match, and what it may hear."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct

from game.engine import Actor, Host, Random
from game.engine.collider import Bounds
from game.engine.fixed import Point
from game.rules.events import Event
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect
from game.rules.tables.units import Build
from game.terrain import Edit, Land

ActorT = TypeVar("ActorT", bound=Actor[Any])

# Observer events that carry a value.
SIVA_DAMAGE = "SivaDamage"  # the Bomb
BLAST = "Blast"  # the Bomb, for worms and objects
TREAT = "Treat"  # a Call
WHISTLE = "Whistle"  # a Call
CHASE = "Chase"  # a Chase
TURN_ENDING = "TurnEnding"  # a TurnEnd, once all lies still. What lasts then acts, and grows older.
LAND_CHANGED = "LandChanged"  # the Edit
# Observer events that carry none.
TURN_BEGAN = "TurnBegan"
SHOT_CHARGING = "ShotCharging"
SIVAS_CHARGE = "SivasCharge"
WATER_ROSE = "WaterRose"


class Force(Protocol):
    @property
    def reach(self) -> int: ...
    @property
    def damage(self) -> int: ...
    @property
    def push(self) -> int: ...


class Bomb(Protocol):
    """Anything that is exploding."""

    @property
    def position(self) -> Point: ...
    @property
    def blast(self) -> Force: ...
    @property
    def author(self) -> int: ...
    @property
    def x(self) -> int: ...
    @property
    def facing(self) -> int: ...


class Target(NamedTuple):
    """A box that stops a shot."""

    id: int
    bounds: Bounds


class Call(NamedTuple):
    """Something that Sivas within reach smell or hear."""

    position: Point
    reach: int
    seconds: float = 0


class Chase(NamedTuple):
    """A Call that they run after without a care, and what that does to a worm in the way."""

    call: Call
    way: int  # that it flies. Only a Siva that it has passed gives chase.
    damage: int
    push: int


class TurnEnd(NamedTuple):
    team: int
    worm: int


Factor = Annotated[int, Meta(ge=10, le=500)]  # percent


class Boosts(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What has been changed for this turn alone."""

    gravity: Factor = 100
    damage: Factor = 100
    speed: Factor = 100
    sight: bool = False


class Influence(Protocol):
    """A Field, as a moving body knows it."""

    def on_pass(self, body: Any, before: Point) -> bool: ...


class World(Host, Protocol):
    land: Land
    scheme: Scheme
    random: Random
    tick_count: int
    wind: int  # percent of the strongest, to the right
    water: int  # the row of its surface
    boosts: Boosts
    gravity: int  # the scheme's, as boosted
    fields: list[Influence]
    sivas_wait: bool  # these two are the TurnOrder's
    uses_end_turns: bool
    work: int  # done so far in this tick, at about one for a microsecond. It is a count, and never a time.

    @property
    def is_busy(self) -> bool:
        """Whether this tick has done its share. Whatever is costly then waits for the next."""

    def spawn(self, actor: ActorT) -> ActorT: ...
    def destroy(self, actor: Actor[Any]) -> None: ...
    def all(self, kind: type[ActorT], *, arriving: bool = False) -> list[ActorT]: ...
    def find(self, kind: type[ActorT], actor_id: int) -> ActorT | None: ...
    def edit_land(self, edit: Edit) -> None: ...

    def report(self, event: Event) -> None:
        """Tell the view, if there is one."""

    def targets(self, left: int = ..., right: int = ...) -> list[Target]:
        """What a shot can hit, of those that stand between these columns."""

    def set_off(self, source: Any, effects: Sequence[Effect]) -> None:
        """Apply effects where a body is. It goes through the world since effects make new bodies."""

    def count_damage(self, victim: int, amount: int, culprit: int, *, by_siva: bool = False) -> None:
        """Book a team's loss to the culprit or, for NO_TEAM, to the team whose turn it is."""

    def is_in_play(self, team: int) -> bool:
        """Whether it is this team's turn. NO_TEAM stands for that team."""

    def are_allies(self, team: int, other: int) -> bool:
        """A team is its own ally, and NO_TEAM is nobody's."""

    def side_of(self, team: int) -> int: ...
    def turns_in(self, rounds: int) -> int: ...
    def boost(self, boosts: Boosts, seconds: float = 0) -> None:
        """For the rest of the turn, which gets so much longer."""

    def revive(self, worm: Any) -> bool:
        """Send a beaten worm home instead, if the way that the match is won calls for that."""

    def may_move(self, bounds: Bounds, dx: int, dy: int) -> bool:
        """Whether a box may go so far along one axis: no land, other box or creature is in its way."""

    def seat_under(self, build: Build, x: int, y: int) -> Point | None:
        """Where a body would stand firm and dry on the ground below a point."""

    def ground_near(self, build: Build, x: int) -> Point | None:
        """Firm ground about a column, or failing that anywhere."""

    def burrow_exit(self, build: Build, room: int) -> Point | None:
        """One try at a free place near some worm, with this much ground to run on."""

    def give(self, team: int, weapon: str) -> None: ...
    def switch_worm(self) -> None: ...

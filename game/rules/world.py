"""What an actor may ask of the match, and what it may hear."""

from typing import Any, Protocol, TypeVar

from game.engine import Actor, Random, Stage
from game.engine.fixed import Point
from game.rules.frame import Event
from game.rules.scheme import Blast, Scheme
from game.terrain import Edit, Land

ActorT = TypeVar("ActorT", bound=Actor[Any])

# Observer events that carry a value.
SIVA_DAMAGE = "SivaDamage"  # the Bomb
WORM_DAMAGE = "WormDamage"  # the Bomb
LAND_CHANGED = "LandChanged"  # the Edit
# Observer events that carry none.
TURN_BEGAN = "TurnBegan"
SHOT_CHARGING = "ShotCharging"
SIVAS_CHARGE = "SivasCharge"
WATER_ROSE = "WaterRose"


class Bomb(Protocol):
    """Anything that is exploding."""

    @property
    def position(self) -> Point: ...
    @property
    def blast(self) -> Blast: ...
    @property
    def team(self) -> int: ...
    @property
    def facing(self) -> int: ...


class World(Stage, Protocol):
    land: Land
    scheme: Scheme
    random: Random
    tick_count: int
    wind: int  # percent of the strongest, to the right
    water: int  # the row of its surface

    def spawn(self, actor: ActorT) -> ActorT: ...
    def destroy(self, actor: Actor[Any]) -> None: ...
    def all(self, kind: type[ActorT]) -> list[ActorT]: ...
    def find(self, kind: type[ActorT], actor_id: int) -> ActorT | None: ...
    def edit_land(self, edit: Edit) -> None: ...

    def report(self, event: Event) -> None:
        """Tell the view, if there is one."""

    def count_damage(self, victim: int, amount: int, culprit: int | None, *, by_siva: bool = False) -> None:
        """Book one team's loss to another, or with no culprit to the team whose turn it is."""

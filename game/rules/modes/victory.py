"""How a match is won. To add a way, subclass Victory with a tag, and list it in `AnyVictory`."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from game.engine.fixed import Point
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.frame import Hud
from game.rules.modes.turn_order import TurnOrder
from game.rules.scheme import Scheme
from game.rules.tables.effect import ImpactKind
from game.rules.tables.units import NO_TEAM
from game.rules.teams import Lineup
from game.rules.world import World
from game.terrain import Map


class Destination(NamedTuple):
    place: Point
    radius: int  # that is near enough


class Mark(NamedTuple):
    """A place where a weapon that has this kind of Impact would be worth about so much damage."""

    place: Point
    kind: ImpactKind
    worth: int


class Victory(Struct, forbid_unknown_fields=True):
    """A scheme names one by its tag, in `match.victory`. Its fields are saved and hashed with the match."""

    follows_play: ClassVar[bool] = False  # whether `follow` and `count` are called in every tick

    @classmethod
    def at_start(cls, scheme: Scheme, lineup: Lineup, battlefield: Map) -> Self:
        return cls()

    def begin(self, world: World) -> None:
        """Once everyone is on the land."""

    def begin_turn(self, world: World, turns: TurnOrder) -> None:
        """Once the worm in play is known."""

    def follow(self, world: World, turns: TurnOrder, events: Sequence[Event]) -> None:
        """After the actors' tick, and before the turn order's."""

    def count(self, world: World, events: Sequence[Event]) -> None:
        """After the turn order's tick too, since it is that which buries a worm."""

    def intervene(self, world: World, turns: TurnOrder, next_team: int, next_worm: int) -> bool:
        """Between two turns, before it judges. Returns whether it has set something going."""
        return False

    def judge(self, world: World, turns: TurnOrder, next_team: int) -> int | None:
        """When all lies still: the first team of the winning side, NO_TEAM for none, or None to play on."""
        raise NotImplementedError

    def revive(self, worm: Worm, turns: TurnOrder) -> bool:
        """Whether it has put a beaten worm back into the match."""
        return False

    @property
    def is_decided(self) -> bool:
        """Whether the turn in play should end at once."""
        return False

    @property
    def standings(self) -> tuple[int, ...]:
        """Each team's score, if it keeps any."""
        return ()

    def ending(self, winner: int) -> EventKind:
        return EventKind.OVER

    def fixed_wind(self) -> int | None:
        return None

    def shown(self, hud: Hud, world: World) -> Hud:
        """The HUD with whatever it has to add."""
        return hud

    def reward(self, scheme: Scheme) -> tuple[int, int]:
        """Stars and score."""
        return 0, 0

    def fits(self, scheme: Scheme, teams: range) -> bool:
        """Whether it can belong to this match. A checkpoint may come from a stranger."""
        return True

    # What it tells the bots

    @property
    def is_a_run(self) -> bool:
        """Whether a turn is nothing but a dash from each Destination to the next."""
        return False

    def course(self, worm: Worm) -> list[Destination]:
        """All that is left of a run, in order."""
        return []

    def destination(self, worm: Worm) -> Destination | None:
        """Where this worm had best be."""
        return None

    def danger(self, worm: Worm) -> int:
        """The damage that awaits a worm that is left where this one is."""
        return 0

    def wants_sivas_at(self, world: World, team: int, place: Point) -> bool:
        """Whether Sivas that were lured there would win the team points."""
        return False

    def prize(self, worm: Worm) -> int:
        """What harm to this worm is worth, in percent of the usual."""
        return 100

    def advantage(self, world: World, team: int) -> int:
        """How well things lie for a team, apart from health, as so much damage."""
        return 0

    def marks(self, world: World, team: int) -> Iterable[Mark]:
        return ()


class LastStanding(Victory, tag="last_standing"):
    def judge(self, world: World, turns: TurnOrder, next_team: int) -> int | None:
        sides = {turns.sides[worm.team] for worm in world.all(Worm)}
        return None if len(sides) > 1 else min(sides, default=NO_TEAM)

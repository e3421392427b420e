"""What every effect is. The effects themselves are in rules/effects/, one to a file."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from msgspec import Meta
from typing_extensions import TypeVar

from game.rules.reasons import Reason
from game.storage.files import Table

ImpactKind = Literal[
    "blast",  # hurts and throws, less with distance
    "blow",  # hurts and throws only what the shot touched
    "curse",  # costs each worm within reach about `damage`, in time
    "aid",  # is worth about `damage` to each worm within reach
    "cover",  # the same, but only for as long as the worm stays there
    "threat",  # costs the nearest enemy in sight and within reach about `damage`, in time
    "bury",
    "anger",  # the Sivas within reach
    "lure",
    "upheaval",  # may hurt anybody, anywhere
    "relocate",  # moves the worm that used it
    "boost",  # makes the attack that follows a better one
    "steady",  # the aim
    "haste",  # lets the worm get farther in this turn
]


class Impact(NamedTuple):
    """Roughly what an effect does where it goes off. A bot tries in full whatever this makes promising."""

    kind: ImpactKind
    damage: int = 0
    reach: int = 0
    push: int = 0


class Facts(NamedTuple):
    """For the weapon panel."""

    damage: int = 0  # the most that one hit does
    hits: int = 0  # how many there can be
    reach: int = 0  # pixels: of its blast, its bullet, its call or its rope

    @classmethod
    def of_all(cls, each: Iterable["Facts"]) -> "Facts":
        damages, hits, reaches = zip(cls(), *each, strict=True)
        return cls(max(damages), sum(hits), max(reaches))


class Pieces(NamedTuple):
    """Further bodies that an effect makes, which a scheme counts so that none can hang the game."""

    number: int
    weapon: str | None = None  # if they are its shots
    are_mines: bool = False


class Effect(Table, frozen=True):
    """Its fields are the keys of its table. `Any` stands for the classes that are built on these tables."""

    needs_spot: ClassVar[bool] = False  # it is the point of its weapon, and happens at a marked spot
    has_setting: ClassVar[bool] = False  # the keys 1 to 5 mean something to it
    repeats_for_free: ClassVar[bool] = False
    is_call: ClassVar[bool] = False  # to the Sivas, whose answer a player is shown beforehand
    is_from_the_sky: ClassVar[bool] = False
    is_giving_up: ClassVar[bool] = False
    adds_land: ClassVar[bool] = False

    def apply(self, source: Any) -> None:
        """Happen where this Body is."""
        raise NotImplementedError

    def refusal(self, worm: Any, place: Any, setting: int) -> Reason | None:
        """Why it would do nothing if this Worm used it on that Point."""
        return None

    def impacts(self, scheme: Any) -> Iterable[Impact]:
        return ()

    def facts(self, scheme: Any) -> Facts:
        return Facts.of_all(
            Facts(each.damage, 1, each.reach) if each.kind in ("blast", "blow") else Facts(reach=each.reach)
            for each in self.impacts(scheme)
        )

    def pieces(self) -> Pieces | None:
        return None


# Tables are generic in it, so that they need not import the effects: only reading a file needs them all.
EffectT = TypeVar("EffectT", bound=Effect, default=Effect, covariant=True)
Effects = Annotated[tuple[EffectT, ...], Meta(max_length=8)]

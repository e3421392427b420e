"""A thing that lives in a level."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from game.engine.collider import Collider, Collisions
from game.engine.observer import Observer, Scope


class Life(StrEnum):
    UNBORN = "unborn"
    ACTIVE = "active"
    DOOMED = "doomed"  # destroyed during this tick
    DEAD = "dead"  # still in the level for one tick, so that whatever refers to it can let go


ACTIVE = Life.ACTIVE  # on Python 3.11 an enum's members are slow to look up: see rules/modes/turns.py


class Host(Protocol):
    """The least that an actor asks of its level. A game narrows its own questions the same way."""

    scope: Scope
    collisions: Collisions

    def reschedule(self) -> None: ...


HostT = TypeVar("HostT", bound=Host)


class _Hosted(Generic[HostT]):
    """Declared outside the Struct, so that the level is not part of an actor's saved state."""

    __slots__ = ()
    level: HostT


class Actor(
    Struct, _Hosted[HostT], kw_only=True, eq=False, dict=True, tag_field="type", forbid_unknown_fields=True
):
    """An actor's fields are its whole state, and refer to other actors by id.

    Snapshots and hashes are made from the fields alone, so an actor needs no code for either. Recordings hold
    snapshots, so to rename or remove a field, add a step to recording/upgrades.py. Cache only what follows
    from the scheme, such as a hitbox: as plain properties, those made a re-simulation 30% slower.
    """

    id: int = 0
    x: int = 0
    y: int = 0
    life: Life = Life.UNBORN
    awake: bool = True

    @property
    def active(self) -> bool:
        return self.life is ACTIVE

    def connect(self) -> None:
        """Subscribe and add colliders. Called on joining a level, and again in a restored one."""

    def begin_play(self) -> None:
        """Called once in an actor's life, before its first tick."""

    def tick(self) -> None:
        """Called every tick while the actor is awake."""

    def on_enter(self, mine: Collider, other: Collider) -> None:
        """Two colliders have begun to touch."""

    def on_stay(self, mine: Collider, other: Collider) -> None:
        """Two colliders still touch."""

    def on_exit(self, mine: Collider, other: Collider) -> None:
        """Two colliders have parted."""

    def sleep(self) -> None:
        """Stop ticking, and so cost nothing, until woken."""
        self.awake = False
        self.level.reschedule()

    def wake(self) -> None:
        if not self.awake:
            self.awake = True
            self.level.reschedule()

    def listen(self, key: str, handler: Callable[[], None]) -> None:
        """Subscribe one of this actor's methods, for as long as the actor is active."""
        Observer.get().add_event(key, handler, self.level.scope)

    def listen_for_param(self, key: str, handler: Callable[[Any], None]) -> None:
        Observer.get().add_param_event(key, handler, self.level.scope)

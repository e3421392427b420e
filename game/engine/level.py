"""The actors of one world, and the order in which they come, tick and go."""

from collections.abc import Iterable
from typing import Any, TypeVar

from game.engine.actor import ACTIVE, Actor, Life
from game.engine.collider import Collisions, CollisionTable
from game.engine.observer import Observer, Scope

ActorT = TypeVar("ActorT", bound=Actor[Any])


class Level:
    def __init__(self, table: CollisionTable) -> None:
        self.scope = Scope()
        self.collisions = Collisions(table)
        self.actors: dict[int, Actor[Any]] = {}  # in order of id
        self.tick_count = 0
        self.last_id = 0
        self._arriving: list[Actor[Any]] = []
        self._leaving: list[Actor[Any]] = []
        self._by_kind: dict[type, list[Any]] = {}
        self._awake: list[Actor[Any]] | None = None

    def spawn(self, actor: ActorT) -> ActorT:
        """Give an actor its id now, and let it join at the tick's end."""
        if not actor.id:
            actor.id = self.last_id = self.last_id + 1
            actor.level = self
            self._arriving.append(actor)
        return actor

    def destroy(self, actor: Actor[Any]) -> None:
        """Make an actor inactive now, and remove it at the end of the next tick."""
        if actor.life in (Life.DOOMED, Life.DEAD):
            return
        actor.life = Life.DOOMED
        actor.awake = False
        Observer.get().remove(actor, self.scope)
        self.collisions.remove(actor)
        self._leaving.append(actor)
        for kind, members in self._by_kind.items():
            if isinstance(actor, kind):  # into a new list, since someone may be going through the old one
                self._by_kind[kind] = [member for member in members if member is not actor]
        self.reschedule()

    def adopt(self, actors: Iterable[Actor[Any]]) -> None:
        """Take in the actors of a snapshot, which have already begun play."""
        for actor in actors:
            actor.level = self
            self.actors[actor.id] = actor
            if actor.active:
                for kind, members in self._by_kind.items():
                    if isinstance(actor, kind):
                        self._by_kind[kind] = [*members, actor]
                actor.connect()
            else:
                self._leaving.append(actor)
        self.reschedule()

    def all(self, kind: type[ActorT], *, arriving: bool = False) -> list[ActorT]:
        """The active actors of one kind in order of id and, if asked, those about to join."""
        if kind not in self._by_kind:
            self._by_kind[kind] = [
                actor for actor in self._of_kind(kind, self.actors.values()) if actor.active
            ]
        if arriving and self._arriving:
            return self._by_kind[kind] + self._of_kind(kind, self._arriving)
        return self._by_kind[kind]

    @staticmethod
    def _of_kind(kind: type[ActorT], actors: Iterable[Actor[Any]]) -> list[ActorT]:
        return [actor for actor in actors if isinstance(actor, kind)]

    def find(self, kind: type[ActorT], actor_id: int) -> ActorT | None:
        """The actor with this id, while it is active."""
        actor = self.actors.get(actor_id)
        return actor if isinstance(actor, kind) and actor.life is ACTIVE else None

    @property
    def awake_actors(self) -> list[Actor[Any]]:
        if self._awake is None:
            self._awake = [actor for actor in self.actors.values() if actor.awake and actor.life is ACTIVE]
        return self._awake

    def reschedule(self) -> None:
        self._awake = None

    def tick(self) -> None:
        for actor in self._awake or self.awake_actors:
            if actor.awake:
                actor.tick()
        self.collisions.update()
        self.tick_count += 1
        self.late_tick()
        if self._arriving or self._leaving:
            self.apply_queues()

    def late_tick(self) -> None:
        """For a game's own rules: after the actors have moved, and before any come or go."""

    def apply_queues(self) -> None:
        # begin_play may spawn more actors; they join in this same pass.
        for actor in self._arriving:
            if actor.life is Life.UNBORN:
                actor.life = Life.ACTIVE
                self.adopt([actor])
                actor.begin_play()
        self._arriving.clear()
        for actor in self._leaving:
            if actor.life is Life.DEAD:
                self.actors.pop(actor.id, None)
        self._leaving = [actor for actor in self._leaving if actor.life is Life.DOOMED]
        for actor in self._leaving:
            actor.life = Life.DEAD

"""How a bomb tells a Siva of its blast without knowing that Sivas exist."""

from collections.abc import Callable
from typing import Any, ClassVar


def _owner(handler: object) -> object:
    """The object whose method it is. Anything else stands for itself."""
    return getattr(handler, "__self__", handler)


class Scope:
    """A table of subscribers.

    Each level owns one, so two matches in a process never hear each other, and a finished match takes
    its handlers with it.
    """

    def __init__(self) -> None:
        # Keyed by the event's name and by how many values it carries.
        self._handlers: dict[tuple[str, int], tuple[Callable[..., None], ...]] = {}
        self._owners: set[int] = set()  # by id(), so that a shot that never listened leaves for nothing
        self._removals = 0

    def __len__(self) -> int:
        return sum(map(len, self._handlers.values()))

    def add(self, key: str, values: int, handler: Callable[..., None]) -> None:
        self._handlers[key, values] = (*self._handlers.get((key, values), ()), handler)
        self._owners.add(id(_owner(handler)))

    def remove(self, subscriber: object) -> None:
        if id(_owner(subscriber)) not in self._owners:
            return
        self._owners.discard(id(subscriber))
        self._removals += 1
        for event, handlers in self._handlers.items():
            self._handlers[event] = tuple(
                handler for handler in handlers if _owner(handler) is not subscriber and handler != subscriber
            )

    def call(self, key: str, *values: object) -> None:
        """Whoever subscribes meanwhile waits for the next call; whoever leaves is not called."""
        event, removals = (key, len(values)), self._removals
        for handler in self._handlers.get(event, ()):
            if removals == self._removals or handler in self._handlers[event]:
                handler(*values)


class Observer:
    """The one event hub. Handlers run in the order that they subscribed.

    >>> level = Scope()
    >>> Observer.get().add_param_event("Bark", print, level)
    >>> Observer.get().execute_param_events("Bark", "woof", level)
    woof
    >>> Observer.get().execute_param_events("Bark", "unheard outside the level")
    """

    _instance: ClassVar["Observer | None"] = None
    _unscoped: ClassVar[Scope] = Scope()

    def __new__(cls) -> "Observer":
        if cls._instance is None:
            cls._instance = super().__new__(cls)
        return cls._instance

    @classmethod
    def get(cls) -> "Observer":
        return cls._instance or cls()

    def add_event(self, key: str, handler: Callable[[], None], scope: Scope | None = None) -> None:
        self._table(scope).add(key, 0, handler)

    def add_param_event(self, key: str, handler: Callable[[Any], None], scope: Scope | None = None) -> None:
        self._table(scope).add(key, 1, handler)

    def execute_events(self, key: str, scope: Scope | None = None) -> None:
        self._table(scope).call(key)

    def execute_param_events(self, key: str, param: object, scope: Scope | None = None) -> None:
        self._table(scope).call(key, param)

    def remove(self, subscriber: object, scope: Scope | None = None) -> None:
        """End every subscription of a handler, or of all the methods of an object."""
        self._table(scope).remove(subscriber)

    def _table(self, scope: Scope | None) -> Scope:
        return self._unscoped if scope is None else scope

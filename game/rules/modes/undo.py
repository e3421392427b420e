"""Taking back pushes in a puzzle of boxes. It is a Command like any other, so a recording plays it too."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct

from game.engine.fixed import Point, sign
from game.rules.actors.box import BOX, CELL, MOST_BOXES, Box
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.physics import movement
from game.rules.tables.units import Number
from game.rules.world import World

_MOST_KEPT = 200
_Place = tuple[Number, Number]


class Position(Struct, frozen=True, array_like=True):
    """Where the worm and the boxes stood."""

    worm: _Place
    boxes: Annotated[tuple[_Place, ...], Meta(max_length=MOST_BOXES)]

    @classmethod
    def of(cls, world: World, worm: Worm, pushed: int = 0) -> Self:
        """The box that was `pushed` counts as where it came from, and any other as where it is going."""
        places = (
            (box.x + box.sliding - CELL * sign(box.sliding) * (box.id == pushed), box.y)
            for box in world.all(Box)
        )
        return cls((worm.x, worm.y), tuple(places))


class PushHistory(Struct, forbid_unknown_fields=True):
    """The start, and then the position before each push."""

    positions: Annotated[list[Position], Meta(min_length=1, max_length=_MOST_KEPT)]

    def follow(self, world: World, worm: Worm, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind is EventKind.PUSH:
                self.positions.append(Position.of(world, worm, event.subject))
                del self.positions[1 : max(1 + len(self.positions) - _MOST_KEPT, 1)]

    def undo(self, world: World, worm: Worm) -> None:
        """With no push left to take back, the worm goes to its start, which gets it out of any pit."""
        position, is_push = self.positions[-1], len(self.positions) > 1
        for box in world.all(Box):
            world.land.set_block(box.id, None)
        if is_possible := self._has_room(world, worm, position):
            self._lay_out(world, position)
            worm.put_at(Point(*position.worm))
            worm.tell(EventKind.UNDO, int(is_push))
        for box in world.all(Box):
            box.settle()
        if is_possible and is_push:
            self.positions.pop()

    @staticmethod
    def _has_room(world: World, worm: Worm, position: Position) -> bool:
        """A weapon may have filled it in since."""
        bodies = [(worm.build, position.worm), *((BOX, place) for place in position.boxes)]
        return all(movement.fits(world.land, build, *place) for build, place in bodies)

    @staticmethod
    def _lay_out(world: World, position: Position) -> None:
        """All boxes are alike, so those that are in one of the places stay, and one that sank is replaced."""
        boxes = world.all(Box)
        strays = [box for box in boxes if (box.x, box.y) not in position.boxes]
        for x, y in position.boxes:
            if any((box.x, box.y) == (x, y) for box in boxes):
                continue
            if strays:
                box = strays.pop(0)
                box.x, box.y = x, y
            else:
                world.spawn(Box(x=x, y=y))
        for box in boxes:
            box.sliding = box.leaning = box.vy = 0

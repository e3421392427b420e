"""What a weapon leaves behind to act on whatever comes near: a cloud, a shield, a portal or a tremor."""

from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from game.engine.fixed import Point, scale
from game.rules.actors.body import Body
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.tables.effect import Effect, Pieces
from game.rules.tables.units import Build, Number
from game.rules.world import BLAST, TURN_BEGAN, TURN_ENDING, Bomb, TurnEnd

MOST_FIELDS = 40  # at once. Every move asks each, so the oldest then makes room.
_POINT, _STANDING = Build(), Build(half_width=4, height=16, climb=6, grip=8, friction=2000)
_AHEAD = 28
_WRECKING = 30  # percent of a blast


class FieldEffect(Effect, frozen=True):
    """An effect that stays. It is given its Field, which holds all that changes."""

    look: ClassVar[str] = ""  # what the view draws
    stands: ClassVar[bool] = False  # on the land. Otherwise it hangs where it was put.
    is_fragile: ClassVar[bool] = False  # a blast wrecks it

    @property
    def extent(self) -> int:
        """The radius within which it acts."""
        return 0

    @property
    def lifetime(self) -> int:
        """In rounds. With none, the turn waits for it, and it lasts until `on_tick` ends it."""
        return 0

    def apply(self, source: Body) -> None:
        self.lay(source, source.position)

    def lay(self, source: Body, place: Point) -> "Field":
        world = source.level
        if len(fields := world.all(Field, arriving=True)) >= MOST_FIELDS:
            fields[0].vanish()
        turns = world.turns_in(self.lifetime)
        field = Field(x=place.x, y=place.y, facing=source.facing, team=source.author, spec=self, turns=turns)
        if self.stands:
            x, y = movement.trace(
                world.land, _STANDING, Point(source.x, source.y), Point(source.x, source.y + _AHEAD)
            )
            walker = Body(x=x, y=y)  # a few steps ahead, where it hides nobody
            for _ in range(_AHEAD):
                before = walker.x, walker.y
                if movement.step(walker, _STANDING, world.land, source.facing) is not movement.Stride.WALKED:
                    walker.x, walker.y = before
            field.x, field.y = walker.x, walker.y
        return world.spawn(field)

    def pieces(self) -> Pieces:
        return Pieces(1)

    def on_laid(self, field: "Field") -> None: ...
    def on_tick(self, field: "Field") -> None:
        """While it has no lifetime, or is falling."""

    def on_turn_began(self, field: "Field") -> None: ...
    def on_turn_ending(self, field: "Field", turn: TurnEnd) -> None: ...
    def on_pass(self, field: "Field", body: Body, before: Point) -> bool:
        """A body, or a ghost of one, has moved. Returns whether it was sent another way."""
        return False


SpecT = TypeVar("SpecT", bound=FieldEffect, default=FieldEffect, covariant=True)


class Field(Body, Generic[SpecT], kw_only=True, tag="field"):
    spec: SpecT
    turns: Number = 0  # that are left
    age: Number = 0  # ticks awake
    count: Number = 0  # of whatever its effect counts
    twin: Number = 0  # the id of the field that it goes with
    is_spent: bool = False  # for this turn

    @property
    def build(self) -> Build:
        return _STANDING if self.spec.stands else _POINT

    @property
    def author(self) -> int:
        return self.team

    @property
    def is_buried(self) -> bool:
        return self.spec.stands and super().is_buried

    @property
    def holds_up_turn(self) -> bool:
        return not self.spec.lifetime or (self.spec.stands and not self.is_still)

    def connect(self) -> None:
        super().connect()
        self.level.fields = [*self.level.fields, self]
        self.listen(TURN_BEGAN, self.on_turn_began)
        self.listen_for_param(TURN_ENDING, self.on_turn_ending)
        if self.spec.is_fragile:
            self.listen_for_param(BLAST, self.on_blast)

    def begin_play(self) -> None:
        if self.spec.stands and not movement.fits(self.level.land, _STANDING, self.x, self.y):
            self.vanish()
            return
        if self.spec.lifetime:
            self.tell(EventKind.DEPLOY, self.spec.extent)
        self.spec.on_laid(self)

    def vanish(self) -> None:
        world = self.level
        if self.spec.lifetime and self.active:
            self.tell(EventKind.VANISH)
        world.fields = [field for field in world.fields if field is not self]
        world.destroy(self)

    def tick(self) -> None:
        self.age += 1
        if self.spec.stands:
            self.move()
        self.spec.on_tick(self)
        if self.spec.lifetime and self.is_sunk:
            self.vanish()
        elif self.active and not self.holds_up_turn:
            self.sleep()

    def on_pass(self, body: Any, before: Point) -> bool:
        return body is not self and self.spec.on_pass(self, body, before)

    def on_blast(self, bomb: Bomb) -> None:
        if self.strength_of(bomb) > _WRECKING:
            self.vanish()

    def on_turn_began(self) -> None:
        self.is_spent = False
        self.spec.on_turn_began(self)

    def on_turn_ending(self, turn: TurnEnd) -> None:
        self.spec.on_turn_ending(self, turn)
        self.turns -= 1
        if not self.level.uses_end_turns:  # then no turn is ever said to begin
            self.on_turn_began()
        if self.spec.lifetime and self.turns <= 0:
            self.vanish()

    def is_entered_by(self, body: Body, before: Point) -> bool:
        """Whether a move that began outside its circle has come into it, however fast."""
        radius, (x, y) = self.spec.extent, self.position
        x, y, dx, dy = (
            x - before.x,
            y - before.y + body.build.height // 2,
            body.x - before.x,
            body.y - before.y,
        )
        if x * x + y * y <= radius * radius or (along := x * dx + y * dy) <= 0:
            return False
        whole = dx * dx + dy * dy
        x, y = x - scale(dx, min(along, whole), whole), y - scale(dy, min(along, whole), whole)
        return x * x + y * y <= radius * radius

    def thing(self) -> Thing:
        spec, pose = (
            self.spec,
            "second" if 0 < self.twin < self.id else "idle" if self.spec.lifetime else "everywhere",
        )
        return Thing(
            self.id,
            "field",
            spec.look,
            pose,
            0,
            self.x,
            self.y,
            self.facing,
            team=self.team,
            radius=spec.extent,
        )

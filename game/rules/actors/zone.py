"""A place that counts in a mode: a home, a kennel, the hill or a checkpoint."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.frame import Thing
from game.rules.tables.units import Build

_POST = Build(half_width=3, height=20, grip=20, friction=2000)


class Zone(Body, kw_only=True, tag="zone"):
    """It sinks with the ground under it, unless it hangs. What its circle means is the Victory's business."""

    look: Literal["kennel", "flag", "checkpoint"] = "flag"
    pose: Literal["idle", "next", "done"] = "idle"
    radius: Annotated[int, Meta(ge=0, le=400)] = 0

    @property
    def build(self) -> Build:
        return _POST

    @property
    def hangs(self) -> bool:
        return self.look == "checkpoint"

    @property
    def holds_up_turn(self) -> bool:
        return not (self.hangs or self.is_still)

    def holds(self, body: Body) -> bool:
        return body.is_near(*self.position, self.radius)

    def move_to(self, feet: Point) -> None:
        (self.x, self.y), self.vx, self.vy, self.grounded = feet, 0, 0, False
        self.wake()

    def tick(self) -> None:
        if not self.hangs:
            self.move()
        if self.is_sunk and (ground := self.level.ground_near(self.build, self.x)):
            self.move_to(ground)
        elif self.is_sunk:
            self.y, self.vy, self.grounded = self.level.water, 0, True
        if not self.holds_up_turn:
            self.sleep()

    def thing(self) -> Thing:
        return Thing(
            self.id, "zone", self.look, self.pose, 0, self.x, self.y, team=self.team, radius=self.radius
        )

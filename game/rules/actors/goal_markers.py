"""What a mission puts on the land to be reached, shot, filled, herded to or kept out of."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.engine import Collider
from game.rules.actors.body import Body, Creature, blast_strength, standing_box
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.tables.units import Build
from game.rules.world import BLAST, Bomb

MARK = Build(height=28)
_BULLSEYE = (28, 28)
_GRAZE = 60  # percent of a blast that breaks a target


class GoalMarker(Body, kw_only=True, tag="mark"):
    """It stays where it was put, and the goals ask who is there."""

    look: Literal["flag", "pad", "kennel", "warning"] = "flag"
    pose: str = "idle"  # or "next", or "done"
    radius: Annotated[int, Meta(ge=0, le=400)] = 0  # of a warning

    @property
    def build(self) -> Build:
        return MARK

    def connect(self) -> None:
        pass

    def tick(self) -> None:
        self.sleep()

    def light(self, is_lit: bool) -> None:
        if is_lit and self.pose != "done":
            self.tell(EventKind.GOAL)
        self.pose = "done" if is_lit else "idle"

    def thing(self) -> Thing:
        return Thing(self.id, "object", self.look, self.pose, 0, self.x, self.y, radius=self.radius)


class Bullseye(Creature, kw_only=True, tag="bullseye"):
    """It hangs in the air until it is hit."""

    @property
    def build(self) -> Build:
        return MARK

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("target", _BULLSEYE)

    def connect(self) -> None:
        self.listen_for_param(BLAST, self.on_blast)

    def on_blast(self, bomb: Bomb) -> None:
        if blast_strength(bomb.blast, bomb.position, self.hitbox.at(self.x, self.y)) >= _GRAZE:
            self._shatter()

    def strike(self, damage: int, push: int, elevation: int, facing: int) -> None:
        self._shatter()

    def _shatter(self) -> None:
        self.tell(EventKind.GOAL)
        self.level.destroy(self)

    def tick(self) -> None:
        self.sleep()

    def thing(self) -> Thing:
        return Thing(self.id, "object", "target", "next", 0, self.x, self.y)

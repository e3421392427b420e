"""A crate of health or of a weapon."""

from functools import cached_property

from game.engine.fixed import velocity
from game.rules.actors.worm import Sentry, Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.tables.units import Build
from game.rules.world import BLAST, Bomb


class Crate(Sentry, kw_only=True, tag="crate"):
    weapon: str = ""  # or empty, for health
    has_parachute: bool = False

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.crate.build

    @cached_property
    def notice(self) -> int:
        return self.level.scheme.crate.reach

    @property
    def holds_up_turn(self) -> bool:
        return False

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(BLAST, self.on_blast)

    def on_worm_near(self, worm: Worm) -> None:
        rules = self.level.scheme.crate
        if not (self.active and worm.is_near(*self.position, self.notice)):
            return
        if self.weapon:
            self.level.give(worm.team, self.weapon)
            worm.tell(EventKind.PICKUP, 1, weapon=self.weapon)
        elif worm.health_left > 0:
            worm.heal(rules.health)
        else:
            return
        worm.tell(EventKind.OPEN)
        self.level.destroy(self)

    def on_blast(self, bomb: Bomb) -> None:
        if self.strength_of(bomb) > 30:
            self.tell(EventKind.VANISH)
            self.level.destroy(self)

    def tick(self) -> None:
        if self.has_parachute and self.vy > (fastest := velocity(self.level.scheme.crate.fall_speed)):
            self.vy = fastest
        self.move()
        if self.grounded:
            self.has_parachute = False
            self.look_round()
        if self.active:
            self.come_to_rest()

    def thing(self) -> Thing:
        look, pose = (
            "weapon_crate" if self.weapon else "health_crate",
            "float" if self.has_parachute else "idle",
        )
        return Thing(self.id, "object", look, pose, 0, self.x, self.y)

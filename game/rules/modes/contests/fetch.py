"""Fetch: carry another side's bone to your own kennel. A hit shakes it loose."""

from collections.abc import Sequence

from game.engine.fixed import velocity
from game.rules.actors.body import Body
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.events import Event, EventKind
from game.rules.frame import Thing
from game.rules.modes.contests.contest import Contest
from game.rules.modes.turn_order import Phase, TurnOrder
from game.rules.modes.victory import Destination
from game.rules.reasons import Reason
from game.rules.tables.units import Build, Number
from game.rules.world import World

_GRASP = 34
_LEASH = 70  # a worm that goes farther in one tick has been whisked away, and leaves its bone behind
_BONE = Build(half_width=3, height=8, grip=8, bounce=30, slide=50, friction=1200)


class Bone(Body, kw_only=True, tag="bone"):
    carrier: Number = 0  # a worm's id
    is_home: bool = True

    @property
    def build(self) -> Build:
        return _BONE

    @property
    def holds_up_turn(self) -> bool:
        return not (self.carrier or self.is_still or self.is_sunk)

    def tick(self) -> None:
        if not self.carrier:
            self.move()
        if not self.holds_up_turn:
            self.sleep()

    def put_at(self, body: Body) -> None:
        self.x, self.y, self.vx, self.vy, self.grounded = body.x, body.y, 0, 0, False
        self.wake()

    def thing(self) -> Thing:
        pose = "carried" if self.carrier else "next"
        return Thing(self.id, "object", "bone", pose, 0, self.x, self.y, team=self.team)


class Fetch(Contest, tag="fetch"):
    """Lifting a bone from its kennel ends the turn, so that its owners always get a shot at the thief."""

    def begin(self, world: World) -> None:
        super().begin(world)
        self.build_homes(world)
        for kennel in world.all(Zone, arriving=True):
            world.spawn(Bone(x=kennel.x, y=kennel.y, team=kennel.team))

    def follow(self, world: World, turns: TurnOrder, events: Sequence[Event]) -> None:
        worm = world.find(Worm, turns.worm) if turns.phase in (Phase.PLAY, Phase.RETREAT) else None
        for bone in world.all(Bone):
            if bone.carrier:
                self._carry(bone)
            elif bone.is_sunk:
                self._send_home(bone, Reason.BONE_RETURNED)
            elif worm and _is_fit(worm) and worm.is_near(*bone.position, _GRASP) and not turns.is_opening:
                self._touch(bone, worm)

    def _touch(self, bone: Bone, worm: Worm) -> None:
        if worm.level.are_allies(worm.team, bone.team):
            if not bone.is_home:
                self._send_home(bone, Reason.BONE_RETURNED)
        elif not _bone_of(worm):
            if bone.is_home:
                worm.gain(Status("out"))
            bone.carrier, bone.is_home = worm.id, False
            bone.tell(EventKind.NEWS, reason=Reason.BONE_TAKEN)

    def _carry(self, bone: Bone) -> None:
        worm = bone.level.find(Worm, bone.carrier)
        if not worm or worm.wounds or worm.tumbling or not worm.is_near(*bone.position, _LEASH):
            bone.carrier = 0
            bone.fling(0, -velocity(160))
            bone.tell(EventKind.NEWS, reason=Reason.BONE_DROPPED)
            return
        bone.x, bone.y = worm.x, worm.y
        if (home := self.home_of(worm.level, worm.team)) and home.holds(worm):
            self.award(home, worm.team, 1)
            self._send_home(bone)
            worm.gain(Status("out"))

    def _send_home(self, bone: Bone, news: Reason | None = None) -> None:
        home = self.home_of(bone.level, bone.team)
        if not home or home.y >= bone.level.water:
            bone.level.destroy(bone)
            return
        bone.put_at(home)
        bone.carrier, bone.is_home = 0, True
        bone.tell(EventKind.NEWS if news else EventKind.ARRIVE, reason=news)

    def destination(self, worm: Worm) -> Destination | None:
        world = worm.level
        if _bone_of(worm) and (home := self.home_of(world, worm.team)):
            return Destination(home.position, home.radius * 3 // 4)
        wanted = (
            b
            for b in world.all(Bone)
            if not (b.carrier or (b.is_home and world.are_allies(b.team, worm.team)))
        )
        place = min((bone.position for bone in wanted), key=worm.position.distance_to, default=None)
        return Destination(place, _GRASP - 6) if place else None

    def prize(self, worm: Worm) -> int:
        return 400 if _bone_of(worm) else 100


def _is_fit(worm: Worm) -> bool:
    return not (worm.wounds or worm.tumbling or worm.is_out)


def _bone_of(worm: Worm) -> Bone | None:
    return next((bone for bone in worm.level.all(Bone) if bone.carrier == worm.id), None)

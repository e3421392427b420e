"""A mode played as a mission's goal. The mode keeps its own score, and the mission passes its calls on."""

from collections.abc import Iterable

from msgspec import structs

from game.engine.fixed import Point
from game.rules.actors.goal_markers import GoalMarker
from game.rules.actors.worm import Worm
from game.rules.frame import Hud
from game.rules.missions.goals import TOUCH
from game.rules.modes.contests.contest import MOST_POSTS, Contest
from game.rules.modes.contests.fetch import Fetch
from game.rules.modes.contests.hill import Hill
from game.rules.modes.contests.king import King
from game.rules.modes.contests.race import Race
from game.rules.modes.contests.shepherd import Shepherd
from game.rules.modes.turn_order import TurnOrder
from game.rules.modes.twists import tag_of
from game.rules.modes.victory import Destination, Mark, Victory
from game.rules.scheme import Scheme
from game.rules.teams import Lineup
from game.rules.world import World
from game.terrain import Map

AnyMode = King | Fetch | Shepherd | Hill | Race
_MODES: dict[str, type[AnyMode]] = {tag_of(kind): kind for kind in (King, Fetch, Shepherd, Hill, Race)}


def mode_at_start(tag: str, scheme: Scheme, lineup: Lineup, battlefield: Map) -> AnyMode:
    """The map's flags are its hoops or its hills."""
    mode = _MODES[tag].at_start(scheme, lineup, battlefield)
    if isinstance(mode, Race | Hill):
        flags = (placed for placed in battlefield.layout.objects if placed.kind == "flag")
        mode.posts = [Point(flag.x, flag.y) for flag in flags][:MOST_POSTS]
    return mode


class ModeHost(Victory, kw_only=True):
    """What a mission leaves to its mode, if it has one."""

    mode: AnyMode | None = None

    def begin_mode(self, world: World) -> None:
        """The map's kennels are the sides' own, in order."""
        if isinstance(self.mode, Fetch | Shepherd):
            for kennel in [mark for mark in world.all(GoalMarker) if mark.look == "kennel"][:MOST_POSTS]:
                self.mode.posts.append(Point(kennel.x, kennel.y))
                world.destroy(kennel)
        if self.mode:
            self.mode.begin(world)

    def with_mode(self, hud: Hud, world: World) -> Hud:
        """The mode's plate keeps the score, and the goal's counts along with it."""
        if not self.mode:
            return hud
        done = self.mode.scores[0] if isinstance(self.mode, Contest) else 0
        hud = structs.replace(hud, done=done, rules=f"{tag_of(self.mode)} {hud.rules}".strip())
        return self.mode.shown(hud, world)

    @property
    def is_a_run(self) -> bool:
        return bool(self.mode and self.mode.is_a_run)

    @property
    def standings(self) -> tuple[int, ...]:
        return self.mode.standings if self.mode else ()

    def begin_turn(self, world: World, turns: TurnOrder) -> None:
        if self.mode:
            self.mode.begin_turn(world, turns)

    def revive(self, worm: Worm, turns: TurnOrder) -> bool:
        return bool(self.mode and self.mode.revive(worm, turns))

    def course(self, worm: Worm) -> list[Destination]:
        return self.mode.course(worm) if self.mode else []

    def destination(self, worm: Worm) -> Destination | None:
        """With no mode, the player's side makes for the next flag."""
        if self.mode:
            return self.mode.destination(worm)
        flags = (mark for mark in worm.level.all(GoalMarker) if (mark.look, mark.pose) == ("flag", "next"))
        flag = next(flags, None) if worm.level.are_allies(worm.team, 0) else None
        return Destination(flag.position, TOUCH * 3 // 4) if flag else None

    def wants_sivas_at(self, world: World, team: int, place: Point) -> bool:
        return bool(self.mode and self.mode.wants_sivas_at(world, team, place))

    def prize(self, worm: Worm) -> int:
        return self.mode.prize(worm) if self.mode else super().prize(worm)

    def advantage(self, world: World, team: int) -> int:
        return self.mode.advantage(world, team) if self.mode else 0

    def marks(self, world: World, team: int) -> Iterable[Mark]:
        return self.mode.marks(world, team) if self.mode else ()

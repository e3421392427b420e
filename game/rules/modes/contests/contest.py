"""What the modes that are played for points have in common. Until sudden death, a beaten worm comes back."""

from functools import partial
from itertools import compress, islice, pairwise
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, field, structs

from game.engine.fixed import Point, scale
from game.rules.actors.body import Body, Creature
from game.rules.actors.mine import Mine
from game.rules.actors.siva import Siva
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.events import Event, EventKind
from game.rules.frame import Hud
from game.rules.modes.turn_order import TurnOrder
from game.rules.modes.victory import Victory
from game.rules.scheme import Scheme
from game.rules.setup import placement
from game.rules.tables.units import NO_TEAM, Build, Number
from game.rules.teams import Lineup
from game.rules.world import World
from game.terrain import Land, Map
from game.terrain.land.regions import areas_at

MOST_POSTS = 40
_FEWEST_SPOTS, _MOST_SPOTS = 12, 40
_ELBOW_ROOM = 30
_SEATS_TO_SHARE = 50
_APART = 120  # from a worm's start to another, or to a Siva, so that one shell does not hit both
_CROWDING = 15  # pixels farther from home that a worm would start, for one more of that room
_SKY = 300  # the headroom of a spot in the open
_HOME_RANGE = 15, 85  # percent of the way across the spots, of the outermost homes
_ISLET = 8  # times smaller than the largest piece of land
_CELL = 4  # pixels each way, in which pieces are measured


def _is_broad(world: World, seat: Point) -> bool:
    """Enough for a kennel, as a treetop or a brink is not."""
    grounds = (world.land.pixel_height(seat.x + aside, seat.y - 24, 48) for aside in (-36, 36))
    return all(ground is not None for ground in grounds)


def is_mined(world: World, place: Point) -> bool:
    """A mine there would hide behind a kennel, pass for a flag's stand, or greet a worm."""
    return any(mine.is_near(*place, world.scheme.mine.trigger + _ELBOW_ROOM) for mine in world.all(Mine))


def _on_the_mainland(land: Land, spots: list[Point]) -> list[Point]:
    """Without those on islets. A kennel on one is far harder to walk to, and to keep Sivas in."""
    cells = land.solid[::_CELL, ::_CELL]
    xs, ys = np.array(spots).T // _CELL
    areas = areas_at(cells, xs.clip(0, cells.shape[1] - 1), (ys + 2).clip(0, len(cells) - 1))
    return list(compress(spots, areas * _ISLET >= areas.max()))


def _move_worms_home(world: World, homes: dict[int, Point], radius: int) -> None:
    """With only their own seats to share out, one would often be left at an enemy's end."""
    worms, taken = world.all(Worm), [Point(body.x, body.y) for body in world.all(Body)]
    more = placement.seats(world.land, worms[0].build, world.water, world.random, taken, open_only=True)
    seats = [Point(worm.x, worm.y) for worm in worms]
    seats += [seat for seat in islice(more, _SEATS_TO_SHARE) if not is_mined(world, seat)]
    firsts = {worm.team: worm.id for worm in reversed(worms)}
    shunned = [(home, radius + _ELBOW_ROOM) for home in homes.values()]  # each with the room that it wants
    shunned += [(Point(siva.x, siva.y), _APART) for siva in world.all(Siva)]

    def cost(home: Point, seat: Point) -> int:
        crowding = sum(max(room - seat.distance_to(other), 0) for other, room in shunned)
        return seat.distance_to(home) + _CROWDING * crowding

    for worm in sorted(worms, key=lambda worm: worm.id - firsts[worm.team]):
        seats.remove(seat := min(seats, key=partial(cost, homes[world.side_of(worm.team)])))
        shunned.append((seat, _APART))
        (worm.x, worm.y), worm.facing = seat, 1 if 2 * seat.x < world.land.width else -1


def spot_across(spots: list[Point], percent: int) -> Point:
    """Of some that are listed from left to right."""
    x = spots[0].x + scale(spots[-1].x - spots[0].x, percent)
    return min(spots, key=lambda spot: abs(spot.x - x))


class Contest(Victory):
    follows_play = True

    scores: Annotated[list[Number], Meta(max_length=8)] = field(
        default_factory=list
    )  # by team; a side's is its first team's
    spots: Annotated[list[Point], Meta(max_length=_MOST_SPOTS)] = field(
        default_factory=list
    )  # open ground, from left to right
    # Where a mission's map has put the sides' kennels, the hoops or the hills. With none, they are drawn.
    posts: Annotated[list[Point], Meta(max_length=MOST_POSTS)] = field(default_factory=list)
    healths: dict[int, Number] = field(default_factory=dict)  # with which each worm began, by its id
    scored_turn: Number = 0

    @classmethod
    def at_start(cls, scheme: Scheme, lineup: Lineup, battlefield: Map) -> Self:
        return cls(scores=[0] * len(lineup.teams))

    def fits(self, scheme: Scheme, teams: range) -> bool:
        return len(self.scores) == len(teams) and bool(self.spots)

    def begin(self, world: World) -> None:
        worms = world.all(Worm)
        seats = placement.seats(
            world.land, world.scheme.worm.build, world.water, world.random, [], open_only=True
        )
        found = list(islice(seats, 2 * _MOST_SPOTS)) or [Point(worm.x, worm.y) for worm in worms]
        broad = [seat for seat in found if _is_broad(world, seat)]
        # A kennel at the back of a cave is a long way round for both sides.
        airy = [seat for seat in broad if world.land.pixel_height(seat.x, seat.y - _SKY, _SKY) is None]
        best = next((spots for spots in (airy, broad) if len(spots) >= _FEWEST_SPOTS), found)
        self.spots = sorted(best[:_MOST_SPOTS])
        self.healths = {worm.id: worm.health for worm in worms}

    def build_homes(self, world: World) -> None:
        """A kennel for each side, spread across the land, and each worm on a roomy seat near its own.

        Where there are posts for them, the worms stay where the map put them.
        """
        worms, (first, last), radius = world.all(Worm), _HOME_RANGE, world.scheme.match.zone
        sides = sorted({world.side_of(worm.team) for worm in worms})
        if is_laid_out := len(self.posts) >= len(sides):
            homes = dict(zip(sides, self.posts, strict=False))
        else:
            world.random.shuffle(sides)
            shares = [first + (last - first) * index // max(len(sides) - 1, 1) for index in range(len(sides))]
            best = [spot for spot in _on_the_mainland(world.land, self.spots) if not is_mined(world, spot)]
            is_wide = best and 2 * (best[-1].x - best[0].x) >= self.spots[-1].x - self.spots[0].x
            for spots in (best, self.spots) if is_wide else (self.spots,):
                homes = {side: spot_across(spots, share) for side, share in zip(sides, shares, strict=True)}
                if all(one.distance_to(other) > 2 * radius for one, other in pairwise(homes.values())):
                    break
        for side, (x, y) in homes.items():
            world.spawn(Zone(x=x, y=y, team=side, look="kennel", radius=radius))
        if not is_laid_out:
            _move_worms_home(world, homes, radius)

    def home_of(self, world: World, team: int) -> Zone | None:
        return next((zone for zone in world.all(Zone) if world.are_allies(zone.team, team)), None)

    def free_ground(self, world: World, build: Build, wanted: Point) -> Point | None:
        """At the nearest spot that is still there, and that has no mine and nobody on it."""
        for x, y in sorted(self.spots, key=wanted.distance_to):
            seat = world.seat_under(build, x, y - _ELBOW_ROOM)
            if seat and not (
                is_mined(world, seat)
                or any(other.is_near(*seat, _ELBOW_ROOM) for other in world.all(Creature))
            ):
                return seat
        return world.ground_near(build, wanted.x)

    def comeback(self, worm: Worm) -> Point:
        """Near where a beaten worm returns."""
        home = self.home_of(worm.level, worm.team)
        return home.position if home else worm.level.random.choice(self.spots)

    def revive(self, worm: Worm, turns: TurnOrder) -> bool:
        world = worm.level
        is_too_late = turns.round > world.scheme.match.sudden_death_round
        if is_too_late or not (seat := self.free_ground(world, worm.build, self.comeback(worm))):
            return False
        worm.put_at(seat)
        worm.health, worm.wounds, worm.toss = max(self.healths.get(worm.id, 1), 1), 0, 0
        worm.statuses = (Status("out"), Status("revived"))
        worm.show("idle")
        worm.tell(EventKind.ARRIVE)
        return True

    def award(self, body: Body, team: int, points: int) -> None:
        side = body.level.side_of(team)
        self.scores[side] += points
        body.level.report(Event(EventKind.POINT, *body.position, points, side))

    def score_before(self, world: World, team: int) -> None:
        """As a team's turn is about to begin, when everyone else has had a chance to spoil it."""

    def judge(self, world: World, turns: TurnOrder, next_team: int) -> int | None:
        """After the last round the leader wins. With none, sudden death comes, and the next point wins."""
        rules, sides = world.scheme.match, {turns.sides[worm.team] for worm in world.all(Worm)}
        if len(sides) <= 1:
            return min(sides, default=NO_TEAM)
        if self.scored_turn != turns.turn and not turns.is_opening:
            self.scored_turn = turns.turn
            self.score_before(world, next_team)
        best = max(self.scores[side] for side in sides)
        leaders = [side for side in sides if self.scores[side] == best]
        is_time = best >= rules.points or turns.rounds_done(next_team) >= rules.sudden_death_round
        return leaders[0] if is_time and len(leaders) == 1 else None

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(self.scores)

    def shown(self, hud: Hud, world: World) -> Hud:
        return structs.replace(hud, scores=self.standings, needed=world.scheme.match.points)

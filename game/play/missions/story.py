"""The campaign as data: its acts, its stops and the roads between them."""

from collections.abc import Collection
from functools import cache, cached_property

from game.storage import assets
from game.storage.files import Table, read_toml
from game.storage.pack_names import MISSION_SUFFIX

CAMPAIGN = "campaign"
ACT_SIZE = (1000, 500)  # on the world map, where the acts lie side by side
_FOLDER = assets.shipped("missions")
_ROAD_PIECES = 24


class Stop(Table, frozen=True):
    key: str  # its mission's
    at: tuple[int, int]
    after: tuple[str, ...] = ()  # winning any one of these opens it
    boss: bool = False

    @property
    def has_mission(self) -> bool:
        return (_FOLDER / f"{self.key}{MISSION_SUFFIX}").exists()


class Act(Table, frozen=True):
    name: str
    stops: tuple[Stop, ...]


class StoryPet(Table, frozen=True):
    name: str
    joins: str  # after this mission


class Ending(Table, frozen=True):
    name: str
    lines: tuple[str, ...]


class Story(Table, frozen=True, dict=True):
    pet: StoryPet
    recruits: tuple[str, ...]
    ending: Ending
    acts: tuple[Act, ...]

    @cached_property
    def stops(self) -> dict[str, Stop]:
        """By key, in the road's order."""
        return {stop.key: stop for act in self.acts for stop in act.stops}

    def act_of(self, key: str) -> int:
        return next(index for index, act in enumerate(self.acts) if self.stops[key] in act.stops)

    def open_keys(self, won: Collection[str]) -> set[str]:
        stops = self.stops.values()
        return {s.key for s in stops if s.key in won or not s.after or any(key in won for key in s.after)}

    def frontier(self, won: Collection[str]) -> str:
        """The stop that follows the farthest win. At the road's end, it is the last."""
        farthest = next((key for key in reversed(self.stops) if key in won), None)
        onward = (stop.key for stop in self.stops.values() if farthest is None or farthest in stop.after)
        return next(onward, None) or list(self.stops)[-1]

    def way(self, start: str, goal: str, through: Collection[str]) -> list[tuple[float, float]]:
        """Along the roads between these stops or, if none leads there, straight."""
        stops, ways = self.stops, {start: list[tuple[float, float]]()}
        for key in (queue := [start]):
            onward = {s.key: road(stops[key], s) for s in stops.values() if key in s.after}
            back = {other: road(stops[other], stops[key])[::-1] for other in stops[key].after}
            for other, points in (onward | back).items():
                if other in through and other not in ways:
                    ways[other] = ways[key] + points
                    queue.append(other)
        return ways.get(goal, [stops[goal].at])

    def is_finished(self, won: Collection[str]) -> bool:
        return self.acts[-1].stops[-1].key in won


@cache
def story() -> Story:
    return read_toml(_FOLDER / "campaign.toml", Story)


def road(start: Stop, end: Stop) -> list[tuple[float, float]]:
    """It leaves and arrives level, which keeps it clear of the landmarks that stand above the stops."""
    one, other = complex(*start.at), complex(*end.at)
    pull = max((other - one).real * 0.55, 105)
    shares = (piece / _ROAD_PIECES for piece in range(_ROAD_PIECES + 1))
    points = (
        (1 - t) ** 3 * one + 3 * t * (1 - t) * ((1 - t) * (one + pull) + t * (other - pull)) + t**3 * other
        for t in shares
    )
    return [(point.real, point.imag) for point in points]

"""The daily challenge: a mission that follows from the date alone."""

from datetime import date
from functools import cache
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, field

from game.engine import Random
from game.engine.language import tr, trn
from game.play.missions.file import MissionFile
from game.rules.missions.progress import MissionProgress
from game.rules.tables.missions import MissionTerms
from game.storage import assets
from game.storage.files import Table, merged, read_toml
from game.storage.validation import validate
from game.terrain import Map, find_map

DAILY = "daily"
FILE = assets.shipped("missions") / "daily.toml"
_FLAG_HEIGHT = 30  # above the ground
_FLAG_ROOM, _START_ROOM = 70, 20  # to each side: of open air, and of level ground
_SHORE = 20  # no flag stands nearer the water than this


class _Kind(Table, frozen=True):
    mission: dict[str, Any]
    maps: tuple[str, ...]
    weapons: dict[str, int] = field(default_factory=dict)  # of which the player gets two
    flags: int = 0


class _File(Table, frozen=True):
    themes: tuple[str, ...]
    kinds: tuple[_Kind, ...]


class DailyResult(Table, frozen=True):
    stars: Annotated[int, Meta(ge=0, le=3)]
    figure: Annotated[int, Meta(ge=0, le=1 << 30)]  # in the day's measure

    @classmethod
    def of(cls, progress: MissionProgress, stars: int, mission: MissionTerms) -> "DailyResult":
        return cls(stars, getattr(progress, _measure(mission)))

    def beats(self, other: "DailyResult") -> bool:
        return (self.stars, -self.figure) > (other.stars, -other.figure)

    def words(self, mission: MissionTerms) -> str:
        return {
            "turns": trn("{count} turn", "{count} turns", self.figure),
            "seconds": trn("{count} second", "{count} seconds", self.figure),
        }[_measure(mission)]

    def line(self, day: date, mission: MissionTerms) -> str:
        """To share."""
        return tr(
            "Siva Siege daily {day} · {name} · {stars} · {result}",
            day=day.isoformat(),
            name=tr(mission.name),
            stars=("★" * self.stars).ljust(3, "☆"),
            result=self.words(mission),
        )


def _measure(mission: MissionTerms) -> str:
    return next(iter(mission.stars[0].terms))


def key_of(day: date) -> str:
    return f"{DAILY}-{day.isoformat()}"


def day_of(key: str) -> date | None:
    try:
        return date.fromisoformat(key.removeprefix(f"{DAILY}-")) if key.startswith(f"{DAILY}-") else None
    except ValueError:
        return None


@cache
def _file() -> _File:
    return read_toml(FILE, _File)


def mission_of(day: date) -> MissionFile:
    """Its land is generated and its weapons are named, so nothing that a player installs can change it."""
    seed, kinds = int(day.isoformat().replace("-", "")), _file().kinds
    kind, dice = kinds[(day.toordinal() - 1) % len(kinds)], Random.seeded(seed)
    style, theme, extras = dice.choice(kind.maps), dice.choice(_file().themes), list(kind.weapons.items())
    dice.shuffle(extras)
    ours, *others = kind.mission["teams"]
    layout: dict[str, Any] = {"theme": theme}
    if kind.flags:
        layout |= _course(find_map(style, seed, theme=theme), kind.flags, dice)
    teams = [merged({"weapons": dict(extras[:2])}, ours), *others]
    return validate(
        kind.mission | {"seed": seed, "map": style, "layout": layout, "teams": teams}, MissionFile, FILE
    )


def _course(battlefield: Map, flags: int, dice: Random) -> dict[str, Any]:
    """Flags spread along the land in any order, and a level start between two. All are under the open sky."""
    solid = battlefield.solid()[: battlefield.water - _SHORE]
    columns = np.flatnonzero(solid.any(axis=0)).tolist()
    tops = np.where(solid.any(axis=0), solid.argmax(axis=0), len(solid)).tolist()
    xs = [columns[len(columns) * (2 * flag + 1) // (2 * flags)] for flag in range(flags)]
    dice.shuffle(xs)

    def around(x: int, room: int) -> list[int]:
        return list(tops[max(x - room, 0) : x + room])

    free = (x for x in columns if all(abs(x - flag) > _FLAG_ROOM for flag in xs))
    start = min(free, key=lambda x: max(around(x, _START_ROOM)) - min(around(x, _FLAG_ROOM)))
    heights = (max(min(around(x, _FLAG_ROOM)) - _FLAG_HEIGHT, 0) for x in xs)
    return {
        "spawns": [{"x": start, "y": tops[start] - 1, "team": 1}],
        "objects": [{"kind": "flag", "x": x, "y": y} for x, y in zip(xs, heights, strict=True)],
    }

"""All that there is to play alone, and finding it by name."""

import os
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import GameError
from game.engine.language import tr
from game.play.missions import daily
from game.play.missions.file import FORMAT, MissionFile
from game.play.missions.setup import set_up
from game.play.missions.story import story
from game.play.setup import Setup
from game.rules import Team
from game.storage import assets
from game.storage.files import Table, merged, read_toml, user_folder
from game.storage.names import as_spelt, printable
from game.storage.pack_names import MISSION_SUFFIX
from game.storage.validation import validate

SUFFIX = MISSION_SUFFIX
SHIPPED = assets.shipped("missions")
HUNT = "hunt"
_GAUNTLET = SHIPPED / "gauntlet.toml"


class MissionEntry(NamedTuple):
    key: str
    path: Path
    rung: int | None = None  # of the gauntlet, whose rungs share a file
    day: date | None = None  # of a daily challenge

    def read(self) -> MissionFile:
        if self.day:
            return daily.mission_of(self.day)
        if self.rung is None:
            return read_toml(self.path, MissionFile, FORMAT)
        return validate(merged(_gauntlet().every, _gauntlet().rungs[self.rung]), MissionFile, self.path)

    def set_up(self, hero: Team | None = None, seed: int | None = None) -> Setup:
        if self.day and seed is not None:
            raise GameError(tr("The daily challenge takes no seed but its date."))
        return set_up(self.read(), self.key, self.path, hero, seed)


class Chapter(NamedTuple):
    key: str
    title: str
    entries: list[MissionEntry]
    open_ahead: int  # how many that are not yet won may be tried


class _Contents(Table, frozen=True):
    lessons: tuple[str, ...]
    missions: tuple[str, ...]


class _Gauntlet(Table, frozen=True):
    every: dict[str, Any]
    rungs: tuple[dict[str, Any], ...]


@cache
def _gauntlet() -> _Gauntlet:
    return read_toml(_GAUNTLET, _Gauntlet)


def _shipped(*keys: str) -> list[MissionEntry]:
    return [MissionEntry(key, SHIPPED / f"{key}{SUFFIX}") for key in keys]


def _own(path: Path) -> MissionEntry:
    """Its key cannot be a shipped one's, so it never earns that one's stars."""
    stem = path.name.removesuffix(SUFFIX).removesuffix(".toml")
    return MissionEntry(f"my {stem.encode(errors='replace').decode()}", path)


def story_entries() -> list[MissionEntry]:
    """The campaign's, in the road's order."""
    return _shipped(*(stop.key for stop in story().stops.values() if stop.has_mission))


def story_entry(key: str) -> MissionEntry | None:
    return _shipped(key)[0] if key in story().stops else None


def daily_entry(day: date) -> MissionEntry:
    return MissionEntry(daily.key_of(day), daily.FILE, day=day)


def chapters() -> list[Chapter]:
    """What Single player lists. The campaign has its world map."""
    contents = read_toml(SHIPPED / "contents.toml", _Contents)
    rungs = [MissionEntry(f"gauntlet-{rung + 1}", _GAUNTLET, rung) for rung in range(len(_gauntlet().rungs))]
    own = [_own(path) for path in sorted(user_folder("missions").glob(f"[!.]*{SUFFIX}"))]
    own += [
        MissionEntry(printable(name), Path(str(file))) for name, file in assets.of_packs("missions").items()
    ]
    shipped = [
        Chapter("training", tr("Training"), _shipped(*contents.lessons), open_ahead=len(contents.lessons)),
        Chapter("missions", tr("Missions"), _shipped(*contents.missions), open_ahead=3),
        Chapter(daily.DAILY, tr("Daily"), [daily_entry(date.today())], open_ahead=1),
        Chapter("siva_hunt", tr("Siva Hunt"), _shipped(HUNT), open_ahead=1),
        Chapter("gauntlet", tr("Gauntlet"), rungs, open_ahead=1),
    ]
    return [*shipped, Chapter("your_own", tr("Your own"), own, open_ahead=len(own))] if own else shipped


def find_mission(name: str) -> MissionEntry:
    """By its path, or by its name."""
    if os.path.isfile(name):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return _own(Path(name))
    if day := date.today() if name.lower() == daily.DAILY else daily.day_of(name.lower()):
        return daily_entry(day)
    entries = story_entries() + [entry for chapter in chapters() for entry in chapter.entries]
    for key in (name.lower(), f"my {name.lower()}", as_spelt(name, (entry.key for entry in entries)).lower()):
        if found := next((entry for entry in entries if entry.key.lower() == key), None):
            return found
    known = ", ".join(daily.DAILY if entry.day else entry.key for entry in entries)
    raise GameError(
        tr("There is no mission {name!r}. Give the path of one, or a name: {known}.", name=name, known=known)
    )


def following(key: str) -> MissionEntry | None:
    """What to play after winning this. Training leads on to the missions."""
    training, missions, *others = (chapter.entries for chapter in chapters())
    for entries in (training + missions, *others):
        if key in (keys := [entry.key for entry in entries[:-1]]):
            return entries[keys.index(key) + 1]
    return None

"""All that there is to play alone, and finding it by name."""

import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import GameError
from game.engine.files import ASSETS, Table, merged, read_toml, user_folder
from game.engine.validation import validate
from game.play.mission_file import Mission
from game.play.setup import Setup
from game.play.staging import stage
from game.rules import Team

SUFFIX = ".mission.toml"
SHIPPED = ASSETS / "missions"
HUNT = "hunt"
_GAUNTLET = SHIPPED / "gauntlet.toml"


class Entry(NamedTuple):
    key: str
    path: Path
    rung: int | None = None  # of the gauntlet, whose rungs share a file

    def read(self) -> Mission:
        if self.rung is None:
            return read_toml(self.path, Mission)
        return validate(merged(_gauntlet().every, _gauntlet().rungs[self.rung]), Mission, self.path)

    def stage(self, hero: Team | None = None, seed: int | None = None) -> Setup:
        return stage(self.read(), self.key, self.path, hero, seed)


class Chapter(NamedTuple):
    title: str
    entries: list[Entry]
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


def _shipped(*keys: str) -> list[Entry]:
    return [Entry(key, SHIPPED / f"{key}{SUFFIX}") for key in keys]


def _own(path: Path) -> Entry:
    """Its key cannot be a shipped one's, so it never earns that one's stars."""
    stem = path.name.removesuffix(SUFFIX).removesuffix(".toml")
    return Entry(f"my {stem.encode(errors='replace').decode()}", path)


def chapters() -> list[Chapter]:
    contents = read_toml(SHIPPED / "contents.toml", _Contents)
    rungs = [Entry(f"gauntlet-{rung + 1}", _GAUNTLET, rung) for rung in range(len(_gauntlet().rungs))]
    own = [_own(path) for path in sorted(user_folder("missions").glob(f"[!.]*{SUFFIX}"))]
    shipped = [
        Chapter("Training", _shipped(*contents.lessons), open_ahead=len(contents.lessons)),
        Chapter("Missions", _shipped(*contents.missions), open_ahead=3),
        Chapter("Siva Hunt", _shipped(HUNT), open_ahead=1),
        Chapter("Gauntlet", rungs, open_ahead=1),
    ]
    return [*shipped, Chapter("Your own", own, open_ahead=len(own))] if own else shipped


def find_mission(name: str) -> Entry:
    """By its path, or by its name."""
    if os.path.isfile(name):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return _own(Path(name))
    entries = [entry for chapter in chapters() for entry in chapter.entries]
    for key in (name.lower(), f"my {name.lower()}"):
        if found := next((entry for entry in entries if entry.key.lower() == key), None):
            return found
    known = ", ".join(entry.key for entry in entries)
    raise GameError(f"There is no mission {name!r}. Give the path of one, or a name: {known}.")


def following(key: str) -> Entry | None:
    """What to play after winning this. Training leads on to the missions."""
    training, missions, *others = (chapter.entries for chapter in chapters())
    for entries in (training + missions, *others):
        if key in (keys := [entry.key for entry in entries[:-1]]):
            return entries[keys.index(key) + 1]
    return None

"""All that there is to play alone, and finding it by name."""

import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import GameError
from game.engine.language import tr
from game.play.missions.file import FORMAT, MissionFile
from game.play.missions.setup import set_up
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

    def read(self) -> MissionFile:
        if self.rung is None:
            return read_toml(self.path, MissionFile, FORMAT)
        return validate(merged(_gauntlet().every, _gauntlet().rungs[self.rung]), MissionFile, self.path)

    def set_up(self, hero: Team | None = None, seed: int | None = None) -> Setup:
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


def chapters() -> list[Chapter]:
    contents = read_toml(SHIPPED / "contents.toml", _Contents)
    rungs = [MissionEntry(f"gauntlet-{rung + 1}", _GAUNTLET, rung) for rung in range(len(_gauntlet().rungs))]
    own = [_own(path) for path in sorted(user_folder("missions").glob(f"[!.]*{SUFFIX}"))]
    own += [
        MissionEntry(printable(name), Path(str(file))) for name, file in assets.of_packs("missions").items()
    ]
    shipped = [
        Chapter("training", tr("Training"), _shipped(*contents.lessons), open_ahead=len(contents.lessons)),
        Chapter("missions", tr("Missions"), _shipped(*contents.missions), open_ahead=3),
        Chapter("siva_hunt", tr("Siva Hunt"), _shipped(HUNT), open_ahead=1),
        Chapter("gauntlet", tr("Gauntlet"), rungs, open_ahead=1),
    ]
    return [*shipped, Chapter("your_own", tr("Your own"), own, open_ahead=len(own))] if own else shipped


def find_mission(name: str) -> MissionEntry:
    """By its path, or by its name."""
    if os.path.isfile(name):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return _own(Path(name))
    entries = [entry for chapter in chapters() for entry in chapter.entries]
    for key in (name.lower(), f"my {name.lower()}", as_spelt(name, (entry.key for entry in entries)).lower()):
        if found := next((entry for entry in entries if entry.key.lower() == key), None):
            return found
    known = ", ".join(entry.key for entry in entries)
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

"""A mission that is being edited. Its text is its state, and it is a valid mission after every change."""

import tomllib
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.engine import GameError
from game.engine.language import tr, translatable
from game.play.missions import text as editing
from game.play.missions.campaign import SUFFIX
from game.play.missions.file import FORMAT, MissionFile
from game.play.missions.text import Place
from game.rules.teams import MOST_WORMS
from game.storage.files import read_text, read_toml, replacing
from game.storage.formats import version_of
from game.storage.names import title_of
from game.storage.validation import validate
from game.terrain import Layout

LONGEST_NAME = 40
MOST_COUNTED = 100  # flags or targets in one goal
GOAL_OF = {"flag": "reach", "target": "shoot"}
# In English, so that the game can show each player these words in their own language.
USUAL_WORDS = {
    "reach": translatable("Reach the flags"),
    "shoot": translatable("Break the targets"),
    "defeat": translatable("Beat the enemy"),
    "survive": translatable("Stay alive"),
    "herd": translatable("Herd the Sivas"),
    "push": translatable("Push the boxes"),
    "see": translatable("Make it happen"),
}
USUAL_ENEMY = "bot:2"


def usual_goal(kind: str, count: int = 1) -> dict[str, object]:
    return {"type": kind, "say": USUAL_WORDS[kind]} | ({"count": count} if count > 1 else {})


def usual_name(map_name: str) -> str:
    return title_of(map_name)[:LONGEST_NAME]


class MissionDraft:
    def __init__(self, text: str, path: Path | None = None, on_disk: str = "") -> None:
        """`on_disk` is what the file at `path` held when it was last read or written."""
        self.path, self.on_disk = path, on_disk
        self.text, self.mission = text, self._read(text)

    @classmethod
    def open(cls, path: Path) -> "MissionDraft":
        read_toml(path, MissionFile, FORMAT)  # for its messages
        text = on_disk = read_text(path)
        document = tomlkit.parse(text)
        if (version := version_of(document)) < FORMAT.version:
            FORMAT.upgrade(document, version)
            if not document.get("rules"):
                document.pop("rules", None)
            text = editing.with_value(tomlkit.dumps(document), ("format",), FORMAT.version)
        return cls(text, path, on_disk)

    @classmethod
    def suggested(cls, map_name: str, layout: Layout) -> "MissionDraft":
        """With the teams that the map has starts for, and goals for its flags, targets and enemies."""
        starts = Counter(spawn.team for spawn in layout.spawns if spawn.team)
        things = Counter(placed.kind.lower() for placed in layout.objects)
        goals = [usual_goal(goal, min(things[k], MOST_COUNTED)) for k, goal in GOAL_OF.items() if things[k]]
        teams: list[dict[str, object]] = []
        for number in range(1, max([1 if goals else 2, *starts]) + 1):
            teams.append({"player": USUAL_ENEMY} if teams else {})
            teams[-1]["worms"] = min(starts[number] or 1, MOST_WORMS)
        goals += [usual_goal("defeat")] * (len(teams) > 1)
        names = {"name": usual_name(map_name), "map": map_name[:LONGEST_NAME]}
        return cls(tomlkit.dumps({"format": FORMAT.version} | names | {"teams": teams, "goals": goals}))

    @property
    def _source(self) -> object:
        return self.path or tr("The mission")

    def _too_tangled(self, error: Exception) -> GameError:
        words = tr(
            "{name} cannot be changed here ({error}). Use a text editor.", name=self._source, error=error
        )
        return GameError(words)

    def _read(self, text: str) -> MissionFile:
        try:
            data: dict[str, Any] = tomllib.loads(text)
        except ValueError as error:
            raise self._too_tangled(error) from None
        return validate(FORMAT.read(data, self._source), MissionFile, self._source)

    def adopt(self, text: str) -> None:
        self.mission, self.text = self._read(text), text

    def change(self, table: Place, /, **values: object) -> None:
        """None removes a key. So does a value that goes without saying, unless it has a comment."""
        text = self.text
        try:
            for key, value in values.items():
                text = editing.with_value(text, (*table, key), value)
        except TOMLKitError as error:  # such as for a table whose parts are far apart
            raise self._too_tangled(error) from None
        self.adopt(text)
        for key in values:
            shorter = editing.with_value(self.text, (*table, key), None)
            with suppress(GameError):
                if shorter.count("#") == self.text.count("#") and self._read(shorter) == self.mission:
                    self.text = shorter

    def add(self, key: str, entry: dict[str, object]) -> None:
        self.adopt(editing.with_entry(self.text, key, entry))

    def remove(self, key: str, index: int) -> None:
        self.adopt(editing.without_entry(self.text, key, index))

    def swap(self, key: str, one: int, other: int) -> None:
        self.adopt(editing.with_entries_swapped(self.text, key, one, other))

    def holds_another(self, path: Path) -> bool:
        """Whether that file has something that this draft did not read or write."""
        try:
            return path.exists() and (path != self.path or read_text(path) != self.on_disk)
        except GameError:
            return True

    def save(self, path: Path) -> Path | None:
        """If the file holds another's work, that is kept as a numbered copy, which is returned."""
        copy, stem = None, path.name.removesuffix(SUFFIX)
        with replacing(path.resolve()) as file:  # a link to it stays a link
            file.write_text(self.text, encoding="utf-8", newline="")
            if self.holds_another(path):
                names = (path.with_name(f"{stem} ({number}){SUFFIX}") for number in count(2))
                copy = next(name for name in names if not name.exists())
                with replacing(copy) as spare:
                    spare.write_bytes(path.read_bytes())
        self.path, self.on_disk = path, self.text
        return copy

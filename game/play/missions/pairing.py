"""Which mission's file goes with which map's, for the editor."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine import GameError
from game.play.missions.campaign import SUFFIX
from game.storage.files import read_toml, user_folder
from game.storage.names import as_spelt
from game.terrain.formats.catalogue import named_maps


def usual_file(picture: Path) -> Path:
    """Where Single player lists it."""
    return user_folder("missions") / f"{picture.stem}{SUFFIX}"


def picture_of(name: str, mission: Path) -> Path | None:
    """The file that `map = name` means there. None for a style, or for a map that is not to be found."""
    neighbours = {file.name: file for file in mission.parent.glob("*") if file.is_file()}
    named, stem = named_maps(), name[:-4] if name.lower().endswith(".png") else name
    return neighbours.get(as_spelt(name, neighbours)) or named.get(as_spelt(stem, named))


def means(name: str, mission: Path, picture: Path) -> bool:
    found = picture_of(name, mission)
    return found is not None and found.resolve() == picture.resolve()


def name_for(picture: Path, mission: Path) -> str | None:
    """What a mission there can call this map, if it can name it at all."""
    return next((name for name in (picture.stem, picture.name) if means(name, mission, picture)), None)


def mission_of(picture: Path) -> Path | None:
    """Beside it or among the player's own. One of the same name comes first, even if it cannot be read."""
    folders = picture.parent, user_folder("missions")
    files = [file for folder in folders for file in sorted(folder.glob(f"[!.]*{SUFFIX}"))]
    namesakes = [file for file in files if file.name == usual_file(picture).name and name_for(picture, file)]
    for file in namesakes + files:
        with suppress(GameError):
            if means(str(read_toml(file, dict[str, Any]).get("map")), file, picture):
                return file
            continue
        if file in namesakes:
            return file
    return None

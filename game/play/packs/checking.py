"""Whether every file of a pack can be used, and needs nothing that a friend would lack."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, structs

from game.engine import GameError
from game.engine.language import tr
from game.play.art_names import doubts_about
from game.play.missions.campaign import MissionEntry
from game.play.session import Session
from game.play.setup import map_name_of
from game.rules import Scheme, Team, load_scheme
from game.rules.scheme_files import shipped_schemes
from game.rules.tables.units import Name
from game.storage import assets
from game.storage.files import Table, read_toml
from game.storage.formats import Format
from game.storage.pack_names import KINDS, MANIFEST, MISSION_SUFFIX, files_in, files_of, rename_references
from game.storage.wav import read_wav
from game.terrain.formats.catalogue import is_shipped_name
from game.terrain.formats.opening import ROCK_SUFFIX, open_map
from game.terrain.formats.pictures import LARGEST_SPRITE, read_picture
from game.terrain.painting.sheet import read_sheet
from game.terrain.theme import load_prop, load_theme

FORMAT = Format()
_LONGEST_ID = 16


class Manifest(Table, frozen=True):
    name: Name
    author: Annotated[str, Meta(max_length=100)] = ""
    about: Annotated[str, Meta(max_length=1000)] = ""

    def __post_init__(self) -> None:
        """However they were typed, the same name and author mean the same pack."""
        for key in ("name", "author"):
            text = re.sub(r"\s", " ", unicodedata.normalize("NFC", getattr(self, key)))
            structs.force_setattr(self, key, text)

    @property
    def id(self) -> str:
        """What it comes to be called, unless another pack is already."""
        return re.sub(r"[\W_]+", "-", self.name.lower()).strip("-")[:_LONGEST_ID].strip("-") or "pack"


def read_manifest(folder: Path) -> Manifest:
    return read_toml(files_in(folder).get(MANIFEST, folder / MANIFEST), Manifest, FORMAT)


def check(folder: Path) -> None:
    """Raises GameError at the first fault, naming its file."""
    check_files(folder, [file.name for kind in KINDS for file in files_of(folder, kind).values()])


def check_files(folder: Path, names: Collection[str]) -> None:
    """Only the things that files of these names belong to."""
    read_manifest(folder)
    stems = {name.lower().partition(".")[0] for name in names}
    with assets.on_trial(folder):
        for kind, use in _USES.items():
            things = {file.name: name for name, file in assets.of_packs(kind).items()}
            paths = [
                Path(str(file))
                for name, file in files_of(folder, kind).items()
                if name.partition(".")[0] in stems
            ]
            for path in paths:
                if path.suffix.lower() == ".toml":
                    _blaming(path, _check_references)
            for path in paths:
                if path.name in things and not path.name.lower().endswith(ROCK_SUFFIX):
                    _blaming(path, partial(use, things[path.name]))


def _blaming(path: Path, use: Callable[[Path], object]) -> None:
    try:
        use(path)
    except GameError as error:
        raise GameError(str(error) if str(path.parent) in str(error) else f"{path}: {error}") from None


def _check_references(path: Path) -> None:
    """A pack may name its own things and the game's, and never another pack's or its maker's private ones."""

    def refuse_strangers(kind: str, _: tuple[str, ...], name: str) -> str:
        if ":" in name:
            is_known = name.lower().startswith(f"{path.parent.parent.name.lower()}:")
        elif kind == "maps":
            is_known = is_shipped_name(name) or name.lower() in files_in(path.parent)
        else:
            is_known = kind != "schemes" or name.lower() in shipped_schemes()
        if not is_known:
            raise GameError(
                tr(
                    "It names {name!r}, which is neither the game's nor in its {folder}.",
                    name=name,
                    folder=kind + "/",
                )
            )
        return name

    data, kind = read_toml(path, dict[str, object]), path.parent.name.lower()
    rename_references(data, kind, refuse_strangers)
    if kind == "missions" and not path.name.lower().endswith(MISSION_SUFFIX) and "goals" in data:
        raise GameError(tr("A mission's name ends in {suffix}.", suffix=MISSION_SUFFIX))


def _refuse_doubts(scheme: Scheme, teams: tuple[Team, ...] = ()) -> None:
    for doubt in doubts_about(scheme, teams):
        raise GameError(doubt)


def _theme(name: str, _: Path) -> None:
    read_sheet(theme := load_theme(name))
    for prop in theme.props:
        load_prop(prop)


def _scheme(name: str, _: Path) -> None:
    _refuse_doubts(scheme := load_scheme(name))
    map_name_of(scheme, name)


def _mission(name: str, path: Path) -> None:
    setup = Session(MissionEntry(name, path).set_up(seed=1)).setup
    _refuse_doubts(setup.scheme, setup.lineup.teams)


_USES: dict[str, Callable[[str, Path], object]] = {
    "sprites": lambda _, path: read_picture(path, within=LARGEST_SPRITE),
    "hats": lambda _, path: read_picture(path, within=LARGEST_SPRITE),
    "sounds": lambda _, path: read_wav(path),
    "themes": _theme,
    "maps": lambda _, path: open_map(path),
    "schemes": _scheme,
    "missions": _mission,
}

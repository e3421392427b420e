"""Opening a map: a picture with its companions, a folder, or a zip of either."""

import zipfile
import zlib
from dataclasses import replace
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.storage.files import read_toml
from game.storage.formats import Format
from game.storage.names import printable
from game.storage.zips import members_of
from game.terrain.formats import foreign
from game.terrain.formats.air import AS_IT_COMES, Keying, Rgb, parse_colour, split
from game.terrain.formats.credits import credit_of
from game.terrain.formats.pictures import SUFFIXES, as_rgba, bands, read_picture
from game.terrain.formats.png_layers import has_note, noted_layers
from game.terrain.land.layout import Layout
from game.terrain.land.map import OPAQUE, Map, clear_picture
from game.terrain.land.mask import Mask

FORMAT = Format()  # of a map's TOML file, which speaks for its pictures, in a zip too
ROCK_SUFFIX = ".rock.png"
_MOST_FILES = 1000
_LARGEST_ZIP = 600 << 20  # unpacked
_DEEPEST = 3  # folders round a map in a zip


class Opened(NamedTuple):
    map: Map
    air_rule: str
    keying: Keying | None = None  # if its air is a colour of its picture


class _Sidecar(Layout, frozen=True):
    air: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.air is not None:
            parse_colour(self.air)


def open_map(path: Path, air: Rgb | None = None) -> Opened:
    return import_map(path, Keying(air))


def import_map(path: Path, air: Keying = AS_IT_COMES) -> Opened:
    try:
        if path.is_dir():
            return _open_folder(path, path.resolve().name, air)
        with path.open("rb") as file:
            is_zip = file.read(2) == b"PK"
        if is_zip:
            return _open_zip(path, air)
    except OSError as error:
        raise GameError(f"{path}: {reason_of(error)}.") from None
    # Naming a map's TOML file or its rock means the map.
    stem = path.name.removesuffix(ROCK_SUFFIX).removesuffix(".toml")
    if stem != path.name:
        path = next(filter(Path.exists, (path.with_name(stem + suffix) for suffix in SUFFIXES)), path)
    sidecar, rock = (file if file.is_file() and _is_inside(file) else None for file in companions(path))
    return _open_picture(path, sidecar, rock, air)


def companions(picture: Path) -> tuple[Path, Path]:
    """Where a map keeps its TOML file and its rock."""
    return picture.with_name(f"{picture.stem}.toml"), picture.with_name(picture.stem + ROCK_SUFFIX)


def is_map_folder(path: Path) -> bool:
    """Whether it is another game's map, and not just a folder."""
    try:
        files: foreign.Files = {entry.name.lower(): entry for entry in path.iterdir()}
    except OSError:
        return False
    return foreign.is_warmux(files) or foreign.is_hedgewars(files)


def is_editors_own(path: Path) -> bool:
    """Whether this file was written by these tools, and is not somebody's original."""
    try:
        return path.suffix.lower() == ".png" and has_note(read_picture(path))
    except GameError:
        return False


def _is_inside(file: Traversable) -> bool:
    """A stranger's folder may hold a link to a file elsewhere."""
    return not isinstance(file, Path) or file.resolve().parent == file.parent.resolve()


def _open_zip(path: Path, air: Keying) -> Opened:
    try:
        with zipfile.ZipFile(path) as archive:
            members = members_of(archive)
            if len(members) > _MOST_FILES or sum(member.file_size for member in members) > _LARGEST_ZIP:
                raise GameError(
                    tr(
                        "{path} is over the limits of {most_files} files and {largest_zip} MB.",
                        path=path,
                        most_files=_MOST_FILES,
                        largest_zip=_LARGEST_ZIP >> 20,
                    )
                )
            folder: Traversable = zipfile.Path(archive)
            for _ in range(_DEEPEST):
                if len(entries := _entries(folder)) == 1 and entries[0].is_dir():
                    folder = entries[0]
            return _open_folder(folder, path.stem, air)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise GameError(
            tr("{path} cannot be unpacked ({error}). Zip or download it again.", path=path, error=error)
        ) from None


def _entries(folder: Traversable) -> list[Traversable]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith((".", "__MACOSX"))]


def _open_folder(folder: Traversable, name: str, air: Keying) -> Opened:
    files = {entry.name.lower(): entry for entry in _entries(folder) if entry.is_file() and _is_inside(entry)}
    if air.colour and (foreign.is_warmux(files) or foreign.is_hedgewars(files)):
        raise GameError(
            tr("{folder} is another game's map, which says what its air is. Leave out --air.", folder=folder)
        )
    name = printable(name)
    if foreign.is_warmux(files):
        return Opened(*foreign.read_warmux(files, name))
    if foreign.is_hedgewars(files):
        return Opened(*foreign.read_hedgewars(files, name, folder))
    pictures = sorted(key for key in files if key.endswith(SUFFIXES) and not key.endswith(ROCK_SUFFIX))
    if "map.png" in pictures:
        pictures = ["map.png"]
    if not pictures:
        raise GameError(tr("{folder} is not a map: it holds no picture.", folder=folder))
    if len(pictures) > 1:
        raise GameError(
            tr(
                "{folder} is not a map: it holds {pictures} pictures. Open one of them.",
                folder=folder,
                pictures=len(pictures),
            )
        )
    stem = PurePath(pictures[0]).stem
    return _open_picture(files[pictures[0]], files.get(f"{stem}.toml"), files.get(stem + ROCK_SUFFIX), air)


def _open_picture(
    file: Traversable, toml: Traversable | None, rock: Traversable | None, air: Keying
) -> Opened:
    sidecar = structs.asdict(read_toml(toml, _Sidecar, FORMAT) if toml else _Sidecar())
    noted_air = sidecar.pop("air")
    if noted_air and not air.colour:
        air = air._replace(colour=parse_colour(noted_air))
    opened = _read_land(file, air, Layout(**sidecar))
    battlefield = opened.map
    if rock:
        bedrock = _read_rock(rock, (battlefield.width, battlefield.height))
        bedrock &= battlefield.solid()
        battlefield = replace(battlefield, rock=bedrock)
    return opened._replace(map=battlefield)


def _read_land(file: Traversable, air: Keying, layout: Layout) -> Opened:
    picture, name = read_picture(file), printable(PurePath(file.name).stem)
    layout = credit_of(picture).added_to(layout)
    if not air.colour and (layers := noted_layers(picture)):
        return Opened(Map(name, *layers, None, layout), tr("transparent pixels"))
    colours, solid, is_plain, rule, keying = split(picture, file, air)
    if is_plain:
        return Opened(Map(name, solid, clear_picture(*picture.size), None, layout), rule, keying)
    return Opened(Map(name, np.zeros(solid.shape, dtype=np.bool_), colours, None, layout), rule, keying)


def _read_rock(file: Traversable, size: tuple[int, int]) -> Mask:
    """Rock is what is opaque or, in a picture with no transparency, what is not black."""
    picture = read_picture(file)
    if picture.size != size:
        raise GameError(
            tr(
                "{file} is {width}×{height}, and must match its map's {size}×{size_2}.",
                file=file,
                width=picture.width,
                height=picture.height,
                size=size[0],
                size_2=size[1],
            )
        )
    opaque, bright = (np.empty(size[::-1], dtype=np.bool_) for _ in range(2))
    for rows, band in bands(picture):
        red, green, blue, alpha = np.moveaxis(np.asarray(as_rgba(band)), 2, 0)
        opaque[rows], bright[rows] = alpha >= OPAQUE, (red | green | blue) >= OPAQUE // 2
    return bright if opaque.all() else opaque

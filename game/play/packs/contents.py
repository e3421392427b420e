"""Which files a pack's folder or zip holds. It is a stranger's, so nothing is read until all is listed."""

import io
import os
import re
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.storage.names import check_file_name
from game.storage.pack_names import KINDS, MANIFEST, PICTURE_SUFFIXES, files_in, is_litter
from game.storage.zips import members_of

MOST_FILES, LARGEST, LONGEST_NAME = 1000, 200 << 20, 40
_DEEPEST = 3  # folders round a pack in a zip
_NOTES = (".txt", ".md")  # such as a licence
_COMPANIONS = {"maps": (".toml",), "missions": (".toml", *PICTURE_SUFFIXES), "themes": (".png",)}


class Member(NamedTuple):
    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]


def is_pack(path: Path) -> bool:
    """Whether it is meant to be one, good or bad."""
    if path.name.lower() == MANIFEST or MANIFEST in files_in(path):
        return True
    try:
        with zipfile.ZipFile(path) as archive:
            return any(_parts(name)[-1].lower() == MANIFEST for name in archive.namelist())
    except (OSError, zipfile.BadZipFile, ValueError):
        return False


def _parts(name: str) -> tuple[str, ...]:
    """Windows writes some zips with backslashes, and macOS takes accents off their letters."""
    return tuple(re.split(r"[/\\]", unicodedata.normalize("NFC", name).removeprefix("./")))


def _in_folder(folder: Path) -> Iterator[Member]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        for path in (Path(parent, name) for name in (*folders, *files) if not is_litter(name)):
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                raise GameError(tr("{file} is a link. Put the file itself in the pack.", file=path))
            if path.is_file():
                parts = _parts(path.relative_to(folder).as_posix())
                yield Member(parts, path.stat().st_size, partial(io.FileIO, path))


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Member]:
    for member in members_of(archive):
        parts = _parts(member.filename)
        if parts[-1] and (".." in parts or not any(map(is_litter, parts))):
            yield Member(parts, member.file_size, partial(archive.open, member))


@contextmanager
def _opened(source: Path) -> Iterator[Iterator[Member]]:
    try:
        if source.is_dir():
            yield _in_folder(source)
        else:
            with zipfile.ZipFile(source) as archive:
                yield _in_zip(archive)
    except OSError as error:
        raise GameError(f"{error.filename or source}: {reason_of(error)}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise GameError(
            tr("{path} cannot be unpacked ({error}). Zip or download it again.", path=source, error=error)
        ) from None


def unpack(source: Path, folder: Path) -> None:
    """Copy a pack's files into an empty folder. Raises GameError at anything that has no place in one."""
    with _opened(source) as found:
        members, size = [], 0
        for member in found:
            members.append(member)
            if len(members) > MOST_FILES or (size := size + member.size) > LARGEST:
                raise GameError(
                    tr(
                        "{path} is over the limits of {most_files} files and {largest_zip} MB.",
                        path=source,
                        most_files=MOST_FILES,
                        largest_zip=LARGEST >> 20,
                    )
                )
        for path, member in _places(members, source).items():
            (folder / path).parent.mkdir(exist_ok=True)
            with member.open() as original, (folder / path).open("xb") as copy:
                shutil.copyfileobj(original, copy)


def _places(members: list[Member], source: Path) -> dict[Path, Member]:
    manifests = (member.parts[:-1] for member in members if member.parts[-1].lower() == MANIFEST)
    if (root := min(manifests, key=len, default=None)) is None or len(root) > _DEEPEST:
        raise GameError(tr("{path} is not a pack: it has no pack.toml.", path=source))
    places: dict[str, tuple[Path, Member]] = {}
    for member in members:
        file = f"{source}/{'/'.join(member.parts)}"
        try:
            path = _place(member.parts[len(root) :] if member.parts[: len(root)] == root else ("..", ""))
        except GameError as error:
            raise GameError(f"{file}: {error}") from None
        if places.setdefault(str(path).casefold(), (path, member))[1] is not member:
            raise GameError(tr("{file} has the same name as another, but for its capitals.", file=file))
    return dict(places.values())


def _place(parts: tuple[str, ...]) -> Path:
    *folders, name = parts
    kind = "/".join(folders).lower()
    if folders and kind not in KINDS:
        raise GameError(tr("A pack's only folders are {folders}.", folders=", ".join(KINDS)))
    if not folders and name.lower() == MANIFEST:
        return Path(MANIFEST)
    suffixes = (*KINDS.get(kind, ()), *_COMPANIONS.get(kind, ()), *_NOTES)
    if not (name.lower().endswith(suffixes) or (not folders and "." not in name)):
        raise GameError(tr("A pack holds only data, and here that is {kinds}.", kinds=", ".join(suffixes)))
    if len(name.partition(".")[0]) > LONGEST_NAME:
        raise GameError(tr("A name can have at most {count} letters.", count=LONGEST_NAME))
    return Path(kind, check_file_name(name))

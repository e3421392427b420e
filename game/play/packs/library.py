"""The installed packs: adding, listing and removing them. One that goes is put aside, and never deleted."""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.play.packs.checking import Manifest, check, read_manifest
from game.play.packs.contents import unpack
from game.recording.library import timestamp
from game.storage import assets
from game.storage.files import locked, user_folder
from game.storage.names import as_spelt, portable
from game.storage.pack_names import KINDS, MANIFEST, files_in
from game.terrain.formats.opening import ROCK_SUFFIX


class Pack(NamedTuple):
    folder: Path
    manifest: Manifest
    fault: str = ""  # of its pack.toml

    @property
    def id(self) -> str:
        return self.folder.name.lower()

    def things(self) -> dict[str, list[str]]:
        """The names of what it holds, by kind."""
        found = {kind: assets.of_pack(self.id, self.folder, kind) for kind in KINDS}
        return {
            kind: [name for name, file in files.items() if not file.name.lower().endswith(ROCK_SUFFIX)]
            for kind, files in found.items()
            if files
        }


def packs() -> list[Pack]:
    return [_pack_at(Path(str(folder))) for folder in assets.installed().values()]


def _pack_at(folder: Path) -> Pack:
    try:
        return Pack(folder, read_manifest(folder))
    except GameError as error:
        return Pack(folder, Manifest(folder.name), str(error))


def find_pack(name: str) -> Pack:
    """By its id or its name."""
    named = {pack.manifest.name: pack for pack in reversed(packs())} | {pack.id: pack for pack in packs()}
    if not (pack := named.get(as_spelt(name, named))):
        known = ", ".join(pack.id for pack in packs()) or "-"
        raise GameError(
            tr("No pack called {name!r} is installed. There are: {known}.", name=name, known=known)
        )
    return pack


@contextmanager
def checked(source: Path, within: Path | None = None) -> Iterator[Pack]:
    """A copy of a good pack, for the moment. A fault is told by the name that its file has in the source."""
    source = source.parent if source.name.lower() == MANIFEST else source
    with TemporaryDirectory(prefix=".checking-", dir=within) as room:
        (folder := Path(room, ".files")).mkdir()
        try:
            unpack(source, folder)
            manifest = read_manifest(folder)
            check(folder := folder.rename(Path(room, portable(manifest.id, f"{manifest.id}-pack"))))
        except GameError as error:
            raise GameError(str(error).replace(str(folder), str(source))) from None
        yield Pack(folder, manifest)


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise GameError(
            tr("{path} could not be written: {reason}.", path=folder, reason=reason_of(error))
        ) from None
    finally:
        assets.refresh()


def install(source: Path) -> Pack:
    """In place of one that has its name and author. Any other that has its id keeps that."""
    with _changing(home := assets.packs_folder()), checked(source, home) as new, locked(home):
        name, author = new.manifest.name, new.manifest.author
        if old := next((p for p in packs() if (p.manifest.name, p.manifest.author) == (name, author)), None):
            if _is_the_same(old.folder, new.folder):
                return old
            remove(old)
        ids = (f"{new.id}-{number}" if number > 1 else new.id for number in count(1))
        free = next(each for each in ids if each not in files_in(home))
        return Pack(new.folder.rename(old.folder if old else home / free), new.manifest)


def _is_the_same(one: Path, other: Path) -> bool:
    ours, theirs = (
        {path.relative_to(top) for path in top.rglob("*") if path.is_file()} for top in (one, other)
    )
    return ours == theirs and all(filecmp.cmp(one / path, other / path, shallow=False) for path in ours)


def remove(pack: Pack) -> Path:
    """Returns where it has been put, since its maker may have been working in it."""
    with _changing(aside := user_folder("removed packs")):
        names = (aside / f"{pack.id} {timestamp()}{f' ({n})' * (n > 1)}" for n in count(1))
        return pack.folder.rename(next(name for name in names if not name.exists()))


def new_pack(folder: Path) -> None:
    """A copy of the example, named after its folder."""
    import tomlkit  # slow to import

    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GameError(tr("{path} exists. Choose another name.", path=folder))
    with _changing(folder):
        for kind in KINDS:
            (folder / kind).mkdir()
            for file in (assets.shipped("packs") / "example" / kind).glob("*"):
                shutil.copyfile(file, folder / kind / file.name)
        manifest = {"name": portable(folder.resolve().name, "pack")[:40], "author": "", "about": ""}
        (folder / MANIFEST).write_text(tomlkit.dumps(manifest), encoding="utf-8")

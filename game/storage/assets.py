"""The one place that finds an asset by name: the game's own, a pack's, or one that a recording carries."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import _lru_cache_wrapper, lru_cache
from importlib.resources.abc import Traversable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.engine.language import tr
from game.storage.files import ASSETS, CONFIG, user_folder
from game.storage.pack_names import KINDS, MANIFEST, files_in, files_of

T = TypeVar("T")
MOST_CARRIED, LARGEST_CARRIED = 1000, 32 << 20  # files, and bytes
_LONGEST_PATH = 600

_caches: list["_lru_cache_wrapper[Any]"] = []
_carried: list[dict[str, Traversable]] = [{}, {}]  # the packs of the recording in view, and of the last
_on_trial: dict[str, Traversable] = {}
_generations = count()


def cached(most: int | None = None) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """For whatever is made from assets. It is forgotten when they change."""

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        _caches.append(wrapper := lru_cache(most)(function))
        return wrapper

    return decorate


def refresh() -> None:
    for cache in _caches:
        cache.cache_clear()


@cached()
def generation() -> int:
    """A number that is new after each `refresh`."""
    return next(_generations)


def shipped(kind: str) -> Path:
    return (CONFIG if kind == "schemes" else ASSETS) / kind


def packs_folder() -> Path:
    return user_folder("packs")


def installed() -> dict[str, Traversable]:
    """By id, which is the name of the folder. While a pack is being checked, it is the only one."""
    folders = files_in(packs_folder()).values()
    return _on_trial or {folder.name.lower(): folder for folder in folders if MANIFEST in files_in(folder)}


def _packs() -> Iterator[tuple[str, Traversable]]:
    own_packs = installed()
    former = {pack_id: pack for pack_id, pack in _carried[1].items() if pack_id not in own_packs}
    for packs in [_on_trial] if _on_trial else [_carried[0], own_packs, former]:
        yield from packs.items()


def find(kind: str, name: str, suffix: str) -> Traversable | None:
    """A name may be a stranger's, so it is only ever compared with those that are there."""
    pack_id, colon, stem = name.rpartition(":")
    wanted = (stem + suffix).lower()
    if not colon:
        return files_in(shipped(kind)).get(wanted)
    packs = (pack for other, pack in _packs() if other.lower() == pack_id.lower())
    return next(filter(None, (files_of(pack, kind).get(wanted) for pack in packs)), None)


def own(kind: str) -> dict[str, Traversable]:
    """The game's own things of a kind that packs have too, by name. Nothing can change these."""
    return _things(files_in(shipped(kind)), kind)


def of_packs(kind: str, *, carried: bool = False) -> dict[str, Traversable]:
    """Those of the installed packs and, if asked, those that recordings have brought."""
    packs = reversed(list(_packs() if carried else installed().items()))
    found = {name: file for pack_id, pack in packs for name, file in of_pack(pack_id, pack, kind).items()}
    return {name: found[name] for name in sorted(found)}


def of_pack(pack_id: str, pack: Traversable, kind: str) -> dict[str, Traversable]:
    return {f"{pack_id}:{name}": file for name, file in _things(files_of(pack, kind), kind).items()}


def _things(files: dict[str, Traversable], kind: str) -> dict[str, Traversable]:
    ends = KINDS.get(kind, (".png",))
    return {
        name.removesuffix(end): file for name, file in files.items() for end in ends if name.endswith(end)
    }


@contextmanager
def on_trial(folder: Path) -> Iterator[None]:
    """As if this were the only pack."""
    _on_trial[folder.name.lower()] = folder
    refresh()
    try:
        yield
    finally:
        _on_trial.clear()
        refresh()


def stamps() -> dict[str, list[tuple[str, int, int]]]:
    """For each installed pack, what changes when any of its files does."""
    found: dict[str, list[tuple[str, int, int]]] = {}
    for pack_id, pack in installed().items():
        with suppress(OSError):  # it is in the middle of being saved
            files = [
                files_in(pack)[MANIFEST],
                *(file for kind in KINDS for file in files_of(pack, kind).values()),
            ]
            found[pack_id] = [
                (file.name, (stat := Path(str(file)).stat()).st_mtime_ns, stat.st_size) for file in files
            ]
    return found


# Carrying art with a recording


def bundle(things: Iterable[tuple[str, str]]) -> bytes:
    """The files of these packs' things, each a kind and a name, as one zip. Empty for none."""
    files: dict[str, bytes] = {}
    for kind, name in things:
        pack_id, _, stem = name.lower().partition(":")
        for pack in reversed([pack for other, pack in _packs() if other == pack_id and stem]):
            for file_name, file in files_of(pack, kind).items():
                if file_name.startswith(f"{stem}."):
                    with suppress(OSError):  # a stand-in will do, as it does here
                        files |= {
                            f"{pack_id}/{kind}/{file_name}": file.read_bytes(),
                            f"{pack_id}/{MANIFEST}": b"",
                        }
    room, kept = LARGEST_CARRIED - 300 * MOST_CARRIED, []
    for path in sorted(files, key=lambda path: (len(files[path]), path))[:MOST_CARRIED]:
        if (room := room - len(files[path])) >= 0:
            kept.append(path)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for path in kept:
            archive.writestr(zipfile.ZipInfo(path), files[path])  # undated, so that it is the same each time
    return data.getvalue() if kept else b""


def carry(art: bytes) -> None:
    """Put a bundle before the installed packs, until `set_down`. It stays in memory. Raises ValueError."""
    packs: dict[str, Traversable] = {}
    if art:
        try:
            archive = zipfile.ZipFile(io.BytesIO(art))
            archive.filename, members = "recording", archive.infolist()  # its paths cannot be shown without
            is_small = (
                len(members) <= MOST_CARRIED
                and all(len(m.filename) <= _LONGEST_PATH and m.filename.count("/") <= 2 for m in members)
                and sum(m.file_size for m in members) <= len(art) <= LARGEST_CARRIED
            )
            if (
                not is_small
                or any(m.compress_type != zipfile.ZIP_STORED for m in members)
                or archive.testzip()
            ):
                raise ValueError(tr("its art is damaged, or over the limits"))
        except (zipfile.BadZipFile, EOFError, RuntimeError) as error:
            raise ValueError(tr("its art cannot be unpacked ({error})", error=error)) from None
        packs = files_in(zipfile.Path(archive))
    if packs or _carried[0]:
        _carried[:] = packs, _carried[0] or _carried[1]
        refresh()


def set_down() -> None:
    """What was carried now serves only where no installed pack does, as for a rematch."""
    carry(b"")

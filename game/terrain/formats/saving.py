"""Writing a map: as its files, or as one zip."""

import hashlib
import shutil
import zipfile
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import tomlkit
from msgspec import to_builtins
from PIL import Image
from tomlkit.exceptions import TOMLKitError

from game.engine import GameError
from game.engine.language import tr
from game.storage.files import ASSETS, read_text, replacing
from game.storage.formats import version_of
from game.storage.names import portable
from game.terrain.formats.opening import FORMAT, ROCK_SUFFIX, companions
from game.terrain.formats.png_layers import note_for
from game.terrain.land.layout import Layout
from game.terrain.land.map import Map
from game.terrain.painting.paint import paint


def files_of(path: Path) -> list[Path]:
    """All that saving a map under this name may replace."""
    return [path] if path.suffix.lower() == ".zip" else [path, *companions(path)]


def fingerprint(path: Path) -> bytes:
    """Of a map's files as they stand, to tell whether another program has changed any."""
    digest = hashlib.sha256()
    for file in files_of(path):
        with suppress(OSError), file.open("rb") as contents:
            digest.update(file.suffix.encode() + hashlib.file_digest(contents, "sha256").digest())
    return digest.digest()


def copy_aside(path: Path) -> Path:
    """Copy a map's files, unchanged, to a numbered name beside them."""
    names = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    copy = next(name for name in names if not any(map(Path.exists, files_of(name))))
    with ExitStack() as drafts:
        for source, target in zip(files_of(path), files_of(copy), strict=True):
            if source.exists():
                shutil.copyfile(source, drafts.enter_context(replacing(target)))
    return copy


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS.resolve())


def save_map(battlefield: Map, path: Path) -> None:
    if path.suffix.lower() not in (".png", ".zip") or path.name.lower().endswith(ROCK_SUFFIX):
        raise GameError(
            tr(
                "{path}: a map's name must end in .png or .zip, and not in {rock_suffix}.",
                path=path,
                rock_suffix=ROCK_SUFFIX,
            )
        )
    if path.suffix.lower() == ".zip":
        _save_zip(battlefield, path)
        return
    toml, rock = companions(path)
    has_rock = battlefield.rock is not None and battlefield.rock.any()
    # No file is replaced until all have been written.
    with ExitStack() as drafts:
        picture = paint(battlefield)
        note = note_for(battlefield, picture)
        Image.fromarray(picture).save(
            drafts.enter_context(replacing(path)), "PNG", pnginfo=note, compress_level=4
        )
        if battlefield.layout != Layout() or toml.exists():
            text = _layout_text(battlefield.layout, toml)
            drafts.enter_context(replacing(toml)).write_text(text, encoding="utf-8", newline="")
        if has_rock or rock.exists():
            mask = np.zeros_like(battlefield.soil) if battlefield.rock is None else battlefield.rock
            Image.fromarray(mask).save(drafts.enter_context(replacing(rock)), "PNG")
    if not has_rock:
        with suppress(OSError):  # it is empty by now
            rock.unlink()


def _layout_text(layout: Layout, path: Path) -> str:
    """The file as it stands, comments and all, with the values that differ put right."""
    document = tomlkit.document()
    with suppress(GameError, TOMLKitError):
        document = tomlkit.parse(read_text(path))
    version = FORMAT.version if FORMAT.version > 1 else None  # the first release would refuse the key
    FORMAT.upgrade(document, version_of(document))
    for key, value in (to_builtins(layout) | {"air": None, "format": version}).items():
        if value in (None, (), ""):
            document.pop(key, None)
        elif not isinstance(value, tuple):
            if document.get(key) != value:
                document[key] = value
        elif document.get(key) != list(value):
            rows = document[key] = tomlkit.array().multiline(True)
            for item in value:
                row = tomlkit.inline_table()
                row.update(item)
                rows.append(row)
    return tomlkit.dumps(document)


def _save_zip(battlefield: Map, path: Path) -> None:
    with replacing(path) as draft, TemporaryDirectory() as folder, zipfile.ZipFile(draft, "w") as archive:
        save_map(battlefield, Path(folder, f"{portable(path.stem.removesuffix('.rock'), 'map')}.png"))
        for file in sorted(Path(folder).iterdir()):
            archive.write(file, file.name)

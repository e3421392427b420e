"""Making a pack of a map and its mission, with all that they need from elsewhere on this machine."""

import re
import shutil
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit

from game.play.packs.contents import LONGEST_NAME
from game.play.packs.library import checked
from game.rules.scheme_files import named_schemes, shipped_schemes
from game.storage import assets
from game.storage.files import read_text, replacing
from game.storage.names import as_spelt, portable
from game.storage.pack_names import MANIFEST, MISSION_SUFFIX, files_in, qualify, rename_references
from game.terrain import Map, find_map
from game.terrain.formats.catalogue import is_reserved, is_shipped_name
from game.terrain.formats.saving import save_map


def needs_a_pack(battlefield: Map, mission: Path | None) -> bool:
    return bool(mission) or ":" in battlefield.layout.theme


def share(battlefield: Map, name: str, author: str, mission: Path | None, out: Path) -> None:
    """Write a zip, once it has been found to be a good pack."""
    with TemporaryDirectory() as room:
        folder = Path(room, out.name)
        gatherer = _Gatherer(folder)
        stem = gatherer.add_map(battlefield, name)
        if mission:
            gatherer.add_toml(mission, "missions", f"{stem}{MISSION_SUFFIX}", map=stem)
        (folder / MANIFEST).write_text(tomlkit.dumps({"name": name[:40], "author": author}), encoding="utf-8")
        with (
            checked(folder) as pack,
            replacing(out) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for file in sorted(path for path in pack.folder.rglob("*") if path.is_file()):
                archive.write(file, file.relative_to(pack.folder))


class _Gatherer:
    """Each thing that a file names is copied in, and the file then names the copy."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._copies: dict[tuple[str, tuple[str, ...], str], str] = {}

    def _place(self, kind: str, name: str) -> Path:
        (self._folder / kind).mkdir(parents=True, exist_ok=True)
        return self._folder / kind / name

    def _free_stem(self, kind: str, name: str, suffix: str) -> str:
        """Not one of the game's names either, which it would hide."""
        stem = portable(re.sub(r"[.:]", "-", name).lower()[: LONGEST_NAME - 4], "it")
        taken = *files_in(self._folder / kind), *files_in(assets.shipped(kind))
        while stem + suffix in taken or is_shipped_name(stem):
            stem += "-"
        return stem

    def add_map(self, battlefield: Map, name: str) -> str:
        stem = self._free_stem("maps", name, ".png")
        save_map(battlefield, picture := self._place("maps", f"{stem}.png"))
        self.add_toml(picture.with_suffix(".toml"), "maps", f"{stem}.toml")
        return stem

    def add_toml(self, source: Path, kind: str, name: str, **changes: str) -> None:
        document = tomlkit.parse(read_text(source))
        qualify(document, source)
        for key in changes:
            document.pop(key, None)
        rename_references(document, kind, self._copy)
        self._place(kind, name).write_text(tomlkit.dumps(changes) + tomlkit.dumps(document), encoding="utf-8")

    def _copy(self, kind: str, suffixes: tuple[str, ...], name: str) -> str:
        if (kind, suffixes, name) not in self._copies:
            self._copies[kind, suffixes, name] = name  # in case it leads back to itself
            self._copies[kind, suffixes, name] = self._first_copy(kind, suffixes[0], name)
        return self._copies[kind, suffixes, name]

    def _first_copy(self, kind: str, suffix: str, name: str) -> str:
        if kind == "maps":
            is_games = is_shipped_name(name) and is_reserved(name.lower().removesuffix(".png"))
            return name if is_games else self.add_map(find_map(name, 0), name)
        named = named_schemes()
        file = named.get(as_spelt(name, named)) if kind == "schemes" else assets.find(kind, name, suffix)
        if not isinstance(file, Path) or (kind != "schemes" and ":" not in name):
            return name
        if file in shipped_schemes().values():
            return file.stem
        stem = self._free_stem(kind, name, suffix)
        if suffix == ".toml":
            self._place(kind, stem + suffix).touch()
            self.add_toml(file, kind, stem + suffix)
            return stem
        for other, sibling in files_in(file.parent).items():  # with its other poses
            if other.startswith(f"{file.stem.lower()}.") and other.endswith(suffix):
                shutil.copyfile(str(sibling), self._place(kind, stem + other[len(file.stem) :]))
        return stem

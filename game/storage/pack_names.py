"""How a pack's things are named. Its `zap` is `moon:zap` to the game, so no two packs' names can meet."""

from collections.abc import Callable, MutableMapping, MutableSequence
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import Any

MANIFEST = "pack.toml"
MISSION_SUFFIX = ".mission.toml"
PICTURE_SUFFIXES = (".png", ".bmp", ".gif", ".jpg", ".jpeg", ".webp", ".tga")
# The folders of a pack, and how the name of each thing's main file ends.
KINDS = {
    "maps": PICTURE_SUFFIXES,
    "schemes": (".toml",),
    "missions": (MISSION_SUFFIX,),
    "themes": (".toml",),
    "hats": (".png",),
    "sprites": (".png",),
    "sounds": (".wav",),
}
# The keys, in any of the game's TOML files, that name such a thing.
_REFERENCES = {
    "map": ("maps", PICTURE_SUFFIXES),
    "scheme": ("schemes", (".toml",)),
    "theme": ("themes", (".toml",)),
    "picture": ("themes", (".png",)),
    "look": ("sprites", (".png",)),
    "sound": ("sounds", (".wav",)),
    "hat": ("hats", (".png",)),
}

Rename = Callable[[str, tuple[str, ...], str], str]  # from a kind, its suffixes and a name


def files_in(folder: Traversable) -> dict[str, Traversable]:
    """By name in lower case, without what systems and editors leave about."""
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name.lower())
    except (OSError, ValueError):  # a zip's way of saying that it is no folder
        return {}
    return {entry.name.lower(): entry for entry in entries if not is_litter(entry.name)}


def is_litter(name: str) -> bool:
    return (
        name.startswith((".", "__MACOSX"))
        or name.lower().endswith(("~", ".xcf", ".psd", ".kra", ".ase", ".aseprite", ".aup3"))
        or name.lower() in ("thumbs.db", "desktop.ini")
    )


def files_of(pack: Traversable, kind: str) -> dict[str, Traversable]:
    folder = files_in(pack).get(kind)
    return files_in(folder) if folder else {}


def rename_references(data: Any, kind: str, rename: Rename) -> None:
    """In place, in the data of a file of this kind. At its top, `like` names another of that kind."""
    if isinstance(like := data.get("like"), str):
        data["like"] = rename(kind, (".toml",), str(like))
    _rename_within(data, rename)


def _rename_within(data: Any, rename: Rename) -> None:
    for key in data if isinstance(data, MutableMapping) else range(len(data)):
        value, reference = data[key], _REFERENCES.get(str(key))
        if reference and isinstance(value, str):
            data[key] = rename(*reference, str(value))
        elif isinstance(value, MutableMapping | MutableSequence):
            _rename_within(value, rename)


def qualify(data: Any, path: Any) -> None:
    """If a file lies in a pack, make the names in its data mean that pack's own things, where it has them."""
    kind = path.parent.name.lower()
    if kind not in KINDS or MANIFEST not in files_in(pack := path.parent.parent):
        return

    def qualified(kind: str, suffixes: tuple[str, ...], name: str) -> str:
        files, typed = files_of(pack, kind), name.lower()
        typed = typed.removeprefix(f"{kind}/")
        found = next((files[typed + end] for end in ("", *suffixes) if typed + end in files), None)
        is_own = found and found.name.lower().endswith(suffixes) and str(found) != str(path)
        return f"{pack.name.lower()}:{PurePosixPath(found.name).stem.lower()}" if found and is_own else name

    rename_references(data, kind, qualified)

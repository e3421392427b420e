"""The licences of all that the download bundles."""

import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.metadata import distributions
from pathlib import Path

_BOOKKEEPING = [
    "RECORD",
    "WHEEL",
    "INSTALLER",
    "REQUESTED",
    "top_level.txt",
    "entry_points.txt",
    "direct_url.json",
    "uv_*.json",
]


def licences(bundled: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """For the files that are bundled, each file of licence with its name in the download."""
    paths = {Path(path).resolve() for path in bundled}
    for package in distributions():
        files = {Path(str(file.locate())).resolve(): file for file in package.files or ()}
        if paths & files.keys():
            paths -= files.keys()
            for path, file in files.items():
                if file.parts[0].endswith(".dist-info") and _is_licence(file.name):
                    yield "/".join((package.name, *file.parts[1:])), path
    home = Path(sys.base_prefix).resolve()
    yield (
        "Python/LICENSE.txt",
        Path(home if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt"),
    )
    if sys.platform == "linux":
        for path in paths:
            if ".so" in path.suffixes and not path.is_relative_to(home):
                owner = _debian_package(path)
                yield f"{owner}/copyright", Path("/usr/share/doc", owner, "copyright")


def _is_licence(name: str) -> bool:
    """METADATA names the licence where a wheel has no copy, and a bill of materials those of its parts."""
    return not any(fnmatch(name, pattern) for pattern in _BOOKKEEPING)


def _debian_package(library: Path) -> str:
    found = subprocess.run(
        ["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True, check=True
    )
    return found.stdout.partition(":")[0]

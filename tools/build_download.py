"""Build a folder in dist/ that plays on this system with no Python, and pack it."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"


def freeze() -> None:
    """From a fresh install of the game alone, so that no tool for developing it is swept in."""
    shutil.rmtree(ROOT / "build", ignore_errors=True)  # setuptools would ship files that it left there
    install = [
        "--isolated",
        "--no-editable",
        "--no-dev",
        "--group",
        "download",
        "--reinstall-package",
        "siva-siege",
    ]
    pyinstaller = "pyinstaller", "--noconfirm", "--log-level", "WARN", "tools/download/siva-siege.spec"
    subprocess.run([os.environ.get("UV", "uv"), "run", *install, *pyinstaller], cwd=ROOT, check=True)


def pack() -> str:
    """A zip would lose the links and the permissions that Linux and macOS need."""
    name = f"siva-siege-{version('siva-siege')}-{platform.system()}-{platform.machine()}".lower()
    folder = "Siva Siege.app" if sys.platform == "darwin" else "siva-siege"
    return shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "xztar", DIST, folder)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    freeze()
    archive = Path(pack())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

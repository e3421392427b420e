# What PyInstaller puts in the download. tools/build_download.py runs it.
import sys
from fnmatch import fnmatch
from importlib.metadata import version
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

sys.path.append(SPECPATH)
from licences import licences

NAME = "siva-siege"
ICON = str(files("game.assets") / "sprites" / "icon.png")
# arcade's hook adds most of these, and puts its VERSION a folder too deep.
NEVER_LOADED = [
    *("arcade/resources/system/fonts/*", "arcade/resources/system/gui_*", "arcade/lib/*", "arcade/VERSION/*"),
    *("_chipmunk.*", "*/direct_url.json"),
]
# Linux's graphics driver and fonts need the system's own, which may be newer than the builder's.
THE_SYSTEMS = [
    f"lib{name}.so*"
    for name in "stdc++ gcc_s z expat X* GL* bsd md fontconfig freetype png16 brotlicommon brotlidec".split()
]


def modules_of(package):
    """Without importing any, as pyglet's would open a window."""
    root = Path(find_spec(package).origin).parent
    names = (path.relative_to(root.parent).with_suffix("").parts for path in root.rglob("*.py"))
    return [".".join(parts).removesuffix(".__init__") for parts in names]


def kept(entries):
    unwanted = NEVER_LOADED + THE_SYSTEMS
    return [entry for entry in entries if not any(fnmatch(Path(entry[0]).as_posix(), p) for p in unwanted)]


found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    binaries=collect_dynamic_libs("iroh"),
    datas=collect_data_files("game") + copy_metadata(NAME),
    # pyglet imports its parts by name, and zeroconf from compiled code.
    hiddenimports=modules_of("game") + modules_of("pyglet") + modules_of("zeroconf"),
    excludes=["tkinter", "setuptools", "readline", "sqlite3", "curses"],
    # A recording names its rules by a checksum of their source.
    module_collection_mode={"game": "pyz+py"},
)
binaries, data = kept(found.binaries), kept(found.datas)
data.append(("arcade/VERSION", str(Path(find_spec("arcade").origin).with_name("VERSION")), "DATA"))
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    icon=ICON if sys.platform != "linux" else None,
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,  # unless it was started from one
    argv_emulation=sys.platform == "darwin",  # which is how Finder's Open With arrives
)
bundled = [source for _, source, kind in found.pure + binaries + data if kind != "SYMLINK" and source]
data += [(f"licences/{name}", str(path), "DATA") for name, path in dict(licences(bundled)).items()]
folder = COLLECT(program, binaries, data, name=NAME)
if sys.platform == "darwin":
    kinds = {"CFBundleTypeExtensions": ["siva", "png", "zip", "toml"], "CFBundleTypeRole": "Viewer"}
    BUNDLE(
        folder,
        name="Siva Siege.app",
        icon=ICON,
        version=version(NAME),
        info_plist={
            "CFBundleDocumentTypes": [kinds | {"LSHandlerRank": "Alternate"}],
            "NSLocalNetworkUsageDescription": "To find games on this network.",
        },
    )

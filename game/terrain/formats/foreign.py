"""The map folders of Hedgewars and WarMUX."""

from collections.abc import Iterable
from importlib.resources.abc import Traversable
from xml.etree import ElementTree

import numpy as np
from msgspec import structs

from game.engine import GameError
from game.engine.language import tr
from game.storage.files import read_small_file
from game.terrain.formats.credits import Credit, credit_of
from game.terrain.formats.pictures import as_rgba, bands, pixels_of, read_picture
from game.terrain.land.layout import Layout
from game.terrain.land.map import OPAQUE, Map, Picture, clear_picture, erase
from game.terrain.land.mask import Mask

Files = dict[str, Traversable]  # a folder's own files, by their names in lower case
_CREDIT_FILES = ("credit.txt", "credits.txt", "credits", "authors.txt", "authors")


def is_warmux(files: Files) -> bool:
    return "config.xml" in files


def is_hedgewars(files: Files) -> bool:
    """One of our own maps may be called map or mask too, but it then has companions or stands alone."""
    is_ours = any(name.endswith((".toml", ".rock.png")) for name in files) or list(files) == ["mask.png"]
    return not is_ours and bool({"map.cfg", "map.lua", "mask.png"} & set(files))


def _read_colours(file: Traversable, layout: Layout) -> tuple[Picture, Layout]:
    """The layout gains the picture's own credits, where it has none."""
    picture = read_picture(file)
    return pixels_of(picture), credit_of(picture).added_to(layout)


def _credited(files: Files, authors: Iterable[str | None] = ()) -> Layout:
    notes = (read_small_file(files[name]) for name in _CREDIT_FILES if name in files)
    return Credit.of(authors, (note.decode("utf-8-sig", "replace") for note in notes)).added_to(Layout())


def _read_mask(file: Traversable) -> tuple[Mask, Mask]:
    """The land, and the part of it that is pure red."""
    picture = read_picture(file)
    solid, rock = (np.empty(picture.size[::-1], dtype=np.bool_) for _ in range(2))
    for rows, band in bands(picture):
        red, green, blue, alpha = np.moveaxis(np.asarray(as_rgba(band)), 2, 0)
        solid[rows] = alpha >= OPAQUE
        rock[rows] = solid[rows] & (red == 255) & ((green | blue) == 0)
    return solid, rock


def read_hedgewars(files: Files, name: str, folder: object) -> tuple[Map, str]:
    layout = _credited(files)
    if "mask.png" not in files:
        if "map.png" not in files:
            raise GameError(
                tr("{folder} holds a script and no picture, so there is no land to import.", folder=folder)
            )
        battlefield = _of_colours(name, *_read_colours(files["map.png"], layout))
        return battlefield, tr("transparent pixels of map.png")
    solid, rock = _read_mask(files["mask.png"])
    if "map.png" in files:
        colours, layout = _read_colours(files["map.png"], layout)
    else:
        colours = clear_picture(solid.shape[1], solid.shape[0])
    if colours.shape[:2] != solid.shape:
        raise GameError(tr("{folder}: mask.png and map.png must be the same size.", folder=folder))
    # Where the mask has land and the picture has nothing, the theme paints it: no land is invisible here.
    unseen = solid & (colours[..., 3] < OPAQUE)
    erase(colours, ~solid | unseen)
    battlefield = Map(name, unseen, colours, rock if rock.any() else None, layout)
    return battlefield, tr("transparent pixels of mask.png")


def read_warmux(files: Files, name: str) -> tuple[Map, str]:
    config = files["config.xml"]
    try:
        root = ElementTree.fromstring(read_small_file(config))  # which names its own encoding
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise GameError(
            tr("{config}: this is not valid XML ({error}).", config=config, error=error)
        ) from None
    surface = root.find(".//surface[@name='map']")
    if surface is None:
        raise GameError(tr("{config} names no land picture, so there is no land to import.", config=config))
    # Looked up among the folder's own files, so that no name can lead out of it.
    wanted = surface.get("file", "")
    if not (picture := files.get(wanted.lower().removeprefix("./"))):
        raise GameError(
            tr(
                "{config} names the land picture {wanted!r}, which is not in its folder.",
                config=config,
                wanted=wanted,
            )
        )
    authors = (who.findtext("name") or who.findtext("nickname") or who.text for who in root.iter("author"))
    edges = "walled" if root.findtext("is_open", "").strip() in ("0", "false") else "open"
    layout = structs.replace(_credited(files, authors), edges=edges)
    battlefield = _of_colours(name, *_read_colours(picture, layout))
    return battlefield, tr("transparent pixels of {name}", name=picture.name)


def _of_colours(name: str, colours: Picture, layout: Layout) -> Map:
    return Map(name, np.zeros(colours.shape[:2], dtype=np.bool_), colours, None, layout)

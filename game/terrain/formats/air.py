"""Which pixels of a picture are air."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor

from game.engine import GameError
from game.engine.language import tr
from game.terrain.formats.pictures import pixels_of, rows_of_bands
from game.terrain.land.map import OPAQUE, Picture, erase
from game.terrain.land.mask import Mask
from game.terrain.land.regions import piece_at, without_specks

Rgb = tuple[int, int, int]
MAGENTA, BLACK = (255, 0, 255), (0, 0, 0)
MOST_TOLERANCE = 200
_LEAST_SHARE = 0.1  # of a picture, for a colour to be taken for its air
_PLAIN_SHARE = 0.9  # of a grey picture's land, for one shade to make it a mask
_LOSSY_TOLERANCE = 40
_LOSSY_SPECK = 40  # pixels


class UnclearAirError(GameError):
    """The picture does not say which colour is air. The editor shows it, and asks for a click on the sky."""

    def __init__(self, message: str, picture: Image.Image | None = None) -> None:
        super().__init__(message)
        self.picture = picture


class Keying(NamedTuple):
    """How a colour of a picture becomes air. What is None, the picture decides."""

    colour: Rgb | None = None
    tolerance: int | None = None  # levels either way, in each of red, green and blue
    is_outer_only: bool = False  # patches that do not reach the picture's edge stay land


AS_IT_COMES = Keying()


class Split(NamedTuple):
    pixels: Picture  # with the air clear
    solid: Mask
    is_plain: bool  # the land is all one colour, so the picture is only a mask
    rule: str  # how the air was chosen, in words
    keying: Keying | None  # with nothing left undecided; None if its transparent pixels are the air


def parse_colour(text: str) -> Rgb:
    """
    >>> parse_colour("#ff00FF"), parse_colour("white"), parse_colour("1, 2, 3"), parse_colour("102030")
    ((255, 0, 255), (255, 255, 255), (1, 2, 3), (16, 32, 48))
    """
    text = text.strip()
    for spelling in (text, f"#{text}", f"rgb({text.strip('()')})"):
        try:
            red, green, blue = ImageColor.getrgb(spelling)[:3]
        except ValueError:
            continue
        if max(red, green, blue) <= 255:
            return red, green, blue
    raise ValueError(tr("{text!r} is not a colour such as white, #87ceeb or 135,206,235", text=text))


def colour_name(colour: Rgb) -> str:
    code = "#{:02x}{:02x}{:02x}".format(*colour)
    name = {MAGENTA: "magenta", BLACK: "black", (255, 255, 255): "white"}.get(colour)
    return f"{name} ({code})" if name else code


def usual_tolerance(picture: Image.Image) -> int:
    return _LOSSY_TOLERANCE if picture.info.get("lossy") else 0


def split(picture: Image.Image, name: object, keying: Keying = AS_IT_COMES) -> Split:
    pixels, air = pixels_of(picture), keying.colour
    solid, rule, tolerance = pixels[..., 3] >= OPAQUE, tr("transparent pixels"), 0
    if is_keyed := bool(air or solid.all()):
        usual = usual_tolerance(picture)
        air, rule = (air, tr("the colour given")) if air else _choose(picture, pixels, usual, name)
        tolerance = usual if keying.tolerance is None else keying.tolerance
        if not (is_air := _is_like(pixels, air, tolerance)).any():
            commonest = _name_commonest(pixels)
            raise GameError(
                tr(
                    "{name} has no pixel of {air} to be its air. Its commonest are {commonest}.",
                    name=name,
                    air=colour_name(air),
                    commonest=commonest,
                )
            )
        if keying.is_outer_only and not (is_air := _outer(is_air | ~solid)).any():
            raise GameError(
                tr(
                    "{name} has no {air} at its edges to be the outer sky. Take every patch as air.",
                    name=name,
                    air=colour_name(air),
                )
            )
        np.copyto(solid, False, where=is_air)
        del is_air
        if tolerance:
            solid = without_specks(solid, _LOSSY_SPECK)
        rule = f"{rule}: {colour_name(air)}"
    is_plain = _is_plain(pixels, solid, tolerance)
    if is_keyed:
        erase(pixels, ~solid)
    used = keying._replace(colour=air, tolerance=tolerance) if is_keyed else None
    return Split(pixels, solid, is_plain, rule, used)


def _outer(air: Mask) -> Mask:
    return piece_at(np.pad(air, 1, constant_values=True), 0, 0)[1:-1, 1:-1]


def _is_like(pixels: Picture, colour: Rgb, tolerance: int) -> Mask:
    is_like = np.ones(pixels.shape[:2], dtype=np.bool_)
    for rows in rows_of_bands(pixels.shape[1], pixels.shape[0]):
        for channel, level in enumerate(colour):
            levels = pixels[rows, :, channel]
            is_like[rows] &= (levels >= max(level - tolerance, 0)) & (levels <= min(level + tolerance, 255))
    return is_like


def _commonest(pixels: Picture) -> list[Rgb]:
    sample = pixels[:: pixels.shape[0] // 400 + 1, :: pixels.shape[1] // 400 + 1, :3]
    found, counts = np.unique(sample.reshape(-1, 3), axis=0, return_counts=True)
    return [(red, green, blue) for red, green, blue in found[np.argsort(-counts, kind="stable")[:3]].tolist()]


def _name_commonest(pixels: Picture) -> str:
    return ", ".join(map(colour_name, _commonest(pixels)))


def _choose(picture: Image.Image, colours: Picture, tolerance: int, name: object) -> tuple[Rgb, str]:
    def covers_enough(colour: Rgb) -> bool:
        return bool(_is_like(colours, colour, tolerance).mean() >= _LEAST_SHARE)

    if covers_enough(MAGENTA):
        return MAGENTA, tr("the colour key")
    has_black = covers_enough(BLACK)
    if has_black and picture.format == "PNG" and picture.mode == "P":
        return BLACK, tr("the black of a palette PNG")
    top_row = colours[:1]
    top = _commonest(top_row)[0]
    has_top = max(top) > tolerance and _is_like(top_row, top, tolerance).mean() > 0.5 and covers_enough(top)
    if has_top != has_black:
        return (top, tr("the colour of the top row")) if has_top else (BLACK, tr("pure black"))
    if has_top:
        doubt = tr("the air could be {black} or {top}", black=colour_name(BLACK), top=colour_name(top))
    else:
        doubt = tr(
            "no colour is clearly the air. The commonest are {colours}", colours=_name_commonest(colours)
        )
    advice = tr("Say which with --air COLOUR, or open it in the editor and click the sky.")
    raise UnclearAirError(f"{name}: {doubt}. {advice}", picture)


def _is_plain(pixels: Picture, solid: Mask, tolerance: int) -> bool:
    """Whether the land is one colour. A black and white mask may have grey on its soft edges."""
    if not solid.any():
        return True
    red, green, blue, _ = pixels[np.unravel_index(solid.argmax(), solid.shape)].tolist()
    sample = pixels[::4, ::4, :3]
    is_grey = red == green == blue and (sample == sample[..., :1]).all()
    if not is_grey:
        return bool(_is_like(pixels, (red, green, blue), 0).all(where=solid))
    shades = np.zeros(256, dtype=np.int64)
    for rows in rows_of_bands(solid.shape[1], solid.shape[0]):
        shades += np.bincount(pixels[rows, :, 0][solid[rows]], minlength=256)
    black, white = shades[: tolerance + 1].sum(), shades[255 - tolerance :].sum()
    return bool(max(black, white, shades.max()) >= _PLAIN_SHARE * shades.sum())

"""A Document with a painter's habits: whatever is coloured gets an outline, light and shade."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from game.terrain import Layout, Map, Placed, Spawn
from game.terrain.editing.document import Document, Material
from game.terrain.editing.shapes import Shape, Spot, trimmed
from game.terrain.land.map import FAR_WALL, OPAQUE, blank_map
from game.terrain.land.regions import without_specks
from game.terrain.theme import OUTLINE, PROP_FOOT, load_prop, rgb
from sources.maps.forms import within

Pixels = NDArray[np.int64]
Grain = Callable[[Pixels, Pixels], Pixels]  # the brightness at x and y, in percent

_MARGIN = 40  # room around a shape for its blurs
_SPECK = 150


def plain(x: Pixels, y: Pixels) -> Pixels:
    return np.full_like(x, 100)


def planks(x: Pixels, y: Pixels) -> Pixels:
    along = x + y // 18 * 53
    return np.where((y % 18 < 2) | (along % 140 < 2), 68, 92 + (along // 140 + y // 18 * 3) % 4 * 4)


def crumbs(x: Pixels, y: Pixels) -> Pixels:
    row = y // 22
    along = x + row * row * 7
    return np.where((along % 37 - 8) ** 2 + 2 * (y % 22 - 6 - along // 37 % 3 * 4) ** 2 < 14, 84, 100)


def fur(x: Pixels, y: Pixels) -> Pixels:
    along = x + y // 34 * 23
    tuft = np.abs(along % 58 - 10)
    return np.where((tuft < 8) & (np.abs(y % 34 - 20 + tuft) < 2), 88, 100)


def stripes(x: Pixels, y: Pixels) -> Pixels:
    return np.where(x // 26 % 2, 100, 89)


class Easel:
    def __init__(self, size: Spot, theme: str, edges: Literal["open", "walled"] = "open") -> None:
        self.document = Document(blank_map(*size, Layout(theme, size[1] - 50, edges)))

    def mirror(self, on: bool) -> None:
        """While it is on, everything is drawn and placed on both sides."""
        self.document.mirror = on

    def soil(self, *forms: Shape) -> None:
        self._fill(forms, Material.SOIL)

    def rock(self, *forms: Shape) -> None:
        self._fill(forms, Material.ROCK)

    def air(self, *forms: Shape) -> None:
        self._fill(forms, Material.AIR)

    def _fill(self, forms: tuple[Shape, ...], material: Material) -> None:
        for form in forms:
            self.document.draw(form, material)

    def paint(self, form: Shape, colour: str, grain: Grain = plain, *, outlined: bool = True) -> None:
        """Coloured land, lit from the upper left in two bands, as the sprites are."""
        mask = np.pad(form.mask, _MARGIN)
        depth = np.asarray(ndimage.distance_transform_edt(mask), dtype=np.float64)
        band = int(np.clip(depth.max() * 0.4, 3, 22))
        soft = ndimage.gaussian_filter(mask.astype(np.float32), 1.0)
        shadow = 1 - np.roll(soft, (-band, -band // 2), axis=(0, 1))
        shine = 1 - np.roll(soft, (band // 3 + 3, band // 6 + 1), axis=(0, 1))
        pixels = _grained(form, colour, grain)
        pixels *= 1 - shadow[..., np.newaxis] * (0.17, 0.22, 0.17)
        pixels += (255 - pixels) * 0.3 * (shine * outlined)[..., np.newaxis]
        if outlined:
            ink = np.clip(3.3 - ndimage.gaussian_filter(depth, 0.8), 0, 1)
            pixels += (OUTLINE - pixels) * ink[..., np.newaxis]
        # The rim is soft, but its alpha stays on the same side of one half as the mask.
        rim = (soft - 0.5) * 500 + OPAQUE
        self._stamp(form, pixels, np.where(mask, np.clip(rim, 160, 255), np.clip(rim, 0, 110)))

    def mark(self, on: Shape, form: Shape, colour: str, grain: Grain = plain) -> None:
        """A patch of another colour on a painted shape, which keeps its outline."""
        inner = on._replace(mask=ndimage.binary_erosion(on.mask, iterations=3))
        self.paint(trimmed(within(form, inner)), colour, grain, outlined=False)

    def backdrop(self, form: Shape, colour: str, grain: Grain = plain, *, sheer: bool = False) -> None:
        """Scenery that is not land: far walls, or if `sheer`, cables and sails. Draw it last."""
        battlefield = self.document.map
        solid, before = battlefield.solid(), battlefield.colours.copy()
        alpha = FAR_WALL - 1.0 if sheer else FAR_WALL  # any other alpha than a far wall's is drawn as it is
        cover = np.pad(form.mask, _MARGIN).astype(np.float64)
        if sheer:  # nothing else smooths its edge
            cover = np.clip(ndimage.gaussian_filter(cover, 0.9) * 1.6 - 0.3, 0, 1)
        self._stamp(form, _grained(form, colour, grain), cover * alpha)
        # It goes behind the land, and two coats of it must not add up to land.
        battlefield.colours[..., 3] = np.minimum(battlefield.colours[..., 3], FAR_WALL)
        battlefield.colours[solid] = before[solid]

    def _stamp(self, form: Shape, pixels: NDArray[np.float64], alpha: NDArray[np.float64]) -> None:
        picture = np.dstack((pixels, alpha)).clip(0, 255).astype(np.uint8)
        height, width = form.mask.shape
        self.document.stamp(Image.fromarray(picture), (form.left + width // 2, form.top + height // 2))

    def ground_under(self, x: int, y: int) -> int:
        return y + int(self.document.map.solid((slice(y, None), slice(x, x + 1))).argmax())

    def prop(self, name: str, x: int, y: int) -> None:
        """Stand a prop on the first ground under this point."""
        picture = load_prop(name)
        top = self.ground_under(x, y) + PROP_FOOT - picture.height
        form = Shape(x - picture.width // 2, top, np.asarray(picture)[..., 3] > 0)
        window, own = form.overlap(self.document.map.width, self.document.map.height)
        pixels = np.array(picture)
        pixels[own][self.document.map.solid(window)] = 0
        self.document.stamp(Image.fromarray(pixels), (x, form.top + picture.height // 2))

    def spawns(self, *spots: Spot, sides: bool = False) -> None:
        """With `sides`, these are for team 1 and their reflections for team 2."""
        added = [
            Spawn(x, y, side + 1 if sides else None)
            for spot in spots
            for side, (x, y) in enumerate(self._both(spot))
        ]
        self.document.arrange(spawns=(*self.document.map.layout.spawns, *added))

    def place(self, kind: str, *spots: Spot) -> None:
        added = [Placed(kind, x, y) for spot in spots for x, y in self._both(spot)]
        self.document.arrange(objects=(*self.document.map.layout.objects, *added))

    def _both(self, spot: Spot) -> list[Spot]:
        x, y = spot
        return [spot, (self.document.map.width - 1 - x, y)] if self.document.mirror else [spot]

    def finish(self, name: str) -> Map:
        """The map, less the crumbs and pinholes that are left where shapes nearly meet."""
        self.mirror(False)
        solid = self.document.map.solid()
        tidy = without_specks(solid, _SPECK)
        self.air(Shape(0, 0, solid & ~tidy))
        self.document.draw(Shape(0, 0, tidy & ~solid), OUTLINE)
        return replace(self.document.map, name=name)


def _grained(form: Shape, colour: str, grain: Grain) -> NDArray[np.float64]:
    y, x = np.indices(np.add(form.mask.shape, 2 * _MARGIN).tolist(), dtype=np.int64)
    light = grain(x + form.left - _MARGIN, y + form.top - _MARGIN) / 100
    return light[..., np.newaxis] * np.array(rgb(colour), dtype=np.float64)

"""Choosing what to paint with, and whether it is land, scenery or the far wall."""

import colorsys
from functools import partial

import numpy as np
from PIL import Image, ImageOps

from game.engine.language import tr, translatable
from game.scenes.editor.paint_box.column import Column
from game.scenes.editor.tools import Paint, ToolKit
from game.storage.names import title_of
from game.terrain.editing.inks import Depth
from game.terrain.painting.coats import Coat
from game.terrain.theme import rgb, theme_names
from game.ui import value_widgets
from game.ui.widgets import Action
from game.view.palette import WHITE, tint

PAINTS = {
    Paint.SOIL: translatable("Soil"),
    Paint.ROCK: translatable("Rock"),
    Paint.COLOUR: translatable("Colour"),
    Paint.AIR: translatable("Air"),
    Paint.PICTURE: translatable("Picture"),
}
DEPTHS = {
    Depth.LAND: translatable("Land"),
    Depth.SCENERY: translatable("Scenery"),
    Depth.WALL: translatable("Far wall"),
}
_SWATCHES = (
    *("#fff6e0", "#ffd05a", "#f2994a", "#eb5757", "#c98a4b"),
    *("#6fcf6a", "#3fb8c4", "#5a7be0", "#b07ce8", "#463040"),
)


class InkOptions:
    def __init__(self, kit: ToolKit, choose_picture: Action) -> None:
        self._kit, self._choose_picture = kit, choose_picture
        self._hue = 0.0

    def draw_depths(self, column: Column) -> None:
        names = {depth: tr(name) for depth, name in DEPTHS.items()}
        self._kit.depth = column.one_of("depth", names, self._kit.depth, len(PAINTS) + 1)

    def draw_paints(self, column: Column) -> None:
        kit = self._kit
        kit.paint = column.one_of(
            "material", {paint: tr(name) for paint, name in PAINTS.items()}, kit.paint, 1
        )
        if kit.paint is Paint.SOIL:
            soils = {"": tr("The map's own")} | {name: tr(title_of(name)) for name in theme_names()}
            kit.soil = value_widgets.chooser(
                column.ui, "soil", "", soils, kit.soil if kit.soil in soils else "", column.row(32)
            )
        elif kit.paint is Paint.COLOUR:
            self._colour_picker(column)
        elif kit.paint is Paint.PICTURE:
            if coat := kit.pattern:
                place = column.row(48)
                column.ui.canvas.picture(coat, partial(_sample, coat), place)
            if column.button("pattern", tr("Choose a picture")):
                self._choose_picture()

    def _colour_picker(self, column: Column) -> None:
        kit, ui, square, bar = self._kit, column.ui, column.row(76), column.row(16)
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in kit.colour))
        if saturation and not ui.input.is_held("MOUSE_LEFT"):
            self._hue = hue
        in_square, in_bar = ui.dragged(square), ui.dragged(bar)
        if in_square or in_bar:
            self._hue = min(in_bar[0], 0.999) if in_bar else self._hue
            saturation, value = (in_square[0], 1 - in_square[1]) if in_square else (saturation, value)
            red, green, blue = (
                round(channel * 255) for channel in colorsys.hsv_to_rgb(self._hue, saturation, value)
            )
            kit.colour = red, green, blue
        level, ramp = round(self._hue * 255), np.linspace(0, 255, 64)
        ui.canvas.picture(("shades", level), partial(_hsv, level, ramp, ramp[::-1, np.newaxis]), square)
        ui.canvas.picture("hues", partial(_hsv, ramp, np.full((32, 1), 255), 255), bar)
        knob = square.x + saturation * square.width, square.bottom - value * square.height
        for x, y in (knob, (bar.x + self._hue * bar.width, bar.centre[1])):
            ui.canvas.disc(x, y, 9, WHITE)
            ui.canvas.disc(x, y, 7, kit.ink_tint)
        for index, cell in enumerate(column.cells(len(_SWATCHES), len(_SWATCHES), 18)):
            ui.canvas.box(cell, tint(_SWATCHES[index]), 5)
            if ui.spot(f"swatch_{index + 1}", cell, _SWATCHES[index]):
                kit.colour = rgb(_SWATCHES[index])


def _sample(coat: Coat) -> Image.Image:
    return ImageOps.fit(Image.fromarray(coat.tile).convert("RGB"), (212, 48))


def _hsv(*channels: int | np.ndarray) -> Image.Image:
    bands = [Image.fromarray(band.astype(np.uint8)) for band in np.broadcast_arrays(*channels)]
    return Image.merge("HSV", bands).convert("RGBA")

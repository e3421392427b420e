"""The picture of the land, on the graphics card."""

from arcade import ArcadeContext

from game.engine import GameError
from game.engine.language import tr
from game.terrain import Picture
from game.terrain.land.map import OPAQUE
from game.terrain.land.mask import has_roof
from game.view.gl.canvas import Transform
from game.view.gl.cutout import Cover, Cutout


class LandTexture(Cutout):
    def __init__(self, ctx: ArcadeContext, picture: Picture) -> None:
        height, width = picture.shape[:2]
        most = ctx.info.MAX_TEXTURE_SIZE
        if max(width, height) > most:
            raise GameError(
                tr(
                    "The map is {width}×{height}, and this computer draws at most {most} px a side.",
                    width=width,
                    height=height,
                    most=most,
                )
            )
        super().__init__(ctx, width, height, cell=16)
        for band in self.bands():
            self.write(band, picture[band])
        self.roofed = has_roof(picture[0, :, 3] >= OPAQUE)

    def cover(self, place: Transform) -> Cover:
        """What it hides, when it is drawn there."""
        x, y, scale = place
        return lambda boxes: self.cells.are_solid((boxes - (x, y, x, y)) / scale)

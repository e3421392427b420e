"""The picture of the land, on the graphics card."""

from arcade import ArcadeContext

from game.engine import GameError
from game.terrain import Picture
from game.terrain.land import has_roof
from game.terrain.map import OPAQUE
from game.view.canvas import Transform
from game.view.cutout import Cover, Cutout


class LandTexture(Cutout):
    def __init__(self, ctx: ArcadeContext, picture: Picture) -> None:
        height, width = picture.shape[:2]
        most = ctx.info.MAX_TEXTURE_SIZE
        if max(width, height) > most:
            raise GameError(f"The map is {width}×{height}, and this computer draws at most {most} px a side.")
        super().__init__(ctx, width, height, cell=16)
        for band in self.bands():
            self.write(band, picture[band])
        self.roofed = has_roof(picture[0, :, 3] >= OPAQUE)

    def cover(self, place: Transform) -> Cover:
        """What it hides, when it is drawn there."""
        x, y, scale = place
        return lambda boxes: self.cells.are_solid((boxes - (x, y, x, y)) / scale)

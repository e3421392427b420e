"""The picture of the land, on the graphics card."""

from arcade import ArcadeContext

from game.engine import GameError
from game.terrain import Picture, Window
from game.view.canvas import Transform

# Clear pixels round the map, which the texture repeats to make the air outside it.
_BORDER = 1


class LandTexture:
    def __init__(self, ctx: ArcadeContext, picture: Picture) -> None:
        """`picture` has premultiplied alpha."""
        height, width = picture.shape[:2]
        most = ctx.info.MAX_TEXTURE_SIZE
        if max(width, height) > most:
            raise GameError(f"The map is {width}×{height}, and this computer draws at most {most} px a side.")
        self._ctx = ctx
        self._border = _BORDER if max(width, height) + 2 * _BORDER <= most else 0
        size = width + 2 * self._border, height + 2 * self._border
        self._texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        for edge in (
            (0, 0, size[0], 1),
            (0, size[1] - 1, size[0], 1),
            (0, 0, 1, size[1]),
            (size[0] - 1, 0, 1, size[1]),
        ):
            self._texture.write(bytes(4 * edge[2] * edge[3]), viewport=edge)
        for top in range(0, height, 256):
            self.write((slice(top, min(top + 256, height)), slice(0, width)), picture[top : top + 256])

    def write(self, window: Window, patch: Picture) -> None:
        rows, columns = window
        if patch.size:
            place = columns.start + self._border, rows.start + self._border
            self._texture.write(patch.tobytes(), viewport=(*place, patch.shape[1], patch.shape[0]))

    def use(self, unit: int, transform: Transform) -> tuple[float, float, float, float]:
        """Bind it, and return the scale and offset from the screen's pixels to its own coordinates."""
        # Filtering is a third of a frame's cost with no GPU, and changes nothing at life size.
        # Far out it cannot help, and close in an editor wants to see pixels.
        sharp = transform.scale == 1 or not 0.3 < transform.scale < 4
        wanted = self._ctx.NEAREST if sharp else self._ctx.LINEAR
        if self._texture.filter != (wanted, wanted):
            self._texture.filter = wanted, wanted
        self._texture.use(unit)
        width, height = self._texture.size
        x, y, scale = transform
        left, top = self._border - x / scale, self._border - y / scale
        return 1 / (scale * width), 1 / (scale * height), left / width, top / height

    def close(self) -> None:
        self._texture.delete()

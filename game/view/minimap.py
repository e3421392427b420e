"""The whole map in small, with who is where and what the camera sees."""

from PIL import Image

from game.rules import Frame
from game.terrain import Picture
from game.view.atlas import Draft
from game.view.camera import Camera
from game.view.canvas import Canvas, Rect
from game.view.cast import Cast
from game.view.figures import FLYING
from game.view.palette import GOLD, INK, WHITE, faded, tint

_MOST_HEIGHT = 76
_REST = 15  # frames between two pictures of land that keeps changing
_SKY = (150, 170, 255, 46)
_SEA = tint("#3d8fe0", 0.75)
_SIVA = tint("#f0c08a")


class Minimap:
    def __init__(self, canvas: Canvas, camera: Camera, cast: Cast, land: Picture) -> None:
        """`land` is the view's own picture, which changes in place."""
        self._canvas, self._camera, self._cast, self._land = canvas, camera, cast, land
        self.rect = Rect(0, 0, 0, 0)
        self.is_stale = False
        self._draft, self._rest = Draft("minimap"), 0
        self._drawn_for: object = None

    def size_within(self, width: float) -> tuple[float, float]:
        rows, columns = self._land.shape[:2]
        scale = min(width / columns, _MOST_HEIGHT / rows)
        return columns * scale, rows * scale

    def point_at(self, x: float, y: float) -> bool:
        """Move the camera to a point of the page, if that is on the minimap."""
        if is_on := self.rect.contains(x, y):
            scale = self._land.shape[1] / self.rect.width
            self._camera.look_at((x - self.rect.x) * scale, (y - self.rect.y) * scale)
        return is_on

    def _picture(self) -> Image.Image:
        scale = self._canvas.page_transform.scale
        size = max(round(self.rect.width * scale), 1), max(round(self.rect.height * scale), 1)
        step = max(self._land.shape[1] // (2 * size[0]), 1)
        sample = self._land.view("u4")[::step, ::step]  # whole pixels copy four times as fast as bytes
        picture = Image.frombytes("RGBa", (sample.shape[1], sample.shape[0]), sample.tobytes())
        sky = Image.new("RGBA", size, _SKY)
        return Image.alpha_composite(sky, picture.resize(size, Image.Resampling.BOX).convert("RGBA"))

    def draw(self, rect: Rect, frame: Frame) -> None:
        canvas, hud = self._canvas, frame.hud
        self._rest -= 1
        if (self.is_stale and self._rest <= 0) or self._drawn_for != (rect[2:], canvas.screen):
            self._draft, self._drawn_for = Draft("minimap"), (rect[2:], canvas.screen)
            self.is_stale, self._rest = False, _REST
        self.rect = rect
        canvas.picture(self._draft, self._picture, rect)
        (left, top, width, height), scale = rect, rect.width / self._land.shape[1]
        right, bottom = left + width, top + height
        sea = min(max(top + hud.water * scale, top), bottom - 2)
        canvas.box(Rect(left, sea, width, bottom - sea), _SEA)
        view = self._camera.in_view
        x0, x1 = (min(max(left + x * scale, left), right) for x in (view.x, view.right))
        y0, y1 = (min(max(top + y * scale, top), bottom) for y in (view.y, view.bottom))
        canvas.box(Rect(x0, y0, x1 - x0, y1 - y0), faded(WHITE, 0.55), 3, line=1)
        for thing in frame.things:
            if thing.kind == "worm":
                colour, size = self._cast.colour(thing.team), 1.0
            elif thing.kind == "siva":
                colour, size = _SIVA, 0.65
            elif thing.pose in FLYING or thing.pose == "next":
                colour, size = GOLD if thing.pose == "next" else WHITE, 0.9
            else:
                continue
            x, y = left + thing.x * scale, top + thing.y * scale - 2
            if left <= x <= right and y <= bottom:
                y = max(y, top)
                if thing.id == hud.worm:
                    canvas.disc(x, y, 5.5, INK)
                    canvas.disc(x, y, 4.5, WHITE)
                canvas.sprite("ui/dot", x, y, frame=0, scale=size, tint=colour)

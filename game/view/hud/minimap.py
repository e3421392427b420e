"""The whole map in small, with who is where and what the camera sees."""

from PIL import Image, ImageDraw

from game.rules import Frame
from game.terrain import Picture
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.gl.atlas import ChangingPicture
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import GOLD, GOOD, WHITE, Tint, faded, tint
from game.view.world.figures import CRATES, FLYING

_MOST_HEIGHT = 84
_HEADROOM, _SEA_ROOM = 110, 60  # how much of the world it shows above the land, and below the first sea
_REST = 15  # frames between two pictures of land that keeps changing
_CORNER = 10
_SKY = (118, 128, 180, 235)  # light enough for the darkest soil, and dark enough for snow
_RIM = (36, 31, 61, 255)
_SIVA = tint("#f0c08a")
_FRAME = faded(WHITE, 0.8)


class Minimap:
    """Its plate, land and sea are one picture, since each layer would cost its pixels again."""

    def __init__(
        self, canvas: Canvas, camera: Camera, cast: Cast, land: Picture, water: int, sea: Tint
    ) -> None:
        """`land` is the view's own picture, which changes in place."""
        self._canvas, self._camera, self._cast, self._land = canvas, camera, cast, land
        self._sea = tuple(round(255 * part) for part in sea)
        peak = 8 * int(land[::8, ::8, 3].any(axis=1).argmax())
        top = max(min(peak, water) - _HEADROOM, 0)
        self._world = Rect(0, top, land.shape[1], max(water - top, 0) + _SEA_ROOM)
        self.rect = Rect(0, 0, 0, 0)
        self.is_stale = False
        self._draft, self._rest, self._water = ChangingPicture("minimap"), 0, water
        self._drawn_for: object = None

    @property
    def is_needed(self) -> bool:
        page = self._canvas.page
        return self._world.width > page.width or self._world.height > page.height

    def size_within(self, width: float) -> tuple[float, float]:
        scale = min(width / self._world.width, _MOST_HEIGHT / self._world.height)
        return self._world.width * scale, self._world.height * scale

    def point_at(self, x: float, y: float) -> bool:
        """Move the camera to a point of the page, if that is on the minimap."""
        if is_on := self.rect.contains(x, y):
            scale = self._world.width / self.rect.width
            self._camera.look_at((x - self.rect.x) * scale, self._world.y + (y - self.rect.y) * scale)
        return is_on

    def _picture(self) -> Image.Image:
        world, unit = self._world, self._canvas.page_transform.scale
        step = max(int(world.width / (2 * unit * self.rect.width)), 1)  # about two samples to a pixel
        sample = self._land.view("u4")[int(world.y) :: step, ::step]  # whole pixels copy faster than bytes
        land = Image.frombytes("RGBa", (sample.shape[1], sample.shape[0]), sample.tobytes())
        picture = Image.new("RGBA", (land.width, max(int(world.height / step), 1)), _SKY)
        picture.alpha_composite(land.convert("RGBA"))
        picture.paste(self._sea, (0, max(int((self._water - world.y) / step), 0), *picture.size))
        plate, shape = Image.new("RGBA", picture.size), Image.new("1", picture.size)
        edge, radius = (0, 0, plate.width - 1, plate.height - 1), _CORNER * plate.width / self.rect.width
        ImageDraw.Draw(shape).rounded_rectangle(edge, radius, 1)
        plate.paste(picture, mask=shape)
        ImageDraw.Draw(plate).rounded_rectangle(edge, radius, outline=_RIM, width=round(radius / 5))
        size = max(round(self.rect.width * unit), 1), max(round(self.rect.height * unit), 1)
        return plate.resize(size, Image.Resampling.BOX)

    def draw(self, rect: Rect, frame: Frame) -> None:
        canvas, hud = self._canvas, frame.hud
        self.rect, self._rest = rect, self._rest - 1
        is_due = (self.is_stale or hud.water != self._water) and self._rest <= 0
        if is_due or self._drawn_for != canvas.page_transform:
            self._draft, self._drawn_for = ChangingPicture("minimap"), canvas.page_transform
            self.is_stale, self._rest, self._water = False, _REST, hud.water
        canvas.picture(self._draft, self._picture, rect)
        scale = rect.width / self._world.width
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        sky, view = top - self._world.y * scale, self._camera.in_view
        x0, x1 = max(left + view.x * scale, left + 3), min(left + view.right * scale, right - 3)
        y0, y1 = max(sky + view.y * scale, top + 3), min(sky + view.bottom * scale, bottom - 3)
        if x0 < x1 and y0 < y1:
            for side in (
                (x0, y0, x1 - x0, 1),
                (x0, y1 - 1, x1 - x0, 1),
                (x0, y0, 1, y1 - y0),
                (x1 - 1, y0, 1, y1 - y0),
            ):
                canvas.box(Rect(*side), _FRAME)
        for thing in frame.things:
            if thing.kind == "worm":
                colour, size = self._cast.colour(thing.team), 1.0
            elif thing.kind == "siva":
                colour, size = _SIVA, 0.65
            elif thing.look in CRATES and thing.kind == "object":
                colour, size = GOOD, 0.9
            elif thing.look == "kennel" and thing.kind == "zone":
                colour, size = self._cast.colour(thing.team), 2.0
            elif thing.pose in FLYING or thing.pose == "next":
                colour, size = GOLD if thing.pose == "next" else WHITE, 0.9
            else:
                continue
            x, y = left + thing.x * scale, sky + thing.y * scale - 2
            if left <= x <= right and y <= bottom:
                y = y if y > top else top
                if thing.id == hud.worm:
                    canvas.sprite("ui/dot", x, y, scale=1.8)
                canvas.sprite("ui/dot", x, y, scale=size, tint=colour)

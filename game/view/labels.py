"""What floats over the world at a fixed size: names, fuses, arrows and markers."""

import math

from game.rules import Hud
from game.view.camera import Camera
from game.view.canvas import Canvas, Rect
from game.view.cast import Cast, emblem
from game.view.figures import AIMING, CROSSHAIR_DISTANCE, Figure, along_aim, has_crosshair
from game.view.lettering import shortened, width_of
from game.view.palette import DANGER, GOLD, GOOD, INK, PLATE, WHITE, Tint, faded, mixed

_SIZE = 13
_HEIGHT = 19
_ABOVE_HEAD = 38
_HUD_HEIGHT = 110


class Labels:
    def __init__(self, canvas: Canvas, camera: Camera, cast: Cast) -> None:
        self._canvas, self._camera, self._cast = canvas, camera, cast
        self._lifts: dict[int, float] = {}  # how far each name has moved up, out of another's way

    def draw(self, figures: dict[int, Figure], hud: Hud, now: float) -> None:
        page, taken = self._canvas.page, list[Rect]()
        active = figures.get(hud.worm)
        if active and has_crosshair(hud):
            for distance in (45, CROSSHAIR_DISTANCE):
                taken.append(Rect.around(*self._camera.to_page(*along_aim(active, hud, distance)), 24, 30))
        hunted = {figure.thing.target for figure in figures.values()}
        for figure in figures.values():
            thing = figure.thing
            x, y = self._camera.to_page(figure.x, figure.y)
            top = y - _ABOVE_HEAD * self._camera.zoom
            if not page.grown(12).contains(x, y - 16):
                if thing.pose in ("smoke", "none") or (thing.kind == "worm" and hud.phase in AIMING):
                    self._marker(figure, x, y, taken)
            elif thing.kind == "worm":
                canopy = 46 * self._camera.zoom * (thing.id == hud.worm and hud.gear == "parachute")
                plate = self._name(figure, x, top - 14 - canopy, taken)
                if thing.id in hunted:
                    self._arrow(x, plate.y, DANGER, now * 2)
                elif thing.id == hud.worm and hud.phase == "ready":
                    self._arrow(x, plate.y, self._cast.colour(thing.team), now)
            elif thing.kind == "siva":
                if thing.health < 100:
                    self._health_bar(x, top - 14, thing.health)
                if prey := figures.get(thing.target):
                    self._intent(figure, prey, now)
            elif thing.fuse:
                self._canvas.text(
                    str(thing.fuse), x, y - 24, 17, DANGER if thing.fuse == 1 else WHITE, outline=2
                )

    def _name(self, worm: Figure, x: float, y: float, taken: list[Rect]) -> Rect:
        canvas, thing = self._canvas, worm.thing
        name, health = shortened(thing.look, _SIZE, 110), str(thing.health)
        plate = wanted = Rect.around(x, y, width_of(name + health, _SIZE) + 35, _HEIGHT)
        for other in sorted(
            (r for r in taken if r.x < plate.right and plate.x < r.right), key=lambda r: -r.y
        ):
            if wanted.overlaps(other):
                wanted = wanted._replace(y=other.y - _HEIGHT - 1)
        taken.append(wanted)
        lift = self._lifts.get(thing.id, plate.y - wanted.y)
        lift = self._lifts[thing.id] = lift + (plate.y - wanted.y - lift) * 0.25
        plate = plate._replace(y=round(plate.y - lift))
        middle = plate.y + _HEIGHT / 2
        canvas.box(plate, PLATE, _HEIGHT)
        canvas.sprite(emblem(thing.team), plate.x + 11, middle, scale=0.9, tint=self._cast.colour(thing.team))
        canvas.text(name, plate.x + 21, middle, _SIZE, self._cast.pale_colour(thing.team), align=0)
        canvas.text(health, plate.right - 8, middle, _SIZE, align=1)
        return plate

    def _arrow(self, x: float, y: float, colour: Tint, now: float) -> None:
        self._canvas.sprite("ui/arrow", x, y - 17 - 9 * abs(math.sin(now / 11)), scale=1.2, tint=colour)

    def _health_bar(self, x: float, y: float, percent: int) -> None:
        self._canvas.box(Rect.around(x, y, 32, 7), PLATE, 4)
        self._canvas.box(Rect(x - 14, y - 1.5, 0.28 * percent, 3), mixed(DANGER, GOOD, percent / 100), 2)

    def _intent(self, siva: Figure, prey: Figure, now: float) -> None:
        """Chevrons that march from an angry Siva to its worm."""
        (x0, y0), (x1, y1) = (self._camera.to_page(figure.x, figure.y - 18) for figure in (siva, prey))
        distance, angle = math.hypot(x1 - x0, y1 - y0), math.degrees(math.atan2(y1 - y0, x1 - x0))
        for step in range(int(30 + now * 1.2 % 26), min(int(distance) - 18, 3000), 26):
            x, y = x0 + (x1 - x0) * step / distance, y0 + (y1 - y0) * step / distance
            self._canvas.sprite("ui/chevron", x, y + 1, scale=0.75, angle=angle, tint=faded(INK, 0.7))
            self._canvas.sprite("ui/chevron", x, y, scale=0.6, angle=angle, tint=DANGER)

    def _marker(self, figure: Figure, x: float, y: float, taken: list[Rect]) -> None:
        """At the edge of the screen, toward something that is off it."""
        canvas, page, thing = self._canvas, self._canvas.page, figure.thing
        at_x, at_y = (
            min(max(x, 26), page.width - 26),
            min(max(y - 16, 26), page.height - _HUD_HEIGHT - self._camera.covered),
        )
        while any(other.contains(at_x, at_y) for other in taken) and at_y > 0:
            at_y -= 26
        taken.append(Rect.around(at_x, at_y, 48, 50))
        angle = math.atan2(y - at_y, x - at_x)
        colour = GOLD if thing.kind == "shot" else self._cast.colour(thing.team)
        tip = at_x + 17 * math.cos(angle), at_y + 17 * math.sin(angle)
        canvas.sprite("ui/chevron", *tip, scale=0.55, angle=math.degrees(angle), tint=PLATE)
        canvas.disc(at_x, at_y, 12, PLATE)
        canvas.sprite("fx/spark" if thing.kind == "shot" else emblem(thing.team), at_x, at_y, tint=colour)

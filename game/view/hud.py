"""The clock, the weapon, the teams' health, the wind and the banners."""

import math

from game.engine.fixed import TICK_RATE
from game.rules import NO_TEAM, Frame, Hud
from game.view.canvas import Canvas, Rect
from game.view.cast import Cast, emblem
from game.view.lettering import shortened, width_of
from game.view.palette import BREEZE, DANGER, GOLD, INK, MUTED, PLATE, RAISED, WHITE, Tint, faded
from game.view.sprites import first_known

HURRY = 5  # seconds
_MARGIN = 18
_ROW = 22


def seconds_left(hud: Hud) -> int:
    return -(-hud.clock // TICK_RATE)


def weapon_icon(weapon: str) -> str:
    return first_known(f"icon/{weapon}", "icon/grenade")


class HudView:
    def __init__(self, canvas: Canvas, cast: Cast) -> None:
        self._canvas, self._cast = canvas, cast
        self.weapon_plate = Rect(0, 0, 0, 0)

    def draw(self, frame: Frame, now: float, covered: float) -> None:
        hud, floor = frame.hud, self._canvas.page.height - _MARGIN - covered
        self._teams(frame, floor)
        if hud.phase == "over":
            return
        self._clock(hud, _MARGIN + 36, floor - 36, now)
        self._weapon(hud, _MARGIN + 84, floor - 36)
        self._wind(hud.wind, Rect(self._canvas.page.width - _MARGIN - 190, floor - 36, 190, 36), now)
        self._banner(hud, (now - hud.since) / TICK_RATE)

    def _clock(self, hud: Hud, x: float, y: float, now: float) -> None:
        canvas, seconds = self._canvas, seconds_left(hud)
        hurry = hud.phase == "play" and seconds <= HURRY
        colour = {"play": self._cast.colour(hud.team), "retreat": GOLD}.get(hud.phase, MUTED)
        canvas.disc(x, y, 36, PLATE)
        canvas.disc(x, y, 32, RAISED, line=5)
        if hud.clock > 0 and hud.clock_full > 0:
            canvas.arc(x, y, 29.5, (0, min(hud.clock / hud.clock_full, 1)), 5, colour)
            swell = 1 + 0.25 * (hud.clock % TICK_RATE / TICK_RATE) ** 3 if hurry else 1
            text = DANGER if hurry else MUTED if hud.phase == "ready" else WHITE
            canvas.text(str(seconds), x, y, 27, text, swell=swell)
        else:
            canvas.sprite("ui/paw", x, y, tint=MUTED, angle=12 * math.sin(now / 9))

    def _weapon(self, hud: Hud, x: float, y: float) -> None:
        canvas = self._canvas
        name = shortened(self._cast.weapon_names.get(hud.weapon, hud.weapon), 17, 150)
        details = [f"{hud.fuse} s" if hud.pointed else f"angle {hud.fuse}"] * bool(hud.fuse) + [
            f"×{hud.ammo}"
        ] * (hud.ammo >= 0)
        detail = " ".join(details)
        plate = self.weapon_plate = Rect(
            x, y - 22, 76 + width_of(name, 17) + (width_of(detail, 17) or 20), 44
        )
        canvas.box(plate, PLATE, 22)
        canvas.sprite(weapon_icon(hud.look), x + 28, y, scale=0.75)
        canvas.text(name, x + 52, y, 17, align=0)
        if detail:
            canvas.text(detail, plate.right - 16, y, 17, GOLD, align=1)
        else:
            canvas.sprite("ui/infinity", plate.right - 26, y + 1, scale=0.8, tint=MUTED)

    def _wind(self, wind: int, plate: Rect, now: float) -> None:
        canvas, (_, y) = self._canvas, plate.centre
        canvas.box(plate, PLATE, 18)
        canvas.text("Wind", plate.x + 17, y, 15, align=0)
        way = -1 if wind < 0 else 1
        for index in range(7):
            x = plate.x + 120 + way * (index - 3) * 15
            canvas.sprite("ui/chevron", x, y, scale=0.72, facing=way, tint=RAISED)
            if (lit := abs(wind) * 7 / 100 - index) > 0:
                glint = 0.85 + 0.15 * math.sin(now / 7 - index)
                canvas.sprite(
                    "ui/chevron", x, y, scale=0.72, facing=way, tint=faded(BREEZE, min(lit, 1) * glint)
                )

    def _teams(self, frame: Frame, floor: float) -> None:
        canvas, teams = self._canvas, self._cast.teams
        columns = 1 if len(teams) <= 4 else 2
        rows, column_width = -(-len(teams) // columns), 320 if columns == 1 else 180
        plate = Rect(0, floor - rows * _ROW - 12, columns * column_width, rows * _ROW + 12)
        plate = plate._replace(x=max((canvas.page.width - plate.width) / 2, 385))
        canvas.box(plate, PLATE, 14)
        healths: dict[int, list[int]] = {index: [] for index in range(len(teams))}
        for thing in frame.things:
            if thing.kind == "worm" and thing.team in healths:
                healths[thing.team].append(thing.health)
        most = max(100 * max(len(team.worms) for team in teams), *map(sum, healths.values()))
        for index, squad in healths.items():
            x, y = plate.x + index // rows * column_width, plate.y + 6 + (index % rows + 0.5) * _ROW
            colour = self._cast.colour(index)
            canvas.sprite(emblem(index), x + 17, y, tint=colour if squad else RAISED)
            if teams[index].allied:  # a link to the team above, or to the foot of the last column
                canvas.line(x + 5, y - _ROW * bool(index % rows), x + 5, y, 3, GOLD)
            text = WHITE if index == frame.hud.team else MUTED if squad else RAISED
            canvas.text(shortened(teams[index].name, 14, 60), x + 30, y, 14, text, align=0)
            left, unit = x + 94, (column_width - 106) / most
            for health in filter(None, squad):
                canvas.box(Rect(left, y - 6, max(health * unit - 2, 1), 12), colour, 4)
                left += health * unit

    def _banner(self, hud: Hud, age: float) -> None:
        canvas = self._canvas
        if hud.sudden_death:
            plate = Rect(_MARGIN, _MARGIN, 158, 32)
            canvas.box(plate, PLATE, 16)
            canvas.sprite("ui/water", plate.x + 22, plate.y + 16, scale=0.75, tint=BREEZE)
            canvas.text("Sudden death", plate.x + 40, plate.y + 16, 15, DANGER, align=0)
        if hud.phase == "ready" and hud.team != NO_TEAM:
            self.announce(f"{self._cast.name(hud.team)} to play", self._cast.pale_colour(hud.team), age)
        elif hud.phase == "charge":
            self.announce("The Sivas are angry!", GOLD, age)

    def announce(self, text: str, colour: Tint, age: float, y: float = 52, size: float = 32) -> None:
        x, swell = self._canvas.page.width / 2, 1 - math.exp(-age * 11) * math.cos(age * 15)
        self._canvas.text(text, x, y + 3, size, faded(INK, 0.35), outline=size / 8, swell=swell)
        self._canvas.text(text, x, y, size, colour, outline=size / 8, swell=swell)

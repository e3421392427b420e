"""The clock, the weapon, the teams' health, the minimap and the wind."""

import math
from contextlib import AbstractContextManager

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, tr_name, translatable
from game.rules import Frame, Hud
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import fitted, shortened, width_of
from game.view.gl.sprites import first_known
from game.view.hud.banners import Banners
from game.view.hud.boss_bar import draw_boss_bar
from game.view.hud.minimap import Minimap
from game.view.hud.mode_plate import draw_mode
from game.view.hud.objectives import MARGIN, draw_objectives
from game.view.hud.see_through import SeeThrough
from game.view.hud.team_health import TeamHealth
from game.view.hud_style import style_of
from game.view.palette import BREEZE, DANGER, GOLD, MUTED, PLATE, RAISED, WHITE, faded

HURRY = 5  # seconds
_BOOSTS = {
    "gravity": translatable("Odd gravity"),
    "damage": translatable("Extra damage"),
    "speed": translatable("Quick feet"),
    "sight": translatable("Sights on"),
}
_CLOCK = 72
_CORNER = 176  # the width of the minimap and the wind
_WEAPON_ROOM = 372  # from the page's left edge


def seconds_left(hud: Hud) -> int:
    return -(-hud.clock // TICK_RATE)


def weapon_icon(weapon: str) -> str:
    return first_known(f"icon/{weapon}", "icon/default")


class HudView:
    def __init__(self, canvas: Canvas, cast: Cast, minimap: Minimap, see_through: SeeThrough) -> None:
        self._see_through = see_through
        self._canvas, self._cast, self._minimap = canvas, cast, minimap
        self._team_health = TeamHealth(canvas, cast)
        self.weapon_plate = Rect(0, 0, 0, 0)
        self.plates: list[Rect] = []  # all that it last drew on, which labels keep off
        self.banners = Banners(canvas, cast, see_through, self.plates)
        self.objectives: list[Rect] = []  # those of them that are a mission's, at the top left
        self.reserved: list[Rect] = []  # what a screen last drew over it, which they keep off too

    def draw(self, frame: Frame, now: float, covered: float) -> None:
        hud, floor = frame.hud, self._canvas.page.height - MARGIN - covered
        self.plates.clear()
        with self._fading():
            self.objectives = draw_objectives(self._canvas, frame, now)
            self.plates += self.objectives
        if hud.goal:
            with self._fading():
                taken = max((plate.right for plate in self.objectives), default=0)
                self.plates += draw_boss_bar(self._canvas, self._cast, frame, taken)
        if hud.rules:
            top = max((plate.bottom + 6 for plate in self.objectives), default=MARGIN)
            with self._fading():
                if mode := draw_mode(self._canvas, self._cast, frame, MARGIN, top):
                    self.plates.append(mode)
                    self.objectives.append(mode)
        if hud.boosts:
            with self._fading():
                self._boosts(hud, floor - _CLOCK - 34)
        self.weapon_plate = self._minimap.rect = Rect(0, 0, 0, 0)  # nothing to click on, unless it is drawn
        if len(self._cast.teams) > 1 and style_of(hud).turns and "race" not in hud.rules:
            with self._fading():
                self._teams(frame, floor)
        if hud.phase == "over":
            return
        left = MARGIN
        if hud.clock_full or style_of(hud).turns:
            dial = Rect(left, floor - _CLOCK, _CLOCK, _CLOCK)
            with self._fading():
                self._clock(hud, dial, now)
            self._seconds(hud, dial)  # which never fade
            left += _CLOCK + 8
        if hud.weapon:
            with self._fading():
                self._weapon(hud, left, floor - 44)
        if hud.next_worm != hud.worm and style_of(hud).turns:
            with self._fading():
                self._next_worm(frame, left, floor - _CLOCK)
        with self._fading():
            self._corner(frame, floor, now)
        self.banners.draw(frame, (now - hud.since) / TICK_RATE)

    def _fading(self) -> AbstractContextManager[None]:
        return self._see_through.fading(self.plates)

    def _plate(self, rect: Rect, radius: float) -> Rect:
        self._canvas.box(rect, PLATE, radius)
        self.plates.append(rect)
        return rect

    def _boosts(self, hud: Hud, top: float) -> None:
        for row, words in enumerate(tr(_BOOSTS[name]) for name in hud.boosts.split() if name in _BOOSTS):
            chip = self._plate(Rect(MARGIN, top - 30 * row, width_of(words, 15) + 28, 26), 13)
            self._canvas.text(words, *chip.centre, 15, GOLD)

    def _clock(self, hud: Hud, plate: Rect, now: float) -> None:
        canvas, (x, y) = self._canvas, plate.centre
        colour = {"play": self._cast.colour(hud.team), "retreat": GOLD}.get(hud.phase, MUTED)
        self.plates.append(plate)
        canvas.sprite("ui/dial", x, y)
        if hud.clock > 0 and hud.clock_full > 0:
            degrees = 360 * min(hud.clock / hud.clock_full, 1)
            if degrees < 45:
                canvas.arc(x, y, 29.5, (0, degrees / 360), 5, colour)
            else:  # a few sprites are cheaper than an arc's many lines
                for end in (*range(45, int(degrees), 45), degrees):
                    canvas.sprite("ui/dial_eighth", x, y, angle=end - 22.5, tint=colour)
        else:
            canvas.sprite("ui/paw", x, y, tint=MUTED, angle=12 * math.sin(now / 9))

    def _seconds(self, hud: Hud, dial: Rect) -> None:
        if hud.clock > 0 and hud.clock_full > 0:
            seconds = seconds_left(hud)
            hurry = hud.phase == "play" and seconds <= HURRY
            swell = 1 + 0.25 * (hud.clock % TICK_RATE / TICK_RATE) ** 3 if hurry else 1
            ink = DANGER if hurry else MUTED if hud.phase == "ready" else WHITE
            text, size = (str(seconds), 27) if seconds < 100 else (f"{seconds // 60}:{seconds % 60:02}", 19)
            self._canvas.text(text, *dial.centre, size, ink, swell=swell, outline=2)

    def _weapon(self, hud: Hud, x: float, top: float) -> None:
        canvas, y = self._canvas, top + 22
        setting = (
            ""
            if not hud.fuse
            else tr("{seconds} s", seconds=hud.fuse)
            if hud.pointed
            else tr("angle {fuse}", fuse=hud.fuse)
        )
        if hud.bounce == "high":
            setting = tr("{setting} high", setting=setting).strip()
        detail = f"{setting} ×{hud.ammo}".strip() if hud.ammo >= 0 else setting
        detail = f"×{hud.load}" if hud.load and hud.is_steering else detail
        rest = 80 + (width_of(detail, 17) or 18)
        name, size = fitted(self._cast.weapon_name(hud.weapon), 17, _WEAPON_ROOM - 8 - x - rest)
        plate = self.weapon_plate = self._plate(Rect(x, top, width_of(name, size) + rest, 44), 22)
        canvas.sprite(weapon_icon(hud.look), x + 28, y, scale=0.75)
        canvas.text(name, x + 52, y, size, align=0)
        if detail:
            canvas.text(detail, plate.right - 16, y, 17, GOLD, align=1)
        else:
            canvas.sprite("ui/infinity", plate.right - 26, y + 1, scale=0.8, tint=MUTED)

    def _next_worm(self, frame: Frame, x: float, top: float) -> None:
        canvas, y = self._canvas, top + 12
        if worm := frame.worm(frame.hud.next_worm):
            name = shortened(tr_name(worm.look), 13, 110)
            self._plate(Rect(x, top, 76 + width_of(name, 13), 24), 12)
            canvas.text(tr("Next"), x + 12, y, 13, MUTED, align=0, room=34)
            canvas.sprite(emblem(worm.team), x + 54, y, tint=self._cast.colour(worm.team))
            canvas.text(name, x + 64, y, 13, self._cast.pale_colour(worm.team), align=0)

    def _corner(self, frame: Frame, floor: float, now: float) -> None:
        canvas, (width, height) = self._canvas, self._minimap.size_within(_CORNER)
        right = round(canvas.page.width - MARGIN)
        top = round(floor)
        if frame.hud.weapon:  # with nothing to fire, the wind is only weather
            wind = self._plate(Rect(right - _CORNER, floor - 30, _CORNER, 30), 15)
            self._wind(frame.hud.wind, wind.x, floor - 15, now)
            top = round(wind.y)
        if self._minimap.is_needed:
            top -= 4 + round(height)
            self._minimap.draw(Rect(right - width, top, width, height), frame)
            self.plates.append(self._minimap.rect)
        if frame.hud.sudden_death:
            chip = self._plate(Rect(right - 150, top - 32, 150, 28), 14)
            canvas.sprite("ui/skull", chip.x + 20, chip.y + 14, scale=0.7, tint=DANGER)
            canvas.text(tr("Sudden death"), chip.x + 36, chip.y + 14, 15, DANGER, align=0, room=106)

    def _wind(self, wind: int, left: float, y: float, now: float) -> None:
        canvas, way = self._canvas, -1 if wind < 0 else 1
        canvas.text(tr("Wind"), left + 14, y, 15, align=0, room=42)
        canvas.sprite("ui/wind_track", left + 113, y, facing=way, tint=RAISED)
        strength = min(abs(wind), 100) * 7 / 100
        for index in range(math.ceil(strength)):
            colour = faded(BREEZE, min(strength - index, 1) * (0.85 + 0.15 * math.sin(now / 7 - index)))
            canvas.sprite(
                "ui/chevron", left + 113 + way * (index - 3) * 15, y, scale=0.72, facing=way, tint=colour
            )

    def _teams(self, frame: Frame, floor: float) -> None:
        """Between the weapon and the wind or, on a narrow page, over the clock."""
        page = self._canvas.page
        room = page.width - _WEAPON_ROOM - _CORNER - MARGIN - 8
        width, height = self._team_health.size_within(room)
        if width <= room:
            left = min(max((page.width - width) / 2, _WEAPON_ROOM), _WEAPON_ROOM + room - width)
        else:
            left, floor = MARGIN, floor - _CLOCK - 8
        self._team_health.draw(self._plate(Rect(left, floor - height, width, height), 14), frame)

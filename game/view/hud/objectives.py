"""What a mission asks for now, and the score of a hunt."""

import math

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, trn
from game.rules import Frame, Hud
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import fitted, width_of
from game.view.palette import DANGER, GOLD, GOOD, MUTED, PLATE, RAISED, WHITE
from game.view.world.moods import WEARY

MARGIN = 14  # between the page's edge and any plate of the HUD


def draw_objectives(canvas: Canvas, frame: Frame, now: float) -> list[Rect]:
    """Returns the plates that it drew."""
    hud = frame.hud
    if not hud.goal or hud.phase == "over":
        return []
    return [_score(canvas, frame, now)] if hud.wave else _goal(canvas, hud)


def _goal(canvas: Canvas, hud: Hud) -> list[Rect]:
    words, size = fitted(tr(hud.goal), 18, canvas.page.width / 2 - 200)
    count = f"{hud.done}/{hud.needed}" if hud.needed > 1 else ""
    width = 62 + width_of(words, size) + (width_of(count, 18) + 14 if count else 0)
    plate = Rect(MARGIN, MARGIN, width, 40)
    y = plate.centre[1]
    canvas.box(plate, PLATE, 20)
    canvas.sprite("ui/star", plate.x + 24, y, scale=0.55, tint=GOLD)
    canvas.text(words, plate.x + 44, y, size, align=0)
    if count:
        canvas.text(count, plate.right - 16, y, 18, GOOD if hud.done else MUTED, align=1)
    if not hud.turns_left:
        return [plate]
    left = (
        tr("Last turn")
        if hud.turns_left == 1
        else trn("{count} turn left", "{count} turns left", hud.turns_left)
    )
    chip = Rect(MARGIN, plate.bottom + 6, width_of(left, 15) + 32, 28)
    canvas.box(chip, PLATE, 14)
    canvas.text(left, *chip.centre, 15, DANGER if hud.turns_left == 1 else MUTED)
    return [plate, chip]


def _score(canvas: Canvas, frame: Frame, now: float) -> Rect:
    """With the hunter's health, since its label is gone whenever it is tossed."""
    hud, score = frame.hud, f"{frame.hud.score:,}"
    health = hunter.health if (hunter := frame.worm(hud.worm)) else 0
    plate = Rect(MARGIN, MARGIN, max(width_of("0", 32) * len(score), 124) + 36 + 66 * (hud.combo > 1), 76)
    canvas.box(plate, PLATE, 20)
    canvas.text(score, plate.x + 18, plate.y + 28, 32, WHITE, align=0)
    canvas.text(tr("Wave {wave}", wave=hud.wave), plate.x + 19, plate.y + 58, 15, MUTED, align=0, room=72)
    canvas.sprite("fx/heart", plate.x + 102, plate.y + 58, scale=1.2)
    canvas.text(str(health), plate.x + 115, plate.y + 58, 17, DANGER if health <= WEARY else WHITE, align=0)
    if hud.combo > 1:
        x, y = plate.right - 40, plate.centre[1]
        canvas.disc(x, y, 29, RAISED, line=5)
        canvas.arc(x, y, 26.5, (0, hud.combo_left / 100), 5, GOLD)
        beat = 1 + 0.08 * math.sin(now / TICK_RATE * (6 + hud.combo))
        canvas.text(f"×{hud.combo}", x, y, 21, GOLD, swell=beat + max(hud.combo_left - 90, 0) / 25)
    return plate

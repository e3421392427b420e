"""A boss's name and health, at the top of the page."""

from game.engine.language import tr, tr_name, translatable
from game.rules import Frame
from game.view.cast import Cast
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import width_of
from game.view.hud.objectives import MARGIN
from game.view.palette import BREEZE, DANGER, GOLD, INK, PLATE, RAISED, WHITE

_NARROWEST, _WIDEST = 300, 460
_CORNER = 320  # kept for the goal on the left, and the keys on the right
_ARMOURS = {
    "armoured": (translatable("Armoured"), BREEZE),
    "exposed": (translatable("Hit it now!"), GOLD),
}


def draw_boss_bar(canvas: Canvas, cast: Cast, frame: Frame, left: float) -> list[Rect]:
    """For the first that is still fighting, to the right of `left`. Returns the plates that it drew."""
    boss = next((thing for thing in frame.things if thing.kind == "worm" and cast.boss_of(thing)), None)
    if not boss:
        return []
    width = min(max(canvas.page.width - 2 * _CORNER, _NARROWEST), _WIDEST)
    plate = Rect(max((canvas.page.width - width) / 2, left + 10), MARGIN, width, 56)
    canvas.box(plate, PLATE, 18)
    room, y, ink = plate.width - 32, plate.y + 18, DANGER
    if armour := _ARMOURS.get(boss.marks.partition(" ")[0]):
        words, ink = tr(armour[0]), armour[1]
        chip = min(width_of(words, 15) + 20, room / 2)
        canvas.box(Rect(plate.right - 16 - chip, y - 11, chip, 22), ink, 11)
        canvas.text(words, plate.right - 16 - chip / 2, y, 15, INK, room=chip - 12)
        room -= chip + 8
    canvas.text(tr_name(boss.look), plate.x + 16, y, 18, align=0, room=room)
    bar = Rect(plate.x + 16, plate.y + 34, plate.width - 76, 13)
    share = min(max(boss.health, 0) / cast.full_health(boss.team), 1)
    canvas.box(bar, RAISED, 6)
    canvas.box(bar._replace(width=bar.width * share), WHITE if boss.pose == "hurt" else ink, 6)
    canvas.text(str(boss.health), plate.right - 16, bar.centre[1], 17, align=1)
    return [plate]

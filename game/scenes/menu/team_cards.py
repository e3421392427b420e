"""How the teams of a custom match are shown, in as much room as each has."""

from game.engine.language import tr, tr_name
from game.play.looks import chosen
from game.rules import Team
from game.scenes.menu.custom_match import Seat
from game.ui import skin
from game.ui.widgets import Ui
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed, tint
from game.view.world.portrait import draw_flag, draw_portrait


def draw_team(ui: Ui, team: Team, seat: Seat, card: Rect) -> bool:
    """Returns whether it was chosen."""
    colour, clock, handicaps = tint(team.colour), ui.clock + seat.team, _handicaps(seat)
    focused, is_chosen = ui.card(f"team_{seat.team}", card, mixed(colour, INK, 0.25))
    if card.height > 180:
        size, room, align, (x, y) = 24, card.width - 24, 0.5, (card.centre[0], card.bottom - 40)
        skin.rays(ui.canvas, x, card.y + 82, 80, clock, faded(WHITE, 0.5))
        draw_flag(
            ui.canvas, x - 50, card.y + 132, colour, chosen(team, "flag"), clock, 1.9, pole=56, facing=-1
        )
        draw_portrait(ui.canvas, x, card.y + 134, colour, team.hat_of(0), clock, 2.4)
    else:
        scale, size, align = min((card.height - 11) / 48, 2), 22 if card.height > 75 else 17, 0
        x, y, room = card.x + 20 + 36 * scale, card.centre[1] - 2, card.width - 28 - 36 * scale
        draw_portrait(
            ui.canvas, card.x + 12 + 19 * scale, y + 22 * scale, colour, team.hat_of(0), clock, scale
        )
    ui.canvas.text(tr_name(team.name), x, y - size / 2, size, align=align, outline=2.5, room=room)
    note, ink = (
        handicaps or (tr("Set a handicap") if focused else tr("No handicap")),
        GOLD if handicaps else WHITE,
    )
    ui.canvas.text(note, x, y + size / 2 + 1, 13, ink, align=align, outline=2, room=room)
    return is_chosen


def draw_squad(ui: Ui, team: Team, count: int, rect: Rect) -> None:
    """Its worms, with their names where there is room."""
    canvas, is_named = ui.canvas, rect.height > 140
    columns = min(count, 4) if is_named else count
    rows = -(-count // columns)
    width, height = rect.width / columns, (rect.height - 6) / rows
    scale = min((height - 20 * is_named) / 52, width / 36, 1.5)
    for index, name in enumerate(team.worms[:count]):
        x = rect.x + width * (index % columns + 0.5)
        y = rect.y + height * (index // columns + 0.5) + 25 * scale - 8 * is_named
        draw_portrait(canvas, x, y, tint(team.colour), team.hat_of(index), ui.clock + index * 0.9, scale)
        if is_named:
            canvas.text(tr_name(name), x, y + 11, 12, MUTED, room=width - 2)


def draw_tie(canvas: Canvas, seat: Seat, x: float, y: float, *, roomy: bool) -> None:
    """What a team is to the one above it."""
    if seat.allied or roomy:
        x += 0 if roomy else 92
        canvas.disc(x, y, 15 if roomy else 12, INK)
        canvas.disc(x, y, 12.5 if roomy else 10, GOLD if seat.allied else skin.CORAL)
        canvas.text("&" if seat.allied else tr("vs"), x, y - 1, 15, INK if seat.allied else WHITE, room=26)


def _handicaps(seat: Seat) -> str:
    handicaps = (
        (seat.health != 100, tr("{share}% health", share=seat.health)),
        (seat.clock != 100, tr("{share}% clock", share=seat.clock)),
        (seat.guide, tr("guide")),
    )
    return ", ".join(words for applies, words in handicaps if applies)

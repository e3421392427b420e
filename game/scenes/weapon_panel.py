"""The panel in which a player picks a weapon."""

from game.rules import Scheme
from game.rules.armoury import FUSES, Armoury
from game.scenes.pilot import Pilot
from game.scenes.ui import Ui
from game.view.canvas import Rect
from game.view.hud import weapon_icon
from game.view.lettering import shortened
from game.view.palette import GOLD, MUTED, PANEL, RAISED, WHITE, faded

_CELL = 74
_MOST_COLUMNS = 9


def weapon_panel(ui: Ui, scheme: Scheme, armoury: Armoury, pilot: Pilot) -> bool:
    """Draw it and pass on any choice. Returns whether it stays open."""
    canvas, keys = ui.canvas, list(scheme.weapons)
    columns = min(len(keys), _MOST_COLUMNS)
    grid_height = -(-len(keys) // columns) * _CELL
    width, height = max(columns * _CELL + 36, 440), grid_height + 142
    panel = Rect((canvas.page.width - width) / 2, canvas.page.height - 125 - height, width, height)
    middle = panel.centre[0]
    canvas.box(panel, PANEL, 22)
    described, stays_open = armoury.weapon, True
    for index, key in enumerate(keys):
        row, column = divmod(index, columns)
        cell = Rect(middle + (column - columns / 2) * _CELL, panel.y + 18 + row * _CELL, _CELL, _CELL).grown(
            -4
        )
        focused, chosen = ui.control(cell)
        canvas.box(cell, RAISED, 14)
        if focused:
            described = key
            canvas.box(cell.grown(2), GOLD, 16, line=3)
        alpha = 1 if armoury.has(key) else 0.25
        canvas.sprite(weapon_icon(key), *cell.centre, scale=1.15 if focused else 1, tint=faded(WHITE, alpha))
        if key in armoury.ammo:
            canvas.text(str(armoury.ammo[key]), cell.right - 11, cell.bottom - 12, 15, GOLD, outline=2)
        if chosen and armoury.has(key):
            pilot.weapon, stays_open = key, False
    weapon, top = scheme.weapons[described], panel.y + grid_height + 36
    canvas.text(weapon.name, middle, top, 20)
    canvas.text(shortened(weapon.help, 15, width - 24), middle, top + 25, 15, MUTED)
    fuses = {seconds: f"{seconds} s" for seconds in FUSES}
    fuse = ui.chooser("Fuse", fuses, armoury.fuse, Rect.around(middle, top + 68, 240, 36))
    if fuse != armoury.fuse:
        pilot.fuse = fuse
    return stays_open and not ui.input.take("MOUSE_LEFT")

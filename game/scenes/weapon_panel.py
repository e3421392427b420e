"""The panel in which a player picks a weapon."""

from itertools import groupby

from game.rules import Match, Scheme
from game.rules.armoury import FUSES
from game.scenes import skin
from game.scenes.pilot import Pilot
from game.scenes.ui import Ui
from game.view.canvas import Rect
from game.view.hud import weapon_icon
from game.view.lettering import shortened
from game.view.palette import DANGER, GOLD, MUTED, WHITE, faded

_CELL = 60
_ROWS = 5


def columns_of(scheme: Scheme) -> list[list[str]]:
    """A column for each kind of weapon, and more for a kind that has many."""
    arsenal = scheme.arsenal
    kinds = list(dict.fromkeys(weapon.kind for weapon in arsenal.values()))
    ordered = sorted(arsenal, key=lambda key: kinds.index(arsenal[key].kind))
    groups = [list(keys) for _, keys in groupby(ordered, key=lambda key: arsenal[key].kind)]
    return [keys[start : start + _ROWS] for keys in groups for start in range(0, len(keys), _ROWS)]


def weapon_panel(ui: Ui, match: Match, pilot: Pilot) -> bool:
    """Draw it and pass on any choice. Returns whether it stays open."""
    canvas, scheme, armoury = ui.canvas, match.scheme, match.mode.armoury
    columns = columns_of(scheme)
    size = min(_CELL, (canvas.page.width - 60) / len(columns))
    grid_height = max(map(len, columns)) * size
    width, height = max(len(columns) * size + 36, 600), grid_height + 150
    panel = Rect((canvas.page.width - width) / 2, canvas.page.height - 115 - height, width, height)
    middle = panel.centre[0]
    ui.board(panel)
    described, stays_open = armoury.weapon, True
    for column, keys in enumerate(columns):
        for row, key in enumerate(keys):
            cell = Rect(
                middle + (column - len(columns) / 2) * size, panel.y + 18 + row * size, size, size
            ).grown(-3)
            (focused, chosen), is_barred = ui.control(cell), bool(armoury.hindrance(key, match))
            if is_barred:
                skin.well(canvas, cell, 12)
            else:
                skin.slab(canvas, cell, skin.BLUE if key == armoury.weapon else skin.SLATE)
            if focused:
                described = key
                ui.ring(cell)
            icon, scale = (
                weapon_icon(scheme.weapons[key].look or key),
                size / _CELL * (1.1 if focused else 0.95),
            )
            canvas.sprite(icon, *cell.centre, scale=scale, tint=faded(WHITE, 0.22 if is_barred else 1))
            if armoury.ammo.get(key):
                canvas.text(
                    str(armoury.ammo[key]),
                    cell.right - 9,
                    cell.bottom - 10,
                    14,
                    MUTED if is_barred else GOLD,
                    outline=2,
                )
            if chosen and not is_barred:
                pilot.weapon, stays_open = key, False
    weapon, top, hindrance = (
        scheme.weapons[described],
        panel.y + grid_height + 36,
        armoury.hindrance(described, match),
    )
    canvas.text(
        f"{weapon.name}: {hindrance.lower()}" if hindrance else weapon.name,
        middle,
        top,
        20,
        DANGER if hindrance else WHITE,
    )
    canvas.text(shortened(weapon.help, 15, width - 24), middle, top + 25, 15, MUTED)
    fuse = ui.chooser(
        "Fuse", {n: str(n) for n in FUSES}, armoury.fuse, Rect.around(middle, top + 68, 300, 36)
    )
    if fuse != armoury.fuse:
        pilot.fuse = fuse
    return stays_open and not ui.input.take_click()

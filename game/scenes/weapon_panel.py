"""The panel in which a player picks a weapon."""

from itertools import groupby

from game.rules import Match
from game.rules.armoury import FUSES
from game.rules.tables.weapons import Girder, Surrender, Weapon
from game.scenes import dials, skin
from game.scenes.pilot import Pilot
from game.scenes.ui import Ui
from game.view.canvas import Rect
from game.view.hud import weapon_icon
from game.view.lettering import shortened
from game.view.palette import DANGER, GOLD, MUTED, WHITE, faded

_CELL = 60
_ROWS = 5


def _on_offer(match: Match) -> dict[str, Weapon]:
    """Where there are no turns, there is none to pass."""
    arsenal = match.scheme.arsenal
    return {key: weapon for key, weapon in arsenal.items() if match.has_turns or not weapon.is_pass}


def has_choice(match: Match) -> bool:
    return any(not match.mode.armoury.hindrance(key, match) for key in _on_offer(match))


def columns_of(match: Match) -> list[list[str]]:
    """A column for each kind of weapon, and more for a kind that has many."""
    arsenal = _on_offer(match)
    kinds = list(dict.fromkeys(weapon.kind for weapon in arsenal.values()))
    ordered = sorted(arsenal, key=lambda key: kinds.index(arsenal[key].kind))
    groups = [list(keys) for _, keys in groupby(ordered, key=lambda key: arsenal[key].kind)]
    return [keys[start : start + _ROWS] for keys in groups for start in range(0, len(keys), _ROWS)]


def weapon_beside(held: str, step: int, match: Match) -> str:
    """The next or the last that can be used. Surrender is only in the panel, where it is not stumbled on."""
    stock = [
        key
        for key, weapon in _on_offer(match).items()
        if key == held or not (weapon.has(Surrender) or match.mode.armoury.hindrance(key, match))
    ]
    if held not in stock:  # its hands are empty
        return next(iter(stock), held)
    return stock[(stock.index(held) + step) % len(stock)]


def weapon_panel(ui: Ui, match: Match, pilot: Pilot) -> bool:
    """Draw it and pass on any choice. Returns whether it stays open."""
    canvas, scheme, armoury = ui.canvas, match.scheme, match.mode.armoury
    columns, held = columns_of(match), scheme.weapons[armoury.weapon]
    size = min(_CELL, (canvas.page.width - 60) / len(columns))
    grid_height = max(map(len, columns)) * size
    width, height = max(len(columns) * size + 36, 600), grid_height + (150 if held.has_setting else 104)
    # Its top keeps its place, so that each weapon is always in the same one.
    panel = Rect((canvas.page.width - width) / 2, canvas.page.height - 265 - grid_height, width, height)
    middle = panel.centre[0]
    left = middle - len(columns) * size / 2
    ui.board(panel)
    described, stays_open = armoury.weapon, True
    for column, keys in enumerate(columns):
        for row, key in enumerate(keys):
            cell = Rect(left + column * size, panel.y + 18 + row * size, size, size).grown(-3)
            focused, chosen = _draw_cell(ui, match, key, cell)
            if focused:
                described = key
            if chosen:
                pilot.weapon, stays_open = key, False
    weapon, hindrance = scheme.weapons[described], armoury.hindrance(described, match)
    title = f"{weapon.name}: {hindrance.lower()}" if hindrance else weapon.name
    top = panel.y + grid_height + 36
    canvas.text(title, middle, top, 20, DANGER if hindrance else WHITE)
    canvas.text(shortened(weapon.help, 15, width - 24), middle, top + 25, 15, MUTED)
    if held.has_setting:
        label = f"{held.name} {'angle' if held.has(Girder) else 'fuse'}"
        place = Rect.around(middle, top + 68, 380, 36)
        fuse = dials.chooser(ui, label, {n: str(n) for n in FUSES}, armoury.fuse, place)
        if fuse != armoury.fuse:
            pilot.fuse = fuse
    return stays_open and not ui.input.take_click()


def _draw_cell(ui: Ui, match: Match, key: str, cell: Rect) -> tuple[bool, bool]:
    """Returns whether it has the focus, and whether it was chosen and may be."""
    canvas, armoury = ui.canvas, match.mode.armoury
    (focused, chosen), is_barred = ui.control(cell), bool(armoury.hindrance(key, match))
    if is_barred:
        skin.well(canvas, cell, 12)
    else:
        skin.slab(canvas, cell, skin.BLUE if key == armoury.weapon else skin.SLATE)
    if focused:
        ui.ring(cell)
    icon = weapon_icon(match.scheme.weapons[key].look or key)
    scale = cell.grown(3).width / _CELL * (1.1 if focused else 0.95)
    canvas.sprite(icon, *cell.centre, scale=scale, tint=faded(WHITE, 0.22 if is_barred else 1))
    ammo, corner = armoury.ammo.get(key), (cell.right - 10, cell.bottom - 11)
    if is_barred and ammo != 0:
        canvas.sprite("ui/lock", *corner, scale=0.55, tint=MUTED)
    elif ammo:
        canvas.text(str(ammo), *corner, 14, GOLD, outline=2)
    return focused, chosen and not is_barred

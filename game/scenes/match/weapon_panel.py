"""The panel in which a player picks a weapon."""

from itertools import groupby

from game.engine.language import tr
from game.input.pilot import Pilot
from game.play.session import Session, WeaponOnOffer
from game.rules.command import FUSES
from game.rules.tables.weapons import Girder, Surrender
from game.ui import skin, value_widgets
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.hud.hud_view import weapon_icon
from game.view.palette import DANGER, GOLD, MUTED, WHITE, faded

_CELL = 60
_ROWS = 5


def has_choice(session: Session) -> bool:
    return any(not offer.hindrance for offer in session.weapons_on_offer().values())


def columns_of(session: Session) -> list[list[str]]:
    """A column for each kind of weapon, and more for a kind that has many."""
    arsenal = {key: offer.weapon for key, offer in session.weapons_on_offer().items()}
    kinds = list(dict.fromkeys(weapon.kind for weapon in arsenal.values()))
    ordered = sorted(arsenal, key=lambda key: kinds.index(arsenal[key].kind))
    groups = [list(keys) for _, keys in groupby(ordered, key=lambda key: arsenal[key].kind)]
    return [keys[start : start + _ROWS] for keys in groups for start in range(0, len(keys), _ROWS)]


def weapon_beside(held: str, step: int, session: Session) -> str:
    """The next or the last that can be used. Surrender is only in the panel, where it is not stumbled on."""
    stock = [
        key
        for key, offer in session.weapons_on_offer().items()
        if key == held or not (offer.weapon.has(Surrender) or offer.hindrance)
    ]
    if held not in stock:  # its hands are empty
        return next(iter(stock), held)
    return stock[(stock.index(held) + step) % len(stock)]


def weapon_panel(ui: Ui, session: Session, pilot: Pilot) -> bool:
    """Draw it and pass on any choice. Returns whether it stays open."""
    canvas, hud, offers = ui.canvas, session.frame.hud, session.weapons_on_offer()
    columns = columns_of(session)
    size = min(_CELL, (canvas.page.width - 60) / len(columns))
    grid_height = max(map(len, columns)) * size
    width, height = max(len(columns) * size + 36, 600), grid_height + (150 if hud.fuse else 104)
    # Its top keeps its place, so that each weapon is always in the same one.
    panel = Rect((canvas.page.width - width) / 2, canvas.page.height - 265 - grid_height, width, height)
    middle = panel.centre[0]
    left = middle - len(columns) * size / 2
    ui.board(panel)
    described, stays_open = hud.weapon or columns[0][0], True
    for column, keys in enumerate(columns):
        for row, key in enumerate(keys):
            cell = Rect(left + column * size, panel.y + 18 + row * size, size, size).grown(-3)
            focused, chosen = _draw_cell(ui, key, offers[key], cell, is_held=key == hud.weapon)
            if focused:
                described = key
            if chosen:
                pilot.weapon, stays_open = key, False
    weapon, _, hindrance = offers[described]
    title, top = tr(weapon.name), panel.y + grid_height + 36
    if hindrance:
        title = f"{title}  ·  {hindrance.words(round=weapon.delay + 1)}"
    canvas.text(title, middle, top, 20, DANGER if hindrance else WHITE, room=width - 24)
    canvas.text(tr(weapon.help), middle, top + 25, 15, MUTED, room=width - 24)
    if hud.fuse:
        held, place = offers[hud.weapon].weapon, Rect.around(middle, top + 68, 380, 36)
        name = tr(held.name)
        label = tr("{weapon} angle", weapon=name) if held.has(Girder) else tr("{weapon} fuse", weapon=name)
        fuse = value_widgets.chooser(ui, "fuse", label, {n: str(n) for n in FUSES}, hud.fuse, place)
        if fuse != hud.fuse:
            pilot.fuse = fuse
    return stays_open and not ui.input.take_click()


def _draw_cell(ui: Ui, key: str, offer: WeaponOnOffer, cell: Rect, *, is_held: bool) -> tuple[bool, bool]:
    """Returns whether it has the focus, and whether it was chosen and may be."""
    canvas, (focused, chosen), is_barred = ui.canvas, ui.control(f"weapon_{key}", cell), bool(offer.hindrance)
    if is_barred:
        skin.well(canvas, cell, 12)
    else:
        skin.slab(canvas, cell, skin.BLUE if is_held else skin.SLATE)
    if focused:
        ui.ring(cell)
    icon = weapon_icon(offer.weapon.look or key)
    scale = cell.grown(3).width / _CELL * (1.1 if focused else 0.95)
    canvas.sprite(icon, *cell.centre, scale=scale, tint=faded(WHITE, 0.22 if is_barred else 1))
    ammo, corner = offer.ammo, (cell.right - 10, cell.bottom - 11)
    if is_barred and ammo != 0:
        canvas.sprite("ui/lock", *corner, scale=0.55, tint=MUTED)
    elif ammo:
        canvas.text(str(ammo), *corner, 14, GOLD, outline=2)
    return focused, chosen and not is_barred

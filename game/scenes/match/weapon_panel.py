"""The panel in which a player picks a weapon. It keeps to the side of the page that the worm is not on."""

import math

from game.engine.language import tr
from game.input.bindings import KIND_ACTIONS, caption
from game.input.pilot import Pilot
from game.play.session import Session, WeaponOnOffer
from game.rules.command import FUSES
from game.scenes.match.weapon_facts import facts_of
from game.scenes.match.weapon_stock import rows_of
from game.ui import skin, value_widgets
from game.ui.widgets import Ui
from game.view.camera import Camera
from game.view.gl.canvas import Rect
from game.view.gl.lettering import wrapped
from game.view.hud.hud_view import weapon_icon
from game.view.palette import BREEZE, DANGER, GOLD, MUTED, RAISED, WHITE, Tint, faded

_CELL = 60  # as an icon is drawn
_NARROWEST, _WIDEST, _MARGIN, _PADDING = 340, 540, 8, 14
_HOTKEY = 40  # the room for one, left of its row
_DESCRIPTION, _SETTING = 122, 36  # heights
_HARDEST, _FARTHEST = 100, 1000  # what fills a bar


class WeaponPanel:
    def __init__(self, ui: Ui, session: Session, pilot: Pilot, camera: Camera) -> None:
        self._ui, self._session, self._pilot, self._camera = ui, session, pilot, camera
        self.is_on_the_left: bool | None = None  # None until it is next drawn
        self.rect = Rect(0, 0, 0, 0)

    def draw(self) -> bool:
        """Draw it and pass on any choice. Returns whether it stays open."""
        ui, hud, offers = self._ui, self._session.frame.hud, self._session.weapons_on_offer()
        rows, page = rows_of(self._session), ui.canvas.page
        # There is always room for both settings, so that each weapon is always in the same place.
        spare = page.height - 2 * (_MARGIN + _PADDING) - _DESCRIPTION - 2 * _SETTING
        longest, beside = max(len(keys) for _, keys in rows), 2 * _PADDING + _HOTKEY
        whole = min(max(longest * min(spare / len(rows), _CELL - 8) + beside, _NARROWEST), _WIDEST)
        across = (whole - beside) / longest
        width, height = min(across, _CELL), min(spare / len(rows), across, _CELL)
        below = _DESCRIPTION + _SETTING * (bool(hud.fuse) + bool(hud.bounce))
        panel = self.rect = Rect(self._left(whole), _MARGIN, whole, len(rows) * height + below + 2 * _PADDING)
        ui.board(panel)
        inside = panel.grown(-_PADDING)
        described, stays_open = hud.weapon or rows[0][1][0], True
        for row, (kind, keys) in enumerate(rows):
            top = inside.y + row * height
            if not row or rows[row - 1][0] != kind:
                self._hotkey(kind, inside.x, top + height / 2)
            for column, key in enumerate(keys):
                cell = Rect(inside.x + _HOTKEY + column * width, top, width, height).grown(-2)
                offer = offers[key]._replace(ammo=None) if hud.task == "draft" else offers[key]
                focused, chosen = _draw_cell(ui, key, offer, cell, is_held=key == hud.weapon)
                described = key if focused else described
                if chosen:
                    self._pilot.weapon, stays_open = key, False
                    self._pilot.trigger = int(hud.task == "draft")  # which keeps the pick
        top = inside.y + len(rows) * height
        self._describe(offers[described], Rect(inside.x, top, inside.width, _DESCRIPTION))
        if hud.weapon:
            self._settings(offers[hud.weapon], Rect(inside.x, top + _DESCRIPTION, inside.width, _SETTING - 4))
        return stays_open and not ui.input.take_click()

    def _left(self, width: float) -> float:
        page, worm = self._ui.canvas.page, self._session.frame.worm_in_play
        x = self._camera.to_page(worm.x, worm.y)[0] if worm else 0
        # It would rather be on the right, and changes sides only when the worm is about to go behind it.
        if x > page.width - width - 70:
            self.is_on_the_left = True
        elif x < width + 70 or self.is_on_the_left is None:
            self.is_on_the_left = False
        return _MARGIN if self.is_on_the_left else page.width - _MARGIN - width

    def _hotkey(self, kind: int, x: float, y: float) -> None:
        ui = self._ui
        if (
            kind < len(KIND_ACTIONS)
            and not ui.input.uses_pad
            and (keys := ui.input.keys.unshared(KIND_ACTIONS[kind]))
        ):
            sign = {"COMMA": ",", "PERIOD": "."}.get(keys[0]) or caption(keys)
            ui.canvas.text(sign, x + _HOTKEY / 2 - 4, y, 18, MUTED, room=_HOTKEY - 6)

    def _describe(self, offer: WeaponOnOffer, area: Rect) -> None:
        canvas, (weapon, _, hindrance), middle = self._ui.canvas, offer, area.centre[0]
        title = tr(weapon.name)
        if hindrance:
            title = f"{title}  ·  {hindrance.words(round=weapon.delay + 1)}"
        canvas.text(title, middle, area.y + 18, 19, DANGER if hindrance else WHITE, room=area.width)
        lines = wrapped(tr(weapon.help), 14, area.width)
        for index, line in enumerate([*lines[:1], " ".join(lines[1:])]):
            canvas.text(line, middle, area.y + 41 + 17 * index, 14, MUTED, room=area.width)
        damage, hits, reach = facts_of(weapon, self._session.setup.scheme)
        if damage:
            figure = f"{hits} × {damage}" if hits > 1 else str(damage)
            self._bar(tr("Damage"), figure, damage * math.sqrt(hits) / _HARDEST, GOLD, area, area.y + 83)
        if reach:
            figure = str(reach) if reach < self._camera.map_size[0] else tr("all")
            self._bar(tr("Reach"), figure, math.sqrt(reach / _FARTHEST), BREEZE, area, area.y + 104)

    def _bar(self, name: str, figure: str, share: float, colour: Tint, area: Rect, y: float) -> None:
        canvas, track = self._ui.canvas, Rect(area.x + 78, y - 5, area.width - 150, 10)
        canvas.text(name, area.x + 4, y, 14, MUTED, align=0, room=70)
        canvas.box(track, RAISED, 5)
        canvas.box(track._replace(width=max(track.width * min(share, 1), 10)), colour, 5)
        canvas.text(figure, area.right - 4, y, 15, colour, align=1, room=64)

    def _settings(self, held: WeaponOnOffer, place: Rect) -> None:
        ui, hud = self._ui, self._session.frame.hud
        if hud.fuse:
            label = tr("Angle") if held.weapon.has_angle else tr("Fuse")
            fuse = value_widgets.chooser(ui, "fuse", label, {n: str(n) for n in FUSES}, hud.fuse, place)
            if fuse != hud.fuse:
                self._pilot.fuse = fuse
            place = place._replace(y=place.y + _SETTING)
        if hud.bounce:
            choices = {"low": tr("Low"), "high": tr("High")}
            if (
                bounce := value_widgets.chooser(ui, "bounce", tr("Bounce"), choices, hud.bounce, place)
            ) != hud.bounce:
                self._pilot.high_bounce = bounce == "high"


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
    scale = (min(cell.width, cell.height) + 6) / _CELL * (1.1 if focused else 0.95)
    canvas.sprite(icon, *cell.centre, scale=scale, tint=faded(WHITE, 0.22 if is_barred else 1))
    ammo, corner = offer.ammo, (cell.right - 9, cell.bottom - 10)
    if is_barred and ammo != 0:
        canvas.sprite("ui/lock", *corner, scale=0.55, tint=MUTED)
    elif ammo:
        canvas.text(str(ammo), *corner, 14, GOLD, outline=2)
    return focused, chosen and not is_barred

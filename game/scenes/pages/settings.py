"""The settings page. Every change applies at once, and is kept."""

from collections.abc import Iterator

from msgspec import structs

from game.scenes import dials, skin
from game.scenes.bindings import GROUPS
from game.scenes.modal import Modal
from game.scenes.pages.key_table import KeyTable
from game.scenes.scene import App
from game.scenes.settings import SCALES
from game.view.canvas import Rect
from game.view.palette import DANGER, INK

_TABS = ("General", *(f"{group.removesuffix('s')} keys" for group in GROUPS))
_RATES = (30, 60, 75, 90, 120, 144, 165, 240)
_ROW = 44
_WELCOME = "Changes apply at once, and are kept for next time."
# The settings of the first tab, from the top, and what each is for.
_GENERAL = {
    "volume": "How loud the bangs, barks and voices are.",
    "music": "How loud the tunes are, here and in a match.",
    "full_screen": "Fill the whole screen, or play in a window.",
    "vsync": "Wait for the display, so that the picture never tears.",
    "frame_rate": "Fewer frames spare a battery. The game plays at the same speed.",
    "scale": "The size of menus and labels. They never outgrow the window.",
    "shake": "Whether blasts shake the view.",
    "flashes": "Whether blasts and hits flash. Turn it off if flashing troubles you.",
}


class SettingsPage:
    def __init__(self, app: App) -> None:
        self._app, self._defaults, self._modal = app, app.store.default, Modal(app)
        self._keys = KeyTable(app, self._modal)
        self._tab = 0

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel, groups = ui.panel(960, 560, "Settings"), [None, *GROUPS]
        bar = Rect(panel.x + 23, panel.y + 56, 914, 44)
        group, self._tab = groups[self._tab], ui.tabs(_TABS, self._tab, bar)
        for index, other in enumerate(groups):
            if other and self._keys.has_clash(other):
                x = bar.x + bar.width / len(groups) * (index + 1) - 12
                ui.canvas.disc(x, bar.y + 6, 9, INK)
                ui.canvas.disc(x, bar.y + 6, 7, DANGER)
        body, foot = Rect(panel.x + 26, panel.y + 112, 908, 364), panel.bottom - 74
        if group:
            self._keys.draw(group, body, Rect(panel.x + 200, foot, 530, 48))
        else:
            self._general(body)
        stays = not ui.button("Back", Rect(body.x, foot, 160, 48))
        if ui.button("Restore these", Rect(body.right - 190, foot, 190, 48), 17, colour=skin.SLATE):
            if group:
                self._keys.restore(group, self._defaults)
            else:
                self._set(**{field: getattr(self._defaults, field) for field in _GENERAL})
        return stays

    def _set(self, **fields: object) -> None:
        """Only what differs is stored, so that --fps is not."""
        if changed := {key: new for key, new in fields.items() if new != getattr(self._app.settings, key)}:
            self._app.change_settings(lambda settings: structs.replace(settings, **changed))

    def _general(self, body: Rect) -> None:
        ui, now = self._app.ui, self._app.settings
        rows = self._rows(body)
        rates = {rate: f"{rate} a second" for rate in sorted({*_RATES, now.frame_rate} - {0})} | {0: "No cap"}
        scales = {scale: f"{scale}%" for scale in sorted({*SCALES, now.scale})}
        self._set(
            volume=dials.percent(ui, "Effects", now.volume, next(rows)),
            music=dials.percent(ui, "Music", now.music, next(rows)),
            full_screen=dials.switch(ui, "Full screen", now.full_screen, next(rows)),
            vsync=dials.switch(ui, "Vsync", now.vsync, next(rows)),
            frame_rate=dials.chooser(ui, "Frames", rates, now.frame_rate, next(rows)),
            scale=dials.chooser(ui, "Interface size", scales, now.scale, next(rows)),
            shake=dials.switch(ui, "Shake", now.shake, next(rows)),
            flashes=dials.switch(ui, "Flashes", now.flashes, next(rows)),
        )
        if self._app.settings.volume != now.volume:
            self._app.speaker.volume = self._app.settings.volume / 100
            ui.sound("select")  # so that the new level is heard
        self._explain(Rect(body.right - 270, body.y, 270, len(_GENERAL) * _ROW + 11))

    def _rows(self, body: Rect) -> Iterator[Rect]:
        """In three blocks, each beside its icon."""
        canvas, y = self._app.canvas, body.y
        for icon, count in (("ui/speaker", 2), ("ui/screen", 4), ("ui/paw", 2)):
            badge = Rect(body.x, y, 56, count * _ROW - 5)
            skin.slab(canvas, badge, skin.SLATE)
            canvas.sprite(icon, badge.centre[0], badge.centre[1] - 2, scale=1.25)
            yield from (Rect(body.x + 64, y + row * _ROW, 560, _ROW - 5) for row in range(count))
            y += count * _ROW + 8

    def _explain(self, rect: Rect) -> None:
        """A Siva tells what the row in focus is for."""
        ui, row = self._app.ui, self._app.ui.focus - len(_TABS)
        skin.well(ui.canvas, rect)
        words = dict(enumerate(_GENERAL.values())).get(row, _WELCOME)
        skin.bubble(ui.canvas, words, rect.centre[0], rect.y + 176, 240)
        ui.canvas.box(Rect.around(rect.centre[0], rect.bottom - 26, 150, 16), skin.SLATE, 8)
        ui.canvas.sprite(
            "shiba/portrait", rect.centre[0], rect.bottom - 26, age=ui.clock, scale=1.3, facing=-1
        )

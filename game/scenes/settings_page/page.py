"""The settings page. Every change applies at once, and is kept."""

from collections.abc import Iterator

from msgspec import structs

from game.engine.language import best_of, languages, own_name, tr, translatable
from game.input.bindings import GROUPS
from game.scenes.screen import App
from game.scenes.settings import SCALES
from game.scenes.settings_page.key_table import KeyTable
from game.ui import skin, value_widgets
from game.ui.modal import Modal
from game.view.gl.canvas import Rect
from game.view.palette import DANGER, INK

_TABS = {
    "general": translatable("General"),
    "moving_keys": translatable("Moving keys"),
    "weapon_keys": translatable("Weapon keys"),
    "hotkeys": translatable("Hotkeys"),
    "match_keys": translatable("Match keys"),
    "replay_keys": translatable("Replay keys"),
    "clip_keys": translatable("Clip keys"),
}
_RATES = (30, 60, 75, 90, 120, 144, 165, 240)
_ROW = 39
_WELCOME = translatable("Changes apply at once, and are kept for next time.")
# The settings of the first tab, from the top, and what each is for.
_GENERAL = {
    "volume": translatable("How loud the bangs, barks and voices are."),
    "music": translatable("How loud the tunes are, here and in a match."),
    "full_screen": translatable("Fill the whole screen, or play in a window."),
    "vsync": translatable("Wait for the display, so that the picture never tears."),
    "frame_rate": translatable("Fewer frames spare a battery. The game plays at the same speed."),
    "scale": translatable("The size of menus and labels. They never outgrow the window."),
    "shake": translatable("Whether blasts shake the view."),
    "flashes": translatable("Whether blasts and hits flash. Turn it off if flashing troubles you."),
    "language": translatable("The words on this computer. Online, each player reads their own."),
}


class SettingsPage:
    def __init__(self, app: App) -> None:
        self._app, self._defaults, self._modal = app, app.store.default, Modal(app.ui)
        self._keys = KeyTable(app, self._modal)
        self._tab = 0
        self._languages = {code: own_name(code) for code in languages()}

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel, groups = ui.panel(960, 560, tr("Settings")), [None, *GROUPS]
        bar = Rect(panel.x + 23, panel.y + 56, 914, 44)
        group, self._tab = (
            groups[self._tab],
            ui.tabs({id: tr(name) for id, name in _TABS.items()}, self._tab, bar),
        )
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
        stays = not ui.button("back", tr("Back"), Rect(body.x, foot, 160, 48))
        if ui.button(
            "restore_these", tr("Restore these"), Rect(body.right - 190, foot, 190, 48), 17, colour=skin.SLATE
        ):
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
        rates = {
            rate: tr("{rate} a second", rate=rate) for rate in sorted({*_RATES, now.frame_rate} - {0})
        } | {0: tr("No cap")}
        scales = {scale: f"{scale}%" for scale in sorted({*SCALES, now.scale})}
        spoken = now.language and best_of([now.language])
        tongues = {"": tr("The system's")} | self._languages
        if spoken not in tongues:
            tongues[spoken] = spoken
        self._set(
            volume=value_widgets.percent(ui, "volume", tr("Effects"), now.volume, next(rows)),
            music=value_widgets.percent(ui, "music", tr("Music"), now.music, next(rows)),
            full_screen=value_widgets.switch(
                ui, "full_screen", tr("Full screen"), now.full_screen, next(rows)
            ),
            vsync=value_widgets.switch(ui, "vsync", tr("Vsync"), now.vsync, next(rows)),
            frame_rate=value_widgets.chooser(
                ui, "frame_rate", tr("Frames"), rates, now.frame_rate, next(rows)
            ),
            scale=value_widgets.chooser(ui, "scale", tr("Interface size"), scales, now.scale, next(rows)),
            shake=value_widgets.switch(ui, "shake", tr("Shake"), now.shake, next(rows)),
            flashes=value_widgets.switch(ui, "flashes", tr("Flashes"), now.flashes, next(rows)),
        )
        chosen = value_widgets.chooser(ui, "language", tr("Language"), tongues, spoken, next(rows))
        if chosen != spoken:
            self._set(language=chosen)
        if self._app.settings.volume != now.volume:
            self._app.speaker.volume = self._app.settings.volume / 100
            ui.sound("select")  # so that the new level is heard
        self._explain(Rect(body.right - 270, body.y, 270, len(_GENERAL) * _ROW + 11))

    def _rows(self, body: Rect) -> Iterator[Rect]:
        """In three blocks, each beside its icon."""
        canvas, y = self._app.canvas, body.y
        for icon, count in (("ui/speaker", 2), ("ui/screen", 4), ("ui/paw", 3)):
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
        skin.bubble(ui.canvas, tr(words), rect.centre[0], rect.y + 176, 240)
        ui.canvas.box(Rect.around(rect.centre[0], rect.bottom - 26, 150, 16), skin.SLATE, 8)
        ui.canvas.sprite(
            "shiba/portrait", rect.centre[0], rect.bottom - 26, age=ui.clock, scale=1.3, facing=-1
        )

"""The page that lists the installed packs."""

from functools import partial

from game.engine.language import tr, trn
from game.play.packs import library
from game.play.packs.library import Pack
from game.scenes.screen import App
from game.storage import assets
from game.storage.names import printable
from game.ui import skin
from game.ui.modal import Modal
from game.ui.pager import Pager
from game.ui.widgets import Choice
from game.view.gl.canvas import Rect
from game.view.gl.sprites import first_known
from game.view.palette import DANGER, GOLD, MUTED

_ROWS, _ROW_HEIGHT = 4, 94


def _counts(things: dict[str, list[str]]) -> str:
    count = {kind: len(names) for kind, names in things.items()}.get
    words = {
        "missions": trn("{count} mission", "{count} missions", count("missions", 0)),
        "maps": trn("{count} map", "{count} maps", count("maps", 0)),
        "schemes": trn("{count} scheme", "{count} schemes", count("schemes", 0)),
        "themes": trn("{count} theme", "{count} themes", count("themes", 0)),
        "hats": trn("{count} hat", "{count} hats", count("hats", 0)),
    }
    return "  ·  ".join(text for kind, text in words.items() if kind in things)


class PacksPage:
    def __init__(self, app: App) -> None:
        self._app, self._pager, self._modal = app, Pager(app.ui, _ROWS), Modal(app.ui)
        self._packs: list[tuple[Pack, dict[str, list[str]]]] = []
        self._listed_in = -1  # the assets' generation

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        if self._listed_in != assets.generation():
            self._packs, self._listed_in = (
                [(pack, pack.things()) for pack in library.packs()],
                assets.generation(),
            )
        panel = ui.panel(960, 560, tr("Packs"))
        stays = not ui.button("back", tr("Back"), Rect(panel.x + 26, panel.bottom - 76, 200, 50))
        example = Rect(panel.x + 238, panel.bottom - 76, 280, 50)
        if ui.button("example", tr("Add the example"), example, icon="ui/plus", colour=skin.BLUE):
            ui.attempt(lambda: library.install(assets.shipped("packs") / "example"))
        self._pager.draw(Rect(panel.right - 276, panel.bottom - 73, 250, 44))
        shown = self._pager.turn(self._packs)
        for index, (pack, things) in enumerate(shown):
            self._row(
                pack, things, Rect(panel.x + 26, panel.y + 60 + index * _ROW_HEIGHT, 908, _ROW_HEIGHT - 6)
            )
        x, y = panel.centre
        advice = tr("Drop a pack's zip or folder on this window to add it.")
        if shown:
            ui.canvas.text(advice, x, panel.bottom - 102, 16, MUTED, room=900)
        else:
            skin.bubble(ui.canvas, advice, x, y - 70, 300)
            ui.canvas.sprite("shiba/portrait", x, y + 70, age=ui.clock, scale=1.1)
        return stays

    def _row(self, pack: Pack, things: dict[str, list[str]], row: Rect) -> None:
        ui, canvas, manifest, left = self._app.ui, self._app.canvas, pack.manifest, row.x + 92
        skin.well(canvas, row)
        icon = first_known(*(f"icon/{name}" for name in things.get("sprites", ())), "mode/lucky_dip")
        canvas.sprite(icon, row.x + 46, row.centre[1], scale=1.4)
        title = (
            tr("{name}, by {author}", name=manifest.name, author=manifest.author)
            if manifest.author
            else manifest.name
        )
        canvas.text(printable(title), left, row.y + 22, 19, align=0, room=670)
        about = printable(" ".join((pack.fault or manifest.about).split()))
        canvas.text(about, left, row.y + 47, 14, DANGER if pack.fault else MUTED, align=0, room=670)
        canvas.text(_counts(things), left, row.y + 68, 14, GOLD, align=0, room=670)
        if ui.button(
            f"remove_{pack.id}",
            tr("Remove"),
            Rect(row.right - 130, row.y + 21, 116, 46),
            16,
            colour=skin.SLATE,
        ):
            answers = [
                Choice("keep_it", tr("Keep it")),
                Choice("remove_it", tr("Remove"), partial(self._remove, pack)),
            ]
            self._modal.ask(tr("Remove {name}?", name=manifest.name), answers)

    def _remove(self, pack: Pack) -> None:
        self._app.ui.notify(tr("Its files are now in {path}", path=library.remove(pack)))

"""The squad as it stands, and what a mission has done to it."""

from collections.abc import Iterator, Mapping
from functools import cache

from game.engine.language import tr, tr_name, trn
from game.play.missions.progress import Progress
from game.play.missions.squad import RANKS, CampaignSquad
from game.play.missions.story import story
from game.rules import Team, load_scheme
from game.ui import skin
from game.ui.widgets import Ui
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph
from game.view.hud.hud_view import weapon_icon
from game.view.palette import GOLD, GOOD, MUTED, WHITE, Tint, tint
from game.view.world.portrait import draw_portrait

_LEAST_SHOWN = 4
_ICON = 56


@cache
def _weapon_names() -> dict[str, str]:
    return {key: weapon.name for key, weapon in load_scheme().weapons.items()}


def _weapon_name(key: str) -> str:
    return tr(_weapon_names().get(key, key))


def draw_weapons(ui: Ui, weapons: Mapping[str, object], place: Rect) -> None:
    """In rows, and smaller if that is what it takes. One alone has its name beside it."""
    size = min(_ICON, int(place.height))
    while (place.width // size) * (place.height // size) < len(weapons):
        size -= 1
    for index, (key, count) in enumerate(weapons.items()):
        row, column = divmod(index, int(place.width // size))
        cell = Rect(place.x + column * size, place.y + row * size, size - 3, size - 3)
        ui.canvas.box(cell, skin.CREAM, 9)
        ui.canvas.fitted(weapon_icon(key), cell.grown(-3))
        ui.canvas.text(str(count), cell.right - 7, cell.bottom - 8, 15, outline=2.5)
        if len(weapons) == 1:
            room = place.width - size - 6
            ui.canvas.text(_weapon_name(key), cell.right + 9, cell.centre[1], 16, align=0, room=room)
        elif cell.contains(*ui.input.pointer):
            ui.tooltip(_weapon_name(key), cell.centre[0], cell.y - 18)


def _draw_stripes(canvas: Canvas, stripes: int, x: float, y: float) -> None:
    for stripe in range(stripes):
        for side in (-1, 1):
            canvas.line(x, y - 7 * stripe - 5, x + 9 * side, y - 7 * stripe, 3.5, GOLD)


class SquadPage:
    def __init__(self, ui: Ui, progress: Progress, hero: Team) -> None:
        """`hero` has the squad's names."""
        self._ui, self._squad, self._hero = ui, progress.squad, hero
        self._has_pet = story().pet.joins in progress.won

    def draw(self) -> bool:
        """Returns whether it stays."""
        ui, canvas, squad = self._ui, self._ui.canvas, self._squad
        panel = ui.panel(940, 570, tr_name(self._hero.name))
        left, width = panel.x + 28, panel.width - 56
        self._members(Rect(left, panel.y + 62, width, 190))
        rule = tr(
            "Each stripe adds health to all who go into a fight. A recruit takes the place of the fallen."
        )
        canvas.text(rule, panel.centre[0], panel.y + 270, 15, MUTED, room=width)
        kit = Rect(left, panel.y + 292, 520, 190)
        fallen = Rect(kit.right + 12, kit.y, width - kit.width - 12, kit.height)
        for place, title in ((kit, tr("Found weapons")), (fallen, tr("Fondly remembered"))):
            skin.well(canvas, place)
            canvas.text(title, place.x + 14, place.y + 20, 17, GOLD, align=0, room=place.width - 28)
        draw_weapons(ui, squad.weapons, Rect(kit.x + 14, kit.y + 42, kit.width - 24, kit.height - 50))
        if not squad.weapons:
            canvas.text(tr("None yet."), kit.x + 14, kit.y + 52, 15, MUTED, align=0)
        names = ", ".join(tr_name(worm.name) for worm in reversed(squad.fallen)) or tr("Nobody, so far.")
        lines, size = paragraph(names, 15, fallen.width - 28, 6)
        for index, line in enumerate(lines):
            canvas.text(line, fallen.x + 14, fallen.y + 52 + 22 * index, size, MUTED, align=0)
        return not ui.button("back", tr("Back"), Rect.around(panel.centre[0], panel.bottom - 50, 200, 48))

    def _members(self, place: Rect) -> None:
        ui, canvas, hero = self._ui, self._ui.canvas, self._hero
        names = hero.worms[: max(len(self._squad.members), _LEAST_SHOWN)]
        step = (place.width + 8) / (len(names) + self._has_pet)
        tiles = (Rect(place.x + step * n, place.y, step - 8, place.height) for n in range(len(names) + 1))
        for (index, name), tile in zip(enumerate(names), tiles, strict=False):
            member, colour, clock = self._squad.member(index), tint(hero.colour), ui.clock + index * 0.7
            self._tile(tile, name, tr(RANKS[member.stripes]), member.wins)
            draw_portrait(canvas, tile.centre[0], tile.y + 108, colour, hero.hat_of(index), clock, 1.8)
            _draw_stripes(canvas, member.stripes, tile.right - 20, tile.y + 104)
        if self._has_pet:
            self._tile(tile := next(tiles), story().pet.name, tr("Good dog"), self._squad.pet_wins)
            canvas.sprite("shiba/portrait", tile.centre[0], tile.y + 108, age=ui.clock)

    def _tile(self, tile: Rect, name: str, rank: str, wins: int) -> None:
        canvas, x, room = self._ui.canvas, tile.centre[0], tile.width - 10
        skin.slab(canvas, tile, skin.SLATE)
        canvas.text(tr_name(name), x, tile.y + 126, 19, room=room)
        canvas.text(rank, x, tile.y + 149, 15, GOLD, room=room)
        canvas.text(trn("{count} win", "{count} wins", wins), x, tile.y + 169, 14, MUTED, room=room)


def news(before: Progress, after: Progress, names: tuple[str, ...]) -> Iterator[tuple[str, str, Tint]]:
    """Of a mission that these worms have played: a sprite, a line and its colour."""
    old, new = before.squad, after.squad
    if story().pet.joins in after.won - before.won:
        yield "shiba/idle", tr("{name} joins the squad!", name=tr_name(story().pet.name)), GOOD
    for key, count in new.weapons.items():
        if count > old.weapons.get(key, 0):
            yield weapon_icon(key), tr("Found: {weapon}", weapon=_weapon_name(key)), GOOD
    yield from _news_of_members(old, new, names)


def _news_of_members(
    old: CampaignSquad, new: CampaignSquad, names: tuple[str, ...]
) -> Iterator[tuple[str, str, Tint]]:
    for place, name in enumerate(map(tr_name, names)):
        was, now = old.member(place), new.member(place)
        if now.recruit and now.recruit != was.recruit:
            words = tr("{name} fell. {recruit} signs up.", name=name, recruit=tr_name(now.recruit))
            yield "ui/skull", words, MUTED
        elif now.stripes > was.stripes:
            yield "ui/star", tr("{name} is promoted: {rank}", name=name, rank=tr(RANKS[now.stripes])), GOLD
        elif now.wins > was.wins:
            yield "ui/tick", tr("{name} came home.", name=name), WHITE


def draw_news(canvas: Canvas, lines: list[tuple[str, str, Tint]], place: Rect) -> None:
    skin.well(canvas, place)
    step = min((place.height - 12) / len(lines), 42)
    for index, (sprite, words, colour) in enumerate(lines):
        y = place.y + 6 + step * (index + 0.5)
        canvas.fitted(sprite, Rect.around(place.x + 28, y, 36, step - 4))
        canvas.text(words, place.x + 56, y, 16, colour, align=0, room=place.width - 66)

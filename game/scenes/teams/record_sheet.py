"""A team's record, as its page shows it."""

from game.engine.language import tr, tr_name, trn
from game.play.history.records import BEST_SHOTS, Record
from game.play.roster import Roster
from game.scenes.teams.look_grid import cells
from game.ui import skin
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph
from game.view.hud.hud_view import weapon_icon
from game.view.palette import GOLD, MUTED, RAISED, WHITE, faded

_ROW = 30


def draw_record(canvas: Canvas, record: Record, roster: Roster, area: Rect) -> None:
    figures = {
        tr("Wins"): record.wins,
        tr("Losses"): record.losses,
        tr("Draws"): record.draws,
        tr("Best run"): record.best_streak,
        tr("Missions won"): record.missions,
        tr("Damage"): record.damage,
    }
    for place, (cell, (title, figure)) in enumerate(
        zip(cells(area._replace(height=62), len(figures), len(figures)), figures.items(), strict=True)
    ):
        skin.well(canvas, cell)
        canvas.text(
            f"{figure:,}", cell.centre[0], cell.y + 23, 24, WHITE if place else GOLD, room=cell.width - 12
        )
        canvas.text(title, cell.centre[0], cell.y + 48, 13, MUTED, room=cell.width - 8)
    left, right = cells(Rect(area.x, area.y + 68, area.width, 38 + _ROW * BEST_SHOTS), 2, 2)
    _draw_shots(canvas, record, left)
    _draw_rivals(canvas, record, roster, right)
    if record.weapons:
        weapon, turns = max(record.weapons.items(), key=lambda pair: pair[1])
        words = trn(
            "Favourite weapon: {weapon}, in {count} turn",
            "Favourite weapon: {weapon}, in {count} turns",
            turns,
            weapon=tr(weapon),
        )
        canvas.text(words, area.centre[0], area.bottom - 14, 15, MUTED, room=area.width)


def _rows(canvas: Canvas, rect: Rect, title: str, count: int, if_empty: str) -> list[Rect]:
    skin.well(canvas, rect)
    canvas.text(title, rect.x + 14, rect.y + 17, 15, GOLD, align=0, room=140)
    lines, size = paragraph("" if count else if_empty, 15, rect.width - 50, 3)
    for row, line in enumerate(filter(None, lines)):
        canvas.text(line, rect.centre[0], rect.centre[1] + 21 * row, size, MUTED)
    rows = [Rect(rect.x + 6, rect.y + 33 + _ROW * row, rect.width - 12, _ROW - 3) for row in range(count)]
    for place in rows:
        canvas.box(place, faded(RAISED, 0.6), 8)
    return rows


def _draw_shots(canvas: Canvas, record: Record, rect: Rect) -> None:
    rows = _rows(
        canvas, rect, tr("Best shots"), len(record.shots), tr("None yet. Finish a match with this team.")
    )
    for row, shot in zip(rows, record.shots, strict=True):
        y = row.centre[1]
        canvas.text(str(shot.damage), row.x + 42, y, 17, align=1, room=38)
        canvas.sprite(weapon_icon(shot.look), row.x + 64, y, scale=0.55)
        canvas.text(tr(shot.weapon), row.x + 84, y, 15, align=0, room=row.width - 168)
        canvas.text(shot.date, row.right - 8, y, 12, MUTED, align=1, room=72)


def _draw_rivals(canvas: Canvas, record: Record, roster: Roster, rect: Rect) -> None:
    rivals = sorted(record.rivals, key=lambda rival: -rival.played)[:BEST_SHOTS]
    rows = _rows(canvas, rect, tr("Rivals"), len(rivals), tr("No rivals yet. That will not last."))
    if rivals:
        canvas.text(tr("won – lost"), rect.right - 14, rect.y + 17, 13, MUTED, align=1, room=130)
    for row, rival in zip(rows, rivals, strict=True):
        name = roster.outfit(rival.number).name if rival.number in roster.numbers else rival.name
        y, decided = row.centre[1], rival.wins + rival.losses
        canvas.text(tr_name(name), row.x + 10, y, 15, align=0, room=130)
        bar = Rect(row.x + 148, y - 4, 76, 8)
        canvas.box(bar, skin.CORAL if rival.losses else skin.SLATE, 4)
        if rival.wins:
            canvas.box(bar._replace(width=bar.width * rival.wins / decided), skin.GREEN, 4)
        canvas.text(f"{rival.wins} – {rival.losses}", row.right - 8, y, 15, align=1, room=62)

"""The mode's plate: its name, the line that explains it, and how each side stands."""

from typing import NamedTuple

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, translatable
from game.rules import Frame, Hud
from game.view.cast import Cast, emblem
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph, shortened
from game.view.gl.sprites import first_known
from game.view.palette import GOLD, GOOD, MUTED, PLATE, RAISED, WHITE

_WIDTH, _HEAD, _ROW, _LINE, _ICONS = 250, 40, 22, 17, 36


class _Mode(NamedTuple):
    name: str
    line: str


MODES = {
    "king": _Mode(translatable("King"), translatable("Lose your king, and you lose.")),
    "fetch": _Mode(
        translatable("Fetch"), translatable("Carry their bone to your kennel. A hit shakes it loose.")
    ),
    "shepherd": _Mode(
        translatable("Shepherd"),
        translatable("Lure Sivas to your kennel with treats. Each scores every round."),
    ),
    "hill": _Mode(
        translatable("Hill"), translatable("Each worm in the ring scores as your turn comes round.")
    ),
    "race": _Mode(translatable("Race"), translatable("Take the golden hoops in order. The best time wins.")),
    "crate_first": _Mode(translatable("Shopper"), translatable("Pick up a crate before each attack.")),
    "spoils": _Mode(translatable("Spoils"), translatable("A kill takes the victim's weapons.")),
    "lucky_dip": _Mode(
        translatable("Lucky dip"), translatable("Everyone gets the same weapon in each round.")
    ),
}


def _clock(ticks: int) -> str:
    return f"{ticks / TICK_RATE:.2f}"


def draw_mode(canvas: Canvas, cast: Cast, frame: Frame, left: float, top: float) -> Rect | None:
    """Returns its plate, if the match has a mode."""
    hud, tags = frame.hud, [tag for tag in frame.hud.rules.split() if tag in MODES]
    if not tags or hud.phase == "over":
        return None
    lines = [paragraph(tr(MODES[tag].line), 14, _WIDTH - 28, 2) for tag in tags]
    standings, lent = _standings(cast, frame), hud.lent.split("\t")[:14] if hud.lent else []
    height = (
        _HEAD
        + _LINE * sum(len(rows) for rows, _ in lines)
        + _ROW * len(standings)
        + _ICONS * -(-len(lent) // 7)
    )
    canvas.box(plate := Rect(left, top, _WIDTH, height + 8 * (height > _HEAD)), PLATE, 16)
    _heading(canvas, hud, tags, plate)
    y = top + _HEAD
    for rows, size in lines:
        for row in rows:
            canvas.text(row, left + 14, y + 7, size, MUTED, align=0)
            y += _LINE
    for team, figure, share in standings:
        _standing(canvas, cast, team, figure, share, Rect(left + 14, y, _WIDTH - 28, _ROW))
        y += _ROW
    for index, key in enumerate(lent):
        icon = first_known(f"icon/{cast.look_of(key)}", "icon/default")
        canvas.sprite(icon, left + 29 + 32 * (index % 7), y + 18 + _ICONS * (index // 7), scale=0.72)
    return plate


def _heading(canvas: Canvas, hud: Hud, tags: list[str], plate: Rect) -> None:
    y, note, colour = plate.y + _HEAD / 2 + 1, "", MUTED
    if "race" in tags:
        note, colour = f"{hud.done}/{hud.needed}   {_clock(hud.stopwatch)}", GOLD
    elif hud.scores:
        note = tr("first to {points}", points=hud.needed)
    elif "crate_first" in tags and hud.is_aiming and not hud.task:
        note, colour = tr("Attack!"), GOOD
    canvas.sprite(f"mode/{tags[0]}", plate.x + 24, y, scale=0.7)
    names = " · ".join(tr(MODES[tag].name) for tag in tags)
    if "race" in tags:
        names = tr("Run {number}", number=hud.round)
    canvas.text(names, plate.x + 46, y, 18, align=0, room=_WIDTH - (160 if note else 60))
    canvas.text(note, plate.right - 14, y, 15, colour, align=1, room=96)


def _standings(cast: Cast, frame: Frame) -> list[tuple[int, str, float]]:
    """For each side or king: the team, its figure, and how much of its bar is full."""
    hud, scores = frame.hud, dict(enumerate(frame.hud.scores))
    sides = [side for side in sorted(set(cast.sides)) if side in scores]
    if "race" in hud.rules:
        best = min(filter(None, hud.scores), default=0)
        return [
            (
                side,
                _clock(scores[side]) if scores[side] else "–",
                best / max(scores[side], 1) * bool(scores[side]),
            )
            for side in sides
        ]
    kings = [thing for thing in frame.things if "king" in thing.marks]
    fittest = max([200, *(king.health for king in kings)])
    return [(side, str(scores[side]), scores[side] / max(hud.needed, 1)) for side in sides] + [
        (king.team, str(king.health), king.health / fittest) for king in kings[:8]
    ]


def _standing(canvas: Canvas, cast: Cast, team: int, figure: str, share: float, row: Rect) -> None:
    y, bar = row.centre[1], Rect(row.x + 108, row.centre[1] - 4, 64, 8)
    canvas.sprite(emblem(team), row.x + 7, y, tint=cast.colour(team))
    canvas.text(shortened(cast.name(team), 14, 84), row.x + 19, y, 14, cast.pale_colour(team), align=0)
    canvas.box(bar, RAISED, 4)
    if share > 0:
        canvas.box(bar._replace(width=max(bar.width * min(share, 1), 8)), cast.colour(team), 4)
    canvas.text(figure, row.right, y, 16, WHITE, align=1, room=46)

"""How stars, their terms and the best scores are written out, before a mission and after it."""

from collections.abc import Sequence

from game.engine.language import tr, trn
from game.play.missions.file import MissionFile
from game.play.missions.progress import TABLE_LENGTH, Score
from game.rules.tables.missions import MissionTerms, Star
from game.ui.skin import WELL
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph
from game.view.hud.hud_view import weapon_icon
from game.view.palette import GOLD, MUTED, WHITE, Tint, faded

STARS = 3  # that a mission can earn
LINE = 26
_EMBLEMS = {"push": "object/box", "reach": "worm/idle", "herd": "shiba/idle"}


def emblem_of(mission: MissionFile) -> str:
    """A sprite for it: of the first weapon that it hands out, or else of what there is to do."""
    if weapons := [key for key in mission.teams[0].weapons or () if key != "skip"]:
        return weapon_icon(weapons[0])
    return _EMBLEMS.get(str(mission.goals[-1].__struct_config__.tag), "icon/bazooka")


def _term(name: str, figure: int) -> str:
    nothing = {"wounds": tr("Take no damage"), "losses": tr("Lose no worm"), "shots": tr("Fire no shot")}
    at_most = {
        "seconds": tr("Win within {count} s", count=figure),
        "turns": trn("Win within {count} turn", "Win within {count} turns", figure),
        "shots": trn("Use at most {count} shot", "Use at most {count} shots", figure),
        "pushes": trn("Push at most {count} time", "Push at most {count} times", figure),
        "wounds": tr("Take at most {count} damage", count=figure),
        "losses": trn("Lose at most {count} worm", "Lose at most {count} worms", figure),
        "score": trn("Last to the end with {count:,} point", "Last to the end with {count:,} points", figure),
    }
    return (at_most if figure else at_most | nothing)[name]


def wording(star: Star) -> str:
    return "  ·  ".join(_term(name, figure) for name, figure in star.terms.items())


def star_terms(terms: MissionTerms) -> list[str]:
    return [tr(terms.goals[-1].say) if len(terms.goals) == 1 else tr("Finish it"), *map(wording, terms.stars)]


def draw_terms(
    canvas: Canvas, terms: MissionTerms, earned: Sequence[bool], place: Rect, unlit: Tint = WELL
) -> None:
    for index, (words, is_lit) in enumerate(zip(star_terms(terms), earned, strict=False)):
        y = place.y + LINE * (index + 0.5)
        canvas.sprite("ui/star", place.x + 10, y, scale=0.5, tint=GOLD if is_lit else unlit)
        canvas.text(words, place.x + 28, y, 16, WHITE if is_lit else MUTED, align=0, room=place.width - 28)


def draw_stars(canvas: Canvas, count: int, x: float, y: float, scale: float, unlit: Tint = WELL) -> None:
    for index in range(STARS):
        canvas.sprite(
            "ui/star", x + (index - 1) * 40 * scale, y, scale=scale, tint=GOLD if index < count else unlit
        )


def draw_brief(canvas: Canvas, brief: str, place: Rect) -> None:
    lines, size = paragraph(brief, 16, place.width, int(place.height // 22))
    for index, line in enumerate(lines):
        canvas.text(line, place.x, place.y + 11 + 22 * index, size, align=0)


def draw_scores(canvas: Canvas, scores: Sequence[Score], place: Rect, latest: int | None = None) -> None:
    """`latest` is the points of a row to pick out."""
    step = place.height / TABLE_LENGTH
    picked = max((rank for rank, score in enumerate(scores) if score.points == latest), default=None)
    for rank in range(TABLE_LENGTH):
        row = Rect(place.x, place.y + step * rank, place.width, step - 3)
        y = row.centre[1]
        canvas.box(row, faded(GOLD, 0.3) if rank == picked else WELL, 8)
        canvas.text(str(rank + 1), row.x + 20, y, 15, MUTED)
        if rank < len(scores):
            canvas.text(f"{scores[rank].points:,}", row.x + 130, y, 18, WHITE if rank else GOLD, align=1)
            canvas.text(tr("wave {wave}", wave=scores[rank].wave), row.x + 156, y, 15, MUTED, align=0)
            canvas.text(scores[rank].day, row.right - 12, y, 15, MUTED, align=1)

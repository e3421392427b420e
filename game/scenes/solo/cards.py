"""How stars, their terms and the best scores are written out, before a mission and after it."""

from collections.abc import Sequence

from game.play.mission_file import Mission
from game.play.progress import TABLE_LENGTH, Score
from game.rules.tables.quest import Star, Terms
from game.scenes.skin import WELL
from game.view.canvas import Canvas, Rect
from game.view.hud import weapon_icon
from game.view.lettering import shortened, wrapped
from game.view.palette import GOLD, MUTED, WHITE, Tint, faded

STARS = 3  # that a mission can earn
LINE = 26
_EMBLEMS = {"push": "object/box", "reach": "worm/idle", "herd": "shiba/idle"}
_NOTHING = {"wounds": "Take no damage", "losses": "Lose no worm", "shots": "Fire no shot"}
_AT_MOST = {
    "seconds": "Win within {} s",
    "turns": "Win within {} turn{s}",
    "shots": "Use at most {} shot{s}",
    "pushes": "Push at most {} time{s}",
    "wounds": "Take at most {} damage",
    "losses": "Lose at most {} worm{s}",
    "score": "Last to the end with {:,} points",
}


def emblem_of(mission: Mission) -> str:
    """A sprite for it: of the first weapon that it hands out, or else of what there is to do."""
    if weapons := [key for key in mission.teams[0].weapons or () if key != "skip"]:
        return weapon_icon(weapons[0])
    return _EMBLEMS.get(str(mission.goals[-1].__struct_config__.tag), "icon/bazooka")


def wording(star: Star) -> str:
    terms = (
        _NOTHING[name]
        if not figure and name in _NOTHING
        else _AT_MOST[name].format(figure, s="" if figure == 1 else "s")
        for name, figure in star.terms.items()
    )
    return "; ".join(terms).capitalize()


def star_terms(terms: Terms) -> list[str]:
    return [terms.goals[-1].say if len(terms.goals) == 1 else "Finish it", *map(wording, terms.stars)]


def draw_terms(canvas: Canvas, terms: Terms, earned: Sequence[bool], place: Rect) -> None:
    for index, (words, is_lit) in enumerate(zip(star_terms(terms), earned, strict=False)):
        y = place.y + LINE * (index + 0.5)
        canvas.sprite("ui/star", place.x + 10, y, scale=0.5, tint=GOLD if is_lit else WELL)
        canvas.text(
            shortened(words, 16, place.width - 28), place.x + 28, y, 16, WHITE if is_lit else MUTED, align=0
        )


def draw_stars(canvas: Canvas, count: int, x: float, y: float, scale: float, unlit: Tint = WELL) -> None:
    for index in range(STARS):
        canvas.sprite(
            "ui/star", x + (index - 1) * 40 * scale, y, scale=scale, tint=GOLD if index < count else unlit
        )


def draw_brief(canvas: Canvas, brief: str, place: Rect) -> None:
    for index, line in enumerate(wrapped(brief, 16, place.width)[: int(place.height // 22)]):
        canvas.text(line, place.x, place.y + 11 + 22 * index, 16, align=0)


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
            canvas.text(f"wave {scores[rank].wave}", row.x + 156, y, 15, MUTED, align=0)
            canvas.text(scores[rank].day, row.right - 12, y, 15, MUTED, align=1)

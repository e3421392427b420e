"""The stars and the best scores that the player has earned."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from game.play.missions.campaign import Chapter
from game.play.session import Session
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store

FORMAT = Format()
TABLE_LENGTH = 8
_Figure = Annotated[int, Meta(ge=0, le=1 << 30)]


class Score(Table, frozen=True):
    points: _Figure
    wave: _Figure
    day: Annotated[str, Meta(max_length=20)]


class Progress(Table, frozen=True):
    """By each mission's key."""

    stars: dict[str, Annotated[int, Meta(ge=0, le=3)]] = field(default_factory=dict)
    scores: dict[str, tuple[Score, ...]] = field(default_factory=dict)
    welcome: Literal["due", "offered", "done"] = (
        "due"  # the lessons are offered, and then an easy start given
    )

    def after(self, session: Session) -> "Progress":
        """With what a finished match has earned. Nothing is ever taken away."""
        mission, earned = session.setup.scheme.mission, session.mission_progress
        if not (mission and earned) or session.setup.lineup.taken_over:
            return self
        stars, scores = dict(self.stars), dict(self.scores)
        if earned.stars(mission) > stars.get(mission.key, 0):
            stars[mission.key] = earned.stars(mission)
        if earned.hunt and earned.score:
            table = [*scores.get(mission.key, ()), Score(earned.score, earned.hunt.wave, str(date.today()))]
            scores[mission.key] = tuple(sorted(table, key=lambda score: -score.points)[:TABLE_LENGTH])
        return structs.replace(self, stars=stars, scores=scores)

    def open_keys(self, chapter: Chapter) -> set[str]:
        """Those that are won, and the next few that are not."""
        keys = [entry.key for entry in chapter.entries]
        ahead = [key for key in keys if not self.stars.get(key)][: chapter.open_ahead]
        return {key for key in keys if self.stars.get(key)} | set(ahead)


def progress_store(notify: Callable[[str], object]) -> Store[Progress]:
    return Store("progress", Progress(), FORMAT, notify)

"""The stars and the best scores that the player has earned."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from msgspec import Meta, field

from game.engine.files import Table
from game.engine.store import Store
from game.play.campaign import Chapter
from game.play.session import Session

TABLE_LENGTH = 8
Tally = Annotated[int, Meta(ge=0, le=1 << 30)]


class Score(Table, frozen=True):
    points: Tally
    wave: Tally
    day: Annotated[str, Meta(max_length=20)]


class Progress(Table, frozen=True):
    """By each mission's key."""

    stars: dict[str, Annotated[int, Meta(ge=0, le=3)]] = field(default_factory=dict)
    scores: dict[str, tuple[Score, ...]] = field(default_factory=dict)

    def after(self, session: Session) -> "Progress":
        """With what a finished match has earned. Nothing is ever taken away."""
        quest, attempt = session.match.scheme.quest, session.match.attempt
        if not (quest and attempt) or session.setup.lineup.taken_over:
            return self
        stars, scores = dict(self.stars), dict(self.scores)
        if attempt.stars(quest) > stars.get(quest.key, 0):
            stars[quest.key] = attempt.stars(quest)
        if attempt.hunt and attempt.score:
            table = [*scores.get(quest.key, ()), Score(attempt.score, attempt.hunt.wave, str(date.today()))]
            scores[quest.key] = tuple(sorted(table, key=lambda score: -score.points)[:TABLE_LENGTH])
        return Progress(stars, scores)

    def open_keys(self, chapter: Chapter) -> set[str]:
        """Those that are won, and the next few that are not."""
        keys = [entry.key for entry in chapter.entries]
        ahead = [key for key in keys if not self.stars.get(key)][: chapter.open_ahead]
        return {key for key in keys if self.stars.get(key)} | set(ahead)


def progress_store(notify: Callable[[str], object]) -> Store[Progress]:
    return Store("progress", Progress(), notify)

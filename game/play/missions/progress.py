"""The stars, the best scores and the squad that the player has earned."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from game.play.missions.campaign import Chapter, MissionEntry, story_entry
from game.play.missions.daily import DailyResult, day_of
from game.play.missions.setup import set_up
from game.play.missions.squad import CampaignSquad
from game.play.session import Session
from game.play.setup import Setup
from game.rules import Team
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
    squad: CampaignSquad = field(default_factory=CampaignSquad)
    has_seen_ending: bool = False
    daily: dict[str, DailyResult] = field(default_factory=dict)  # the best of each day

    @property
    def won(self) -> set[str]:
        return {key for key, stars in self.stars.items() if stars}

    def stars_of(self, key: str) -> int:
        return self.daily[key].stars if key in self.daily else self.stars.get(key, 0)

    def set_up(self, entry: MissionEntry, hero: Team, seed: int | None = None) -> Setup:
        """With the squad, if the mission is the campaign's."""
        if entry != story_entry(entry.key):
            return entry.set_up(hero, seed)
        return set_up(self.squad.sent_on(entry.read()), entry.key, entry.path, self.squad.named(hero), seed)

    def after(self, session: Session) -> "Progress":
        """With what a finished match has earned. No star, score or weapon is ever taken away."""
        mission, earned = session.setup.scheme.mission, session.mission_progress
        if not (mission and earned) or session.setup.lineup.taken_over:
            return self
        if day_of(mission.key):
            result = DailyResult.of(earned, earned.stars(mission), mission)
            is_best = result.beats(self.daily.get(mission.key, DailyResult(0, 0)))
            return structs.replace(self, daily=self.daily | {mission.key: result}) if is_best else self
        stars, scores, squad = dict(self.stars), dict(self.scores), self.squad
        if earned.stars(mission) and (entry := story_entry(mission.key)):
            squad = squad.with_finds(file := entry.read(), session)
            if mission.key not in self.won:
                squad = squad.back_from(mission.key, file, session)
        if earned.stars(mission) > stars.get(mission.key, 0):
            stars[mission.key] = earned.stars(mission)
        if earned.hunt and earned.score:
            table = [*scores.get(mission.key, ()), Score(earned.score, earned.hunt.wave, str(date.today()))]
            scores[mission.key] = tuple(sorted(table, key=lambda score: -score.points)[:TABLE_LENGTH])
        return structs.replace(self, stars=stars, scores=scores, squad=squad)

    def open_keys(self, chapter: Chapter) -> set[str]:
        """Those that are won, and the next few that are not."""
        keys = [entry.key for entry in chapter.entries]
        ahead = [key for key in keys if not self.stars.get(key)][: chapter.open_ahead]
        return {key for key in keys if self.stars.get(key)} | set(ahead)


def progress_store(notify: Callable[[str], object]) -> Store[Progress]:
    return Store("progress", Progress(), FORMAT, notify)

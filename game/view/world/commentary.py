"""The words for a highlight; config/commentary.toml has the lines."""

from functools import cache
from typing import NamedTuple

from game.engine.language import tr
from game.rules import Frame
from game.rules.events import Event, EventKind
from game.rules.reasons import Reason
from game.storage.files import CONFIG, Table, read_toml
from game.view.cast import Cast
from game.view.world.lines import LinePicker

SHOWN_FOR = 230  # ticks
_MISHAPS = (Reason.OWN_GOAL, Reason.SELF_KILL, Reason.BACKFIRE, Reason.TOO_LATE, Reason.LINGERING)


class Comment(NamedTuple):
    tick: int
    headline: str
    words: str
    is_mishap: bool


class Topic(Table, frozen=True):
    lines: tuple[str, ...]


@cache
def topics() -> dict[str, Topic]:
    return read_toml(CONFIG / "commentary.toml", dict[str, Topic])


def comment_on(frame: Frame, cast: Cast, picker: LinePicker) -> Comment | None:
    event = next((event for event in reversed(frame.events) if event.kind == EventKind.HIGHLIGHT), None)
    if not (event and event.reason and (topic := topics().get(_topic_of(event, frame)))):
        return None
    # One that a mission brought in later goes by its team's name.
    worm = cast.worm_name(frame.hud.worm) or cast.name(frame.hud.team)
    victim = cast.worm_name(event.subject) or cast.name(event.team)
    line = picker.pick(frame, (event.reason.value, event.subject), topic.lines)
    # With every line used up, the names alone still say who did what.
    words = (
        tr(line, worm=worm, victim=victim, count=event.amount)
        if line
        else " · ".join(dict.fromkeys((worm, victim)))
    )
    is_more = event.reason is Reason.DOUBLE_KILL and event.amount > 2
    headline = tr("{count} at a stroke!", count=event.amount) if is_more else event.reason.words()
    return Comment(frame.tick, headline, words, event.reason in _MISHAPS)


def _topic_of(event: Event, frame: Frame) -> str:
    is_friendly_fire = event.reason is Reason.BACKFIRE and event.subject != frame.hud.worm
    return "friendly_fire" if is_friendly_fire else str(event.reason)

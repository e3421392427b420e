"""When worms speak; config/quips.toml has the lines. A quip comes from one Frame, so a replay has it too."""

import math
import zlib
from functools import cache
from typing import NamedTuple

from game.engine.language import tr
from game.rules import Frame, Thing
from game.rules.events import Event, EventKind
from game.storage.files import CONFIG, Table, read_toml
from game.view.hud_style import style_of
from game.view.world.moods import WEARY

_GALE = 60  # percent
_SORE = 15  # damage that is worth a word
_MIDRIFF = 16  # above a worm's feet
_BESIDE_IT, _NEAR_MISS = 50, 220  # how far from a worm something can be, and still concern it


class Quip(NamedTuple):
    tick: int
    words: str
    team: int
    worm: int  # 0 for one that has sunk
    x: int
    y: int


class Occasion(Table, frozen=True):
    chance: int
    lines: tuple[str, ...]


@cache
def occasions() -> dict[str, Occasion]:
    return read_toml(CONFIG / "quips.toml", dict[str, Occasion])


def quip_in(frame: Frame) -> Quip | None:
    if frame.hud.phase == "farewell" and frame.hud.since == frame.tick:
        beaten = [thing for thing in frame.things if thing.kind == "worm" and thing.pose == "dying"]
        return _say(frame, "dying", beaten[0]) if beaten else None
    for event in frame.events:
        if (cue := _cue(event, frame)) and (quip := _say(frame, *cue)):
            return quip
    return None


def _cue(event: Event, frame: Frame) -> tuple[str, Thing] | None:
    """What an event is the occasion for, and to whom."""
    hud = frame.hud
    match event.kind:
        case EventKind.SPLASH if event.species == "worm":
            return "drowned", Thing(x=event.x, y=event.y, team=event.team)
        case EventKind.TURN if worm := frame.worm(hud.worm):
            return "weary" if worm.health <= WEARY else "gale" if abs(hud.wind) > _GALE else "turn", worm
        case EventKind.FIRE if hud.pointed and style_of(hud).chatter and (worm := frame.worm(hud.worm)):
            return "fire", worm
        case EventKind.HURT if event.amount >= _SORE and (worm := _subject_of(event, frame)):
            if hud.phase == "charge" or _tells_of(frame, EventKind.BITE):
                return "bitten", worm
            if worm.id == hud.worm:
                return "own_goal", worm
            return "betrayed" if worm.team == hud.team else "hurt", worm
        case EventKind.BLAST if not _tells_of(frame, EventKind.HURT) and (
            worm := _worm_near(event, frame, _NEAR_MISS)
        ):
            return ("missed", worm) if worm.team != hud.team and worm.pose == "idle" else None
        case EventKind.BOUNCE | EventKind.BEEP if worm := _worm_near(event, frame, _BESIDE_IT):
            return "danger", worm
        case EventKind.BARK if style_of(hud).chatter:
            prey = (frame.worm(thing.target) for thing in frame.things if thing.target)
            return next((("hunted", worm) for worm in prey if worm), None)
        case EventKind.PICKUP | EventKind.HEAL if worm := _subject_of(event, frame):
            return "crate" if event.kind == EventKind.PICKUP else "healed", worm
        case EventKind.OVER:
            return next((("won", thing) for thing in frame.things if thing.pose == "cheer"), None)
    return None


def _say(frame: Frame, occasion: str, worm: Thing) -> Quip | None:
    """The dice ignore the tick, so that a string of blasts gets one remark and not a babble."""
    chance, lines = occasions()[occasion].chance, occasions()[occasion].lines
    dice = zlib.crc32(f"{occasion} {frame.hud.turn} {frame.hud.wind} {worm.id}".encode())
    if dice % 100 >= chance:
        return None
    return Quip(frame.tick, tr(lines[dice // 100 % len(lines)]), worm.team, worm.id, worm.x, worm.y)


def _subject_of(event: Event, frame: Frame) -> Thing | None:
    """A recording of format 1 does not always say."""
    return frame.worm(event.subject) if event.subject else _worm_near(event, frame, 40)


def _tells_of(frame: Frame, kind: EventKind) -> bool:
    return any(event.kind == kind for event in frame.events)


def _worm_near(event: Event, frame: Frame, reach: int) -> Thing | None:
    def distance(worm: Thing) -> float:
        return math.hypot(worm.x - event.x, worm.y - _MIDRIFF - event.y)

    nearest = min((thing for thing in frame.things if thing.kind == "worm"), key=distance, default=None)
    return nearest if nearest and distance(nearest) < reach else None

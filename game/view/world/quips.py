"""When worms speak; config/quips.toml has the lines."""

import math
from functools import cache
from typing import NamedTuple

from game.engine.language import tr
from game.play.looks import looks_of
from game.rules import Frame, Thing
from game.rules.events import Event, EventKind
from game.storage.files import CONFIG, Table, read_toml
from game.view.cast import Cast
from game.view.hud_style import style_of
from game.view.world.lines import LinePicker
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
    is_taunt: bool = False


class Occasion(Table, frozen=True):
    chance: int
    lines: tuple[str, ...]
    hat_lines: tuple[str, ...] = ()


@cache
def occasions() -> dict[str, Occasion]:
    return read_toml(CONFIG / "quips.toml", dict[str, Occasion])


def quip_in(frame: Frame, cast: Cast, picker: LinePicker) -> Quip | None:
    cues = [cue for event in frame.events if (cue := _cue(event, frame, cast))]
    if frame.hud.phase == "farewell" and frame.hud.since == frame.tick:
        cues = [("dying", thing) for thing in frame.things if thing.kind == "worm" and thing.pose == "dying"]
    for name, worm in cues:
        occasion = occasions()[name]
        lines = occasion.lines + occasion.hat_lines * bool(cast.hat(worm.team, worm.id))
        if is_taunt := name == "taunt":  # it was asked for, so it has words even when none are fresh
            lines += looks_of("voice")[cast.voice(worm.team).name].lines
            line = picker.pick(frame, (name, frame.tick), lines) or lines[frame.tick % len(lines)]
        else:
            line = picker.pick(frame, (name, worm.id), lines, occasion.chance) or ""
        if line:
            return Quip(frame.tick, tr(line), worm.team, worm.id, worm.x, worm.y, is_taunt)
    return None


def _cue(event: Event, frame: Frame, cast: Cast) -> tuple[str, Thing] | None:
    """What an event is the occasion for, and to whom."""
    hud = frame.hud
    match event.kind:
        case EventKind.SPLASH if event.species == "worm":
            return "drowned", Thing(x=event.x, y=event.y, team=event.team)
        case EventKind.TURN if worm := frame.worm(hud.worm):
            return "weary" if worm.health <= WEARY else "gale" if abs(hud.wind) > _GALE else "turn", worm
        case EventKind.FIRE if style_of(hud).chatter and (worm := frame.worm(hud.worm)):
            return (manner, worm) if (manner := cast.manner_of(event.weapon)) else None
        case EventKind.HURT if event.amount >= _SORE and (worm := _subject_of(event, frame)):
            return _complaint(worm, frame, cast), worm
        case EventKind.BLAST if (
            hud.shots
            and not _tells_of(frame, EventKind.HURT, EventKind.DEATH)
            and (worm := _worm_near(event, frame, _NEAR_MISS))
        ):
            return (
                ("missed", worm)
                if not cast.are_friends(worm.team, hud.team) and worm.pose == "idle"
                else None
            )
        case EventKind.BOUNCE | EventKind.BEEP if worm := _worm_near(event, frame, _BESIDE_IT):
            is_treat = any(thing.id == event.subject and thing.look == "treat" for thing in frame.things)
            return None if is_treat else ("danger", worm)
        case EventKind.BARK if style_of(hud).chatter:
            prey = (frame.worm(thing.target) for thing in frame.things if thing.target)
            return next((("hunted", worm) for worm in prey if worm), None)
        case EventKind.PICKUP | EventKind.HEAL if not event.reason and (worm := _subject_of(event, frame)):
            return "crate" if event.kind == EventKind.PICKUP else "healed", worm
        case EventKind.TAUNT if worm := frame.worm(event.subject):
            return "taunt", worm
        case EventKind.OVER:
            return next((("won", thing) for thing in frame.things if thing.pose == "cheer"), None)
    return None


def _complaint(worm: Thing, frame: Frame, cast: Cast) -> str:
    hud = frame.hud
    if _tells_of(frame, EventKind.BITE, EventKind.SPLAT):
        return "bitten" if _tells_of(frame, EventKind.BITE) else "doused"
    is_by_sudden_death = (
        hud.sudden_death and hud.since == frame.tick and not _tells_of(frame, EventKind.BLAST)
    )
    if is_by_sudden_death or _tells_of(frame, EventKind.DEATH) or not cast.are_friends(worm.team, hud.team):
        return "hurt"
    return "own_goal" if worm.id == hud.worm else "betrayed"


def _subject_of(event: Event, frame: Frame) -> Thing | None:
    """A recording of format 1 does not always say."""
    return frame.worm(event.subject) if event.subject else _worm_near(event, frame, 40)


def _tells_of(frame: Frame, *kinds: EventKind) -> bool:
    return any(event.kind in kinds for event in frame.events)


def _worm_near(event: Event, frame: Frame, reach: int) -> Thing | None:
    def distance(worm: Thing) -> float:
        return math.hypot(worm.x - event.x, worm.y - _MIDRIFF - event.y)

    nearest = min((thing for thing in frame.things if thing.kind == "worm"), key=distance, default=None)
    return nearest if nearest and distance(nearest) < reach else None

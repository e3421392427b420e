"""Which sounds a Frame calls for: those of its events, and those of what changed since the Frame before."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import Frame
from game.rules.events import Event, EventKind
from game.rules.frame import Hud, Thing
from game.rules.reasons import Reason
from game.rules.tables.units import NO_TEAM
from game.view.cast import Cast
from game.view.hud.hud_view import HURRY, seconds_left


class Cue(NamedTuple):
    sound: str
    x: float | None = None  # None for a sound that comes from nowhere in the world
    pitch: float = 1
    voice: str = ""


# The sound of each kind of event.
EVENTS = {
    EventKind.ARRIVE: "arrive",
    EventKind.BARK: "bark",
    EventKind.TELEPORT: "shimmer",
    EventKind.BEEP: "beep",
    EventKind.BITE: "bite",
    EventKind.BLAST: "blast",
    EventKind.BOUNCE: "bounce",
    EventKind.BURROW: "dirt",
    EventKind.DOUSED: "plop",
    EventKind.HIGHLIGHT: "star",
    EventKind.TREAT: "crunch",
    EventKind.DEATH: "death",
    EventKind.DIG: "land",
    EventKind.DIRT: "dirt",
    EventKind.DRILL: "drill",
    EventKind.FLAME: "flame",
    EventKind.GOAL: "goal",
    EventKind.GROWL: "growl",
    EventKind.HEAL: "heal",
    EventKind.LURED: "pant",
    EventKind.HOOK: "hook",
    EventKind.HURT: "ouch",
    EventKind.JUMP: "jump",
    EventKind.KNOCK: "knock",
    EventKind.LAND: "land",
    EventKind.LOST: "lost",
    EventKind.MISS: "rope",
    EventKind.OVER: "win",
    EventKind.PICKUP: "pickup",
    EventKind.VANISH: "poof",
    EventKind.PUSH: "scrape",
    EventKind.UNDO: "back",
    EventKind.TAUNT: "taunt",
    EventKind.REFUSED: "refuse",
    EventKind.SCORE: "score",
    EventKind.SHRUG: "whine",
    EventKind.SPARKS: "grind",
    EventKind.SPIT: "spit",
    EventKind.SPLASH: "splash",
    EventKind.SPLAT: "splat",
    EventKind.STEP_DONE: "done",
    EventKind.SUDDEN_DEATH: "siren",
    EventKind.TURN: "turn",
    EventKind.WAVE: "horn",
    EventKind.SIVA_HIT: "yelp",
    EventKind.DEPLOY: "place",
    EventKind.DEFLECT: "ping",
    EventKind.WARP: "warp",
    EventKind.SPRING: "boing",
    EventKind.TREMOR: "dirt",
    EventKind.SNORE: "snore",
    EventKind.STICK: "thunk",
    EventKind.FREEZE: "shimmer",
    EventKind.THAW: "thaw",
    EventKind.BOOST: "star",
    EventKind.AFFLICT: "hiss",
    EventKind.OPEN: "unfold",
    EventKind.POINT: "point",
    EventKind.CHECKPOINT: "checkpoint",
    EventKind.FINISH: "done",
    EventKind.NEWS: "horn",
    EventKind.SAY: "unfold",
}
# A use of a weapon has that weapon's sound, which covers the plane and the whistle's notes too.
BY_WEAPON = (EventKind.FIRE, EventKind.PASS, EventKind.PLANE, EventKind.WHISTLE)
_EVERYWHERE = (
    EventKind.TURN,
    EventKind.OVER,
    EventKind.LOST,
    EventKind.SUDDEN_DEATH,
    EventKind.WAVE,
    EventKind.STEP_DONE,
    EventKind.SCORE,
    EventKind.HIGHLIGHT,
    EventKind.TREMOR,
    EventKind.POINT,
    EventKind.NEWS,
)
_VOICED = (EventKind.HURT, EventKind.DEATH, EventKind.JUMP, EventKind.TAUNT)
_RUNNING_GEAR = {"jet": 15, "torch": 21, "drill": 30}  # and the ticks between its sounds
_SMALL_CRATER, _BIG_CRATER = 32, 60


def cues(frame: Frame, before: Frame, cast: Cast) -> Iterator[Cue]:
    yield from filter(None, (_of_event(event, cast) for event in frame.events))
    yield from _of_turn(frame.hud, before.hud, frame.tick)
    earlier = {thing.id: thing for thing in before.things}
    for thing in frame.things:
        if thing.id == frame.hud.worm and frame.hud.turn == before.hud.turn:
            yield from _of_handling(frame.hud, before.hud, frame.tick, thing.x)
        if cue := _of_thing(thing, earlier.get(thing.id), frame.tick):
            yield cue


def _of_event(event: Event, cast: Cast) -> Cue | None:
    match event.kind:
        case EventKind.FIRE | EventKind.PASS:
            return Cue(cast.sound_of(event.weapon), event.x)
        case EventKind.BLAST if event.amount < _SMALL_CRATER:
            return Cue("pop", event.x)
        case EventKind.BLAST if event.amount > _BIG_CRATER:
            return Cue("boom", event.x)
        case EventKind.HURT if event.reason is Reason.POISONED:
            return Cue("cough", event.x, cast.voice(event.team).pitch)
        case EventKind.BARK:
            return Cue(cast.bark_of(event.species), event.x)
        case EventKind.SPLASH if not event.species:
            return Cue("plop", event.x)
        case EventKind.OVER if event.team == NO_TEAM:
            return Cue("lost")
        case kind if kind in _VOICED:
            voice = cast.voice(event.team)
            return Cue(EVENTS[kind], event.x, voice.pitch, voice.name)
        case kind if kind in EVENTS:
            return Cue(EVENTS[kind], None if kind in _EVERYWHERE else event.x)
    return None


def _of_turn(hud: Hud, was: Hud, tick: int) -> Iterator[Cue]:
    if hud.phase == "play" and seconds_left(hud) <= HURRY and seconds_left(hud) < seconds_left(was):
        yield Cue("tick")
    if was.phase == "play" and was.clock == 1 and hud.phase not in ("play", "retreat"):
        yield Cue("timeout")
    if hud.phase == "count" and tick % 6 == 0:
        yield Cue("count")
    if hud.phase == "flood" and was.phase != "flood":
        yield Cue("flood")


def _of_handling(hud: Hud, was: Hud, tick: int, x: int) -> Iterator[Cue]:
    """What the worm whose turn it is does with its weapon."""
    if hud.power and not was.power:
        yield Cue("charge", x)
    if hud.weapon != was.weapon:
        yield Cue("equip", x)
    elif hud.fuse != was.fuse:
        yield Cue("click", x, 0.7 + min(max(hud.fuse, 1), 5) / 10)
    if hud.target and hud.target != was.target:
        yield Cue("mark", hud.target[0])
    if hud.aim != was.aim and hud.worm == was.worm and tick % 6 == 0:
        yield Cue("aim", x, 2 ** (min(max(hud.aim, -900), 900) / 2700))
    if was.gear and not hud.gear:
        yield Cue("stow", x)
    if hud.gear in _RUNNING_GEAR and (hud.gear != was.gear or tick % _RUNNING_GEAR[hud.gear] == 0):
        yield Cue(hud.gear, x)


def _of_thing(thing: Thing, was: Thing | None, tick: int) -> Cue | None:
    if was is None:
        return Cue("chute", thing.x) if thing.pose == "float" else None
    if 0 < thing.fuse < was.fuse:
        return Cue("tick", thing.x, 1.2)
    if tick % 10:
        return None
    match thing:
        case Thing(kind="worm", pose="walk") if tick % 20 == 0:
            return Cue("step", thing.x)
        case Thing(kind="siva", pose="charge"):  # one that merely wanders would patter all match long
            return Cue("paws", thing.x)
        case Thing(look="mine", pose="lit") if tick % 20 == 0:
            return Cue("beep", thing.x)
        case Thing(look="flame") if tick % 30 == 0:
            return Cue("crackle", thing.x)
    return None

"""What worms say. A quip comes from one Frame and nothing else, so a replay hears the same."""

import math
import zlib
from typing import NamedTuple

from game.rules import Event, Frame, Thing
from game.view.figures import is_real_time
from game.view.moods import WEARY

# For each occasion: the chance in percent that anything is said, and what.
LINES: dict[str, tuple[int, tuple[str, ...]]] = {
    "turn": (45, ("My turn to wriggle.", "Look, no hands!", "Stand back, grubs.", "I dig this spot.",
                  "The early worm bites back.", "Who ordered a crater?", "Five hearts, no mercy.")),
    "gale": (70, ("Hold on to your hats!", "Bit breezy up here.", "Who left the sky open?")),
    "weary": (80, ("I've had better days.", "Mostly plaster now.", "Still wriggling. Just.")),
    "fire": (35, ("Catch!", "Special delivery!", "Mind your heads!", "Air mail!", "This one's on me.")),
    "hurt": (55, ("Right in the segments!", "I felt that in my tail!", "Ow, my everything!", "Rude!",
                  "I was using that bit!", "Not the hat!")),
    "own_goal": (100, ("I meant to do that.", "Nobody saw that.", "Just testing it.")),
    "betrayed": (100, ("Same hat! Same hat!", "I'm on your side!", "We'll talk at home.")),
    "missed": (70, ("Was that for me?", "Thanks for the draught.", "Lovely hole, though.", "Warmer…")),
    "danger": (80, ("Is that ticking?", "That's not an acorn.", "Oh, crumbs.", "Shoo! Shoo!")),
    "hunted": (85, ("Nice doggy…", "Sit! Sit! SIT!", "I am not a sausage!", "It wasn't me!")),
    "bitten": (80, ("Bad dog!", "Drop it! Drop me!", "I'm all slobber!")),
    "crate": (70, ("Finders keepers.", "Just my size!", "Ooh, shiny.")),
    "healed": (70, ("Good as new.", "That hit the spot.", "Minty!")),
    "dying": (100, ("Back to the compost…", "Water my plants.", "Keep the hat.", "Tell the birds I won.")),
    "drowned": (100, ("Glub.", "I'm not bait!", "Hello, fish.", "Should've had lessons.")),
    "won": (100, ("Top of the heap!", "Compost for everyone!", "Not bad, with no legs.")),
}  # fmt: skip
_GALE = 60  # percent
_SORE = 15  # damage that is worth a word
_MIDRIFF = 16  # above a worm's feet
_ON_IT, _BESIDE_IT, _NEAR_MISS = 40, 50, 220  # how far from a worm something can be, and still concern it


class Quip(NamedTuple):
    tick: int
    words: str
    team: int
    worm: int  # 0 for one that has sunk
    x: int
    y: int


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
        case "splash" if event.look == "worm":
            return "drowned", Thing(x=event.x, y=event.y, team=event.team)
        case "turn" if worm := frame.worm(hud.worm):
            return "weary" if worm.health <= WEARY else "gale" if abs(hud.wind) > _GALE else "turn", worm
        case "fire" if hud.pointed and not is_real_time(hud) and (worm := frame.worm(hud.worm)):
            return "fire", worm
        case "hurt" if event.amount >= _SORE and (worm := _worm_near(event, frame, _ON_IT)):
            if hud.phase == "charge" or _tells_of(frame, "bite"):
                return "bitten", worm
            if worm.id == hud.worm:
                return "own_goal", worm
            return "betrayed" if worm.team == hud.team else "hurt", worm
        case "blast" if not _tells_of(frame, "hurt") and (worm := _worm_near(event, frame, _NEAR_MISS)):
            return ("missed", worm) if worm.team != hud.team and worm.pose == "idle" else None
        case "bounce" | "beep" if worm := _worm_near(event, frame, _BESIDE_IT):
            return "danger", worm
        case "bark" if not is_real_time(hud):
            prey = (frame.worm(thing.target) for thing in frame.things if thing.target)
            return next((("hunted", worm) for worm in prey if worm), None)
        case "pickup" | "heal" if worm := _worm_near(event, frame, _ON_IT):
            return "crate" if event.kind == "pickup" else "healed", worm
        case "over":
            return next((("won", thing) for thing in frame.things if thing.pose == "cheer"), None)
    return None


def _say(frame: Frame, occasion: str, worm: Thing) -> Quip | None:
    """The dice ignore the tick, so that a string of blasts gets one remark and not a babble."""
    chance, lines = LINES[occasion]
    dice = zlib.crc32(f"{occasion} {frame.hud.turn} {frame.hud.wind} {worm.id}".encode())
    if dice % 100 >= chance:
        return None
    return Quip(frame.tick, lines[dice // 100 % len(lines)], worm.team, worm.id, worm.x, worm.y)


def _tells_of(frame: Frame, kind: str) -> bool:
    return any(event.kind == kind for event in frame.events)


def _worm_near(event: Event, frame: Frame, reach: int) -> Thing | None:
    def distance(worm: Thing) -> float:
        return math.hypot(worm.x - event.x, worm.y - _MIDRIFF - event.y)

    nearest = min((thing for thing in frame.things if thing.kind == "worm"), key=distance, default=None)
    return nearest if nearest and distance(nearest) < reach else None

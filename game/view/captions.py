"""The numbers and words that rise from a hit or a crate, and the worms' speech bubbles."""

import math
from collections.abc import Iterable, Sequence

from game.engine.fixed import TICK_RATE
from game.rules import Event
from game.view.camera import Camera
from game.view.canvas import Canvas
from game.view.cast import Cast
from game.view.effects import LIFETIME, Effect
from game.view.figures import Figure
from game.view.lettering import width_of
from game.view.palette import GOLD, GOOD, INK, WHITE, Tint, faded
from game.view.quips import Quip
from game.view.spots import Spots
from game.view.spring import wobble

_LIFE = 1.5  # seconds
_BARKS = {"growl": "Grrr…", "bark": "Woof!"}
_NOISES = ("yelp", "shrug", *_BARKS)  # which give way to numbers
REFUSALS = {
    "no_room": "No room there",
    "here_already": "It is there already",
    "too_far": "Too far away",
    "in_the_way": "Someone is in the way",
    "all_land": "That is all land already",
    "unheard": "No Siva would notice",
    "out_of_reach": "Nobody is in reach",
    "too_hard": "It cannot dig rock",
    "alone": "There is no other worm",
    "not_falling": "It opens only in a fall",
    "off_the_map": "That would miss the land",
}
_QUIP_SIZE, _BUBBLE_HEIGHT = 14, 26


def draw_captions(
    canvas: Canvas, camera: Camera, cast: Cast, effects: Sequence[tuple[Effect, float]], spots: Spots
) -> None:
    for effect, age in sorted(effects, key=lambda aged: aged[0].event.kind in _NOISES):
        event = effect.event
        if age >= _LIFE or not (caption := _caption(event, cast)):
            continue
        (text, size, colour), (x, y) = caption, camera.to_page(event.x, event.y - 30)
        if not canvas.page.contains(x, y):
            continue
        y -= (14 if size < 19 else 40) + 22 * (1 - math.exp(-age * 5)) + 8 * age
        width, height = width_of(text, size) + size / 4, size * 1.1
        shifts = [(across * width, -rows * height * 0.7) for rows in range(4) for across in (0, 0.6, -0.6)]
        if spot := spots.find(x, y, width, height, shifts):
            swell = 1 - 0.7 * wobble(age, 12, 20)
            colour = faded(colour, (_LIFE - age) * 4)
            canvas.text(text, *spot.centre, size, colour, outline=size / 9, swell=swell)


def _caption(event: Event, cast: Cast) -> tuple[str, float, Tint] | None:
    match event.kind:
        case "hurt":
            return f"−{event.amount}", 36 if event.amount > 39 else 28 if event.amount > 9 else 20, WHITE
        case "yelp":
            return f"Yip! −{event.amount}" if event.amount else "Yip!", 16, GOLD
        case "growl" | "bark":
            return _BARKS[event.kind], 17, GOLD
        case "refused":
            return REFUSALS.get(event.look, ""), 17, GOLD
        case "shrug":
            return "?", 18, WHITE
        case "heal":
            return f"+{event.amount}", 26, GOOD
        case "pickup":
            return f"+ {cast.weapon_names.get(event.look, '')}", 19, GOLD
        case "score":
            return f"+{event.amount} {event.look}".strip(), 26 if event.look else 22, GOLD
    return None


def draw_bubbles(
    canvas: Canvas,
    camera: Camera,
    quips: Iterable[Quip],
    figures: dict[int, Figure],
    spots: Spots,
    now: float,
) -> None:
    for quip in quips:
        worm = figures.get(quip.worm)
        x, y = camera.to_page(*((worm.x, worm.y - 46) if worm else (quip.x, quip.y - 20)))
        if not canvas.page.contains(x, y):
            continue
        width, age = width_of(quip.words, _QUIP_SIZE) + 22, max(now - quip.tick, 0)
        # Behind the worm by choice, since it aims ahead.
        aside = (width / 2 + 2) * (-worm.thing.facing if worm else 1)
        shifts = [(across, -lift) for lift in (48, 64, 86, 110) for across in (aside, -aside)]
        if not (spot := spots.find(x, y + 4, width, _BUBBLE_HEIGHT + 8, shifts)):
            continue
        shown = min(age / 4, (LIFETIME - 1 - age) / 8)
        paper, ink = faded(WHITE, shown), faded(INK, shown)
        bubble = spot._replace(y=spot.y + 6 * math.exp(-age * 20 / TICK_RATE), height=_BUBBLE_HEIGHT)
        canvas.box(bubble, paper, 12)
        canvas.box(bubble, ink, 12, line=1.6)
        way = 1 if bubble.centre[0] > x else -1
        tail = min(max(x + 16 * way, bubble.x + 17), bubble.right - 17)
        canvas.sprite("ui/bubble_tail", tail, bubble.bottom, facing=way, tint=paper)
        canvas.text(quip.words, *bubble.centre, _QUIP_SIZE, ink)

"""The numbers and words that rise from a hit or a crate, and the worms' speech bubbles."""

import math
from collections.abc import Iterable, Sequence

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, translatable
from game.rules.events import Event, EventKind
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.gl.canvas import Canvas
from game.view.gl.lettering import width_of
from game.view.hud.label_placer import LabelPlacer
from game.view.palette import GOLD, GOOD, INK, WHITE, Tint, faded
from game.view.spring import wobble
from game.view.world.effects import LIFETIME, VisualEffect
from game.view.world.figures import Figure
from game.view.world.quips import Quip

_LIFE = 1.5  # seconds
_BARKS = {EventKind.GROWL: translatable("Grrr…"), EventKind.BARK: translatable("Woof!")}
_NOISES = (EventKind.SIVA_HIT, EventKind.SHRUG, EventKind.BURROW, *_BARKS)  # which give way to numbers
_MOST_BARKS = 2  # at once, or a pack would hide behind its own noise
_QUIP_SIZE, _BUBBLE_HEIGHT = 14, 26


def draw_captions(
    canvas: Canvas,
    camera: Camera,
    cast: Cast,
    effects: Sequence[tuple[VisualEffect, float]],
    spots: LabelPlacer,
) -> None:
    barks = [
        effect for effect, _ in effects if effect.event.kind in (EventKind.SHRUG, EventKind.BURROW, *_BARKS)
    ]
    for effect, age in sorted(effects, key=lambda aged: aged[0].event.kind in _NOISES):
        event = effect.event
        if effect in barks[:-_MOST_BARKS]:
            continue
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
        case EventKind.HURT:
            return f"−{event.amount}", 36 if event.amount > 39 else 28 if event.amount > 9 else 20, WHITE
        case EventKind.SIVA_HIT:
            return tr("Yip! −{amount}", amount=event.amount) if event.amount else tr("Yip!"), 16, GOLD
        case EventKind.GROWL | EventKind.BARK:
            return tr(_BARKS[event.kind]), 17, GOLD
        case EventKind.SNORE:
            return tr("Zzz…"), 24, WHITE
        case EventKind.BOOST if event.amount:
            return tr("+{seconds} s", seconds=event.amount), 26, GOLD
        case EventKind.POINT:
            return f"+{event.amount}", 40, cast.pale_colour(event.team)
        case EventKind.FINISH:
            return tr("{seconds} s", seconds=event.amount / 10), 34, GOLD
        case EventKind.REFUSED | EventKind.AFFLICT:
            return event.reason.words() if event.reason else "", 17, GOLD
        case EventKind.SHRUG:
            return "?", 18, WHITE
        case EventKind.BURROW:
            return tr("Dig, dig!"), 16, GOLD
        case EventKind.HEAL:
            return f"+{event.amount}", 26, GOOD
        case EventKind.PICKUP:
            why = event.reason.words() if event.reason else ""
            return f"+ {cast.weapon_name(event.weapon)} {why}".strip(), 19, GOLD
        case EventKind.SCORE:
            cheer = event.reason.words() if event.reason else ""
            return f"+{event.amount} {cheer}".strip(), 26 if cheer else 22, GOLD
    return None


def draw_bubbles(
    canvas: Canvas,
    camera: Camera,
    quips: Iterable[Quip],
    figures: dict[int, Figure],
    spots: LabelPlacer,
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

"""The numbers and words that rise from a hit or a crate."""

import math
from collections.abc import Iterable

from game.rules import Event
from game.view.camera import Camera
from game.view.canvas import Canvas
from game.view.cast import Cast
from game.view.effects import Effect
from game.view.palette import GOLD, GOOD, WHITE, Tint, faded


def draw_captions(
    canvas: Canvas, camera: Camera, cast: Cast, effects: Iterable[tuple[Effect, float]]
) -> None:
    for effect, age in effects:
        event = effect.event
        if age >= 1.5 or not (caption := _caption(event, cast)):
            continue
        (text, size, colour), (x, y) = caption, camera.to_page(event.x, event.y - 30)
        y -= (14 if event.kind in ("yelp", "shrug") else 55) * (1 - math.exp(-age * 4)) + 8 * age
        swell = 1 + 0.5 * math.exp(-age * 9) * math.sin(age * 22)
        canvas.text(text, x, y, size, faded(colour, (1.5 - age) * 4), outline=size / 8, swell=swell)


def _caption(event: Event, cast: Cast) -> tuple[str, float, Tint] | None:
    match event.kind:
        case "hurt":
            return f"−{event.amount}", 28 if event.amount > 9 else 19, cast.pale_colour(event.team)
        case "yelp":
            return f"−{event.amount}" if event.amount else "!", 17, WHITE
        case "shrug":
            return "?", 24, WHITE
        case "heal":
            return f"+{event.amount}", 26, GOOD
        case "pickup":
            return f"+ {cast.weapon_names.get(event.look, '')}", 19, GOLD
    return None

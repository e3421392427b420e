"""How what is steered, or steers itself, changes its velocity."""

from game.engine.fixed import TICK_RATE, Point, aimed, length, scale, sign, velocity
from game.rules.physics.movement import Moving

_UNIT = 1 << 16


def turn_toward(body: Moving, way: Point, degrees_a_second: int, speed: int) -> None:
    """At a steady speed. To go back the way that it came, it loops upward."""
    vx, vy = body.vx or (not body.vy), body.vy
    across, along = vx * way.y - vy * way.x, vx * way.x + vy * way.y
    cosine, sine = aimed(_UNIT, -degrees_a_second * 10 // TICK_RATE, 1)
    if along > 0 and abs(across) * cosine <= along * sine:  # it is within one tick's turn
        vx, vy = way
    elif any(way):
        sine *= sign(across) or -sign(vx) or 1
        vx, vy = scale(vx * cosine - vy * sine, 1, _UNIT), scale(vx * sine + vy * cosine, 1, _UNIT)
    pace = max(length(vx * _UNIT, vy * _UNIT), 1)
    body.vx, body.vy = scale(velocity(speed), vx * _UNIT, pace), scale(velocity(speed), vy * _UNIT, pace)


def home_on(body: Moving, goal: Point, pull: int, speed: int) -> int:
    """Returns how far off it is. It corrects its velocity, and not only its heading, or it would orbit."""
    dx, dy = goal.x - body.x, goal.y - body.y
    distance, speed = max(length(dx, dy), 1), velocity(speed)
    turn_x, turn_y = scale(speed, dx, distance) - body.vx, scale(speed, dy, distance) - body.vy
    turn = max(length(turn_x, turn_y), pull, 1)
    body.vx += scale(turn_x, pull, turn)
    body.vy += scale(turn_y, pull, turn)
    return distance

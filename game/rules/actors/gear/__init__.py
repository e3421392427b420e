"""What a worm wears or holds to get about. While it has gear, the gear moves it.

Each piece is a record inside the worm's own state, with two calls: `trigger` for a press of the fire key,
and `move` for each tick. Either returns False when the gear is finished with. While a piece `is_attacking`,
the retreat does not begin.
"""

from game.rules.actors.gear.dash import Dash
from game.rules.actors.gear.digger import Digger
from game.rules.actors.gear.flight import Jetpack, Parachute
from game.rules.actors.gear.ride import Ride
from game.rules.actors.gear.rope import Rope
from game.rules.tables.weapons import DashSpec, DiggerSpec, GearSpec, JetpackSpec, ParachuteSpec, RopeSpec

__all__ = ["Dash", "Digger", "Gear", "Jetpack", "Parachute", "Ride", "Rope", "gear_for"]

Gear = Rope | Jetpack | Parachute | Digger | Dash | Ride


def gear_for(spec: GearSpec, aim: int, weapon: str) -> Gear:
    match spec:
        case DashSpec():
            return Dash(spec, aim // 10, weapon)
        case RopeSpec():
            return Rope(spec, aim)
        case JetpackSpec():
            return Jetpack(spec)
        case ParachuteSpec():
            return Parachute(spec)
        case DiggerSpec():
            return Digger(spec, aim)

"""The game itself, as a pure function: Command in, Frame out."""

from game.rules.command import IDLE, Command
from game.rules.events import Event, EventKind
from game.rules.frame import Frame, Hud, Thing
from game.rules.match import Match
from game.rules.modes.turn_order import Phase, TurnStats
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.scheme_files import load_scheme
from game.rules.tables.units import NO_TEAM
from game.rules.teams import Lineup, Team, pick_teams

__all__ = [
    "IDLE",
    "NO_TEAM",
    "Command",
    "Event",
    "EventKind",
    "Frame",
    "Hud",
    "Lineup",
    "Match",
    "Phase",
    "Reason",
    "Scheme",
    "Team",
    "Thing",
    "TurnStats",
    "load_scheme",
    "pick_teams",
]

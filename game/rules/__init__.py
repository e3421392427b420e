"""The game itself, as a pure function: Command in, Frame out."""

from game.rules.command import IDLE, Command
from game.rules.frame import NO_TEAM, Event, Frame, Hud, Thing
from game.rules.match import Match
from game.rules.mode import Phase, Tally
from game.rules.scheme import Scheme, load_scheme
from game.rules.teams import Lineup, Team, pick_teams

__all__ = [
    "IDLE",
    "NO_TEAM",
    "Command",
    "Event",
    "Frame",
    "Hud",
    "Lineup",
    "Match",
    "Phase",
    "Scheme",
    "Tally",
    "Team",
    "Thing",
    "load_scheme",
    "pick_teams",
]

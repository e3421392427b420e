"""What a team did, in the one shape that achievements are written against."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from game.play.missions.daily import DAILY, day_of
from game.play.session import Session
from game.rules import Event, EventKind, Match
from game.rules.actors.worm import Worm

# Any kind of Event is a deed too, of the team in play.
Outcome = Literal["damage", "won", "survivors", "played", "met", "hats", "stars", "mission"]
KINDS = {*map(str, EventKind), *get_args(Outcome)}
Whom = Literal["friend", "enemy", ""]


class Deed(NamedTuple):
    kind: str
    amount: int = 0
    reason: str = ""
    weapon: str = ""  # the last that was used in the turn
    whom: Whom = ""  # of a deed that is about a worm
    siva: int = 0  # the id of the one that it is about


def deed_of(event: Event, weapon: str, match: Match) -> Deed:
    whom: Whom = ""
    if event.species == "worm":
        whom = "friend" if match.are_allies(event.team, match.turns.team) else "enemy"
    siva = event.subject if event.species and not whom else 0
    is_lingering = event.reason and event.kind in (EventKind.HURT, EventKind.DEATH)
    return Deed(event.kind, event.amount, event.reason or "", "" if is_lingering else weapon, whom, siva)


def last_deeds(session: Session, team: int, meetings: int) -> Iterator[Deed]:
    """Of a match that is over. `meetings` is the most that this team has had with one of its enemies here."""
    scheme, lineup = session.setup.scheme, session.setup.lineup
    own, has_won = lineup.teams[team], session.match.winner == lineup.sides[team]
    yield Deed("hats", len(set(map(own.hat_of, range(len(own.worms))))))
    if scheme.mission and (progress := session.mission_progress):
        yield Deed("stars", progress.stars(scheme.mission))
        if has_won:
            yield Deed("mission", reason=DAILY if day_of(scheme.mission.key) else scheme.mission.key)
        return
    yield Deed("played", reason=scheme.match.victory)
    yield Deed("met", meetings)
    if has_won:
        worms = [worm for worm in session.match.all(Worm) if worm.team == team]
        yield Deed("won", sum(worm.health_left for worm in worms))
        yield Deed("survivors", 100 * len(worms) // len(own.worms))

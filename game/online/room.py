"""Who is in a room, and who has which seat. It outlives its matches and, in a private file, its host."""

import secrets
from functools import cache
from hmac import compare_digest

from msgspec import Struct, field, structs

from game.online.messages import MOST_SPECTATORS, Hello, Refusal
from game.play.players import HUMAN
from game.rules import Team, pick_teams
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.storage.formats import Format
from game.storage.names import printable

FORMAT = Format()
HOST = "host"  # the key of the player at the host's own machine
_MOST_KEYS = 200


def _secret() -> bytes:
    return secrets.token_bytes(12)


@cache
def _stock_teams() -> tuple[Team, ...]:
    return pick_teams([HUMAN] * MOST_TEAMS, MOST_WORMS)


def _is_stock(team: Team) -> bool:
    return team.looks in (stock.looks for stock in _stock_teams())


class Member(Struct):
    number: int
    name: str
    may_play: bool
    is_ready: bool = False


class Seat(Struct):
    team: Team
    side: int
    owner: str = ""  # a member's key
    is_brought: bool = False  # by its owner, and so goes when they do
    wins: int = 0

    @property
    def is_open(self) -> bool:
        return self.team.player == HUMAN and not self.owner


class Room(Struct):
    seats: list[Seat] = []
    grows: bool = True  # whether guests may add seats
    is_on_internet: bool = False
    is_locked: bool = False
    private_key: bytes = field(default_factory=lambda: secrets.token_bytes(32))
    port: int = 0
    secret: bytes = field(default_factory=_secret)
    watch_secret: bytes = field(default_factory=_secret)
    members: dict[str, Member] = {}
    admitted: dict[str, bool] = {}  # keys that need no invite to come back, and whether each may play
    wins: dict[str, int] = {}  # of those who have left their seats, by key
    joined: int = 0
    format: int = FORMAT.version

    def seats_of(self, key: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.owner == key]

    def may_play(self, key: str, secret: bytes) -> bool | None:
        """None for a stranger."""
        if key == HOST or compare_digest(secret, self.secret):
            return True
        return self.admitted.get(key, False if compare_digest(secret, self.watch_secret) else None)

    def admit(self, key: str, hello: Hello, *, may_play: bool, is_playing: bool) -> Refusal | None:
        if key in self.members:
            return None
        if self.is_locked and key != HOST and key not in self.admitted:
            return Refusal.LOCKED
        wants_seat = may_play and not hello.watches
        has_seat = wants_seat and self._seat_newcomer(key, hello, is_playing=is_playing)
        may_wait = not wants_seat or (is_playing and self.grows and len(self.seats) < MOST_TEAMS)
        spectators = sum(not self.seats_of(other) for other in self.members)
        if not has_seat and (spectators >= MOST_SPECTATORS or not may_wait):
            return Refusal.FULL
        self.joined += 1
        self.members[key] = Member(self.joined, printable(hello.team.name)[:30], may_play)
        self.admitted = dict([*self.admitted.items(), (key, may_play)][-_MOST_KEYS:])
        return None

    def _seat_newcomer(self, key: str, hello: Hello, *, is_playing: bool) -> bool:
        """In the seats that it had under another host, if those are open."""
        former = [seat for index, seat in enumerate(self.seats) if index in hello.seats and seat.is_open]
        for seat in former:
            seat.owner = key
        return bool(former) or self.seat(key, hello.team, is_playing=is_playing)

    def seat(self, key: str, team: Team, *, is_playing: bool = False) -> bool:
        """In an open seat, or else a new one. In a match, a seat keeps the team that it has."""
        seat = next((seat for seat in self.seats if seat.is_open), None)
        if not seat and (is_playing or not self.grows or not (seat := self.add_seat(HUMAN, is_brought=True))):
            return False
        seat.owner = key
        if not is_playing:
            seat.team, seat.wins = self._dressed(seat, team), self.wins.pop(key, 0)
        return True

    def add_seat(self, player: str, *, is_brought: bool = False) -> Seat | None:
        if len(self.seats) == MOST_TEAMS:
            return None
        side = min(set(range(MOST_TEAMS)) - {seat.side for seat in self.seats})
        team = structs.replace(self._spare_team(), player=player)
        self.seats.append(seat := Seat(team, side, is_brought=is_brought))
        return seat

    def _spare_team(self, but: Seat | None = None) -> Team:
        others = [seat.team for seat in self.seats if seat is not but]
        stock = _stock_teams()
        named = [team for team in stock if team.name not in (other.name for other in others)]
        coloured = [team for team in stock if team.colour not in (other.colour for other in others)]
        team = next((team for team in named if team in coloured), named[0])
        return team if team in coloured else structs.replace(team, colour=coloured[0].colour)

    def _dressed(self, seat: Seat, team: Team) -> Team:
        """Only its looks are the guest's to choose, and no two teams share a name or a colour."""
        others, spare = [other.team for other in self.seats if other is not seat], self._spare_team(seat)
        if team.name in (other.name for other in others):
            team = structs.replace(spare, number=team.number, **{} if _is_stock(team) else team.looks)
        colour = team.colour.lower()
        return structs.replace(
            seat.team,
            name=printable(team.name)[:40],
            colour=spare.colour if colour in (other.colour for other in others) else colour,
            number=team.number,
            **team.looks,
            worms=tuple(printable(name)[:40] for name in team.worms + spare.worms[len(team.worms) :]),
        )

    def unseat(self, index: int, *, is_playing: bool) -> None:
        if (seat := self.seats[index]).wins and not is_playing:
            self.wins[seat.owner] = seat.wins
        seat.owner = ""
        if self.seats[index].is_brought and not is_playing:
            del self.seats[index]

    def part_with(self, key: str, *, is_playing: bool) -> None:
        for index in reversed(self.seats_of(key)):
            self.unseat(index, is_playing=is_playing)
        self.members.pop(key, None)

    def shut_out(self, key: str) -> None:
        """Both invites change, since it has one. Those who are in the room need neither."""
        self.admitted.pop(key, None)
        self.secret, self.watch_secret = _secret(), _secret()

    def name_of(self, key: str) -> str:
        seats, member = self.seats_of(key), self.members[key]
        return self.seats[seats[0]].team.name if seats else f"{member.name} {member.number}"

    def line_up(self, worms: int) -> tuple[Team, ...]:
        """Drops the open seats, and puts allies together, so that a seat's index is its team's."""
        self.seats = sorted((seat for seat in self.seats if not seat.is_open), key=lambda seat: seat.side)
        return tuple(
            structs.replace(
                seat.team,
                worms=seat.team.worms[:worms],
                allied=index > 0 and self.seats[index - 1].side == seat.side,
            )
            for index, seat in enumerate(self.seats)
        )

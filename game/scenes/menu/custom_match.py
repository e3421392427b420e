"""What the player chose for the last custom match, and how that becomes a match's Options."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from game.engine.language import tr
from game.play import Options
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS, Handicap, Team
from game.scenes.scheme_editor.places import Place, Value, as_tables
from game.scenes.scheme_editor.rules import RULES
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store
from game.storage.validation import BadKeyError
from game.terrain import DEFAULT_MAP

FORMAT = Format()
# The rules that the set-up page changes without a scheme of the player's own, by the keys that it stores.
TWEAKS = {
    RULES[key].place[-1]: RULES[key]
    for key in (
        "worm.health",
        "match.turn_time",
        "physics.wind",
        "crate.chance",
        "mine.count",
        "match.sudden_death_round",
        "match.sudden_death",
        "match.best_of",
    )
}


class Seat(Table, frozen=True, omit_defaults=True):
    team: Annotated[int, Meta(ge=1, le=9999)]  # its number in the roster
    player: str
    allied: bool = False
    health: Handicap = 100
    clock: Handicap = 100
    guide: bool = False


class CustomMatch(Table, frozen=True):
    map: str = DEFAULT_MAP
    theme: str = ""  # empty for the map's own
    scheme: str = DEFAULT_SCHEME
    worms: Annotated[int, Meta(ge=1, le=MOST_WORMS)] = 4
    sivas: Annotated[int, Meta(ge=0, le=MOST_SIVAS)] | Literal["usual"] = "usual"
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=MOST_TEAMS)] = tuple(
        Seat(number, player) for number, player in enumerate(QUICK_MATCH, start=1)
    )
    tweaks: dict[str, bool | int | str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for key, value in self.tweaks.items():
            if key not in TWEAKS or value not in TWEAKS[key].choices:
                message = tr(
                    "`tweaks.{key}` is {value!r}, which the set-up page does not offer", key=key, value=value
                )
                raise BadKeyError(message, "tweaks", key)
        for index, seat in enumerate(self.seats):
            if seat.team in (earlier.team for earlier in self.seats[:index]):
                raise BadKeyError(tr("`seats` has team {team} twice", team=seat.team), "seats", index)

    @property
    def changes(self) -> dict[Place, Value]:
        return {TWEAKS[key].place: value for key, value in self.tweaks.items()}

    def among(self, numbers: Sequence[int]) -> "CustomMatch":
        """With another team in the seat of each that has been deleted."""
        spare = (number for number in numbers if number not in (seat.team for seat in self.seats))
        seats = (
            seat if seat.team in numbers else structs.replace(seat, team=next(spare)) for seat in self.seats
        )
        return structs.replace(self, seats=tuple(seats))

    def teams(self, roster: Roster) -> list[Team]:
        return roster.line_up(seat.team for seat in self.among(roster.numbers).seats)

    def options(self, roster: Roster, seed: int | None = None) -> Options:
        teams = tuple(
            structs.replace(
                team.fielded(seat.player, self.worms),
                allied=seat.allied and index > 0,
                health=seat.health,
                clock=seat.clock,
                guide=seat.guide,
            )
            for index, (seat, team) in enumerate(zip(self.seats, self.teams(roster), strict=True))
        )
        sivas = None if self.sivas == "usual" else self.sivas
        return Options(
            self.map,
            seed,
            worms=self.worms,
            sivas=sivas,
            scheme=self.scheme,
            teams=teams,
            theme=self.theme or None,
            changes=as_tables(self.changes),
            any_theme=True,
        )


def custom_match_store(notify: Callable[[str], object]) -> Store[CustomMatch]:
    return Store("setup", CustomMatch(), FORMAT, notify)

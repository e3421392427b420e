"""What the player chose for the last custom match, and how that becomes a match's Options."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, field, structs

from game.engine.files import Table
from game.engine.store import Store
from game.engine.validation import BadKeyError
from game.play import Options
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS, Handicap
from game.terrain import DEFAULT_MAP

Value = bool | int | str


class Tweak(NamedTuple):
    """One of a scheme's main values, and what it may be changed to."""

    label: str
    table: str
    choices: dict[Value, str]
    form: str = "{}"  # for a scheme's own value, if that is none of the choices


def _figures(label: str, table: str, form: str, *numbers: int, zero: str = "None") -> Tweak:
    return Tweak(label, table, {number: form.format(number) if number else zero for number in numbers}, form)


_WINDS: dict[Value, str] = {0: "None", 120: "Light", 240: "Fresh", 360: "Strong", 480: "A gale"}
TWEAKS = {
    "health": _figures("Health", "worm", "{}", 25, 50, 75, 100, 150, 200, 300),
    "turn_time": _figures("Turn", "match", "{} s", 10, 15, 20, 30, 45, 60, 90, 180),
    "wind": Tweak("Wind", "physics", _WINDS, "The scheme's"),
    "chance": _figures("Crates", "crate", "{}% of turns", 0, 15, 35, 60, 100),
    "count": _figures("Mines", "mine", "{}", 0, 2, 4, 8, 12, 20),
    "sudden_death_round": _figures(
        "Sudden death", "match", "After {} rounds", 0, 5, 10, 15, 20, 30, 50, zero="At once"
    ),
    "sudden_death": Tweak(
        "It brings", "match", {"flood": "A flood", "last_gasp": "A flood, 1 health", "poison": "Poison"}
    ),
    "best_of": _figures("Best of", "match", "{}", 1, 3, 5, 7, 9),
}


class Seat(Table, frozen=True, omit_defaults=True):
    team: Annotated[int, Meta(ge=1, le=MOST_TEAMS)]  # its number in the roster
    player: str
    allied: bool = False
    health: Handicap = 100
    clock: Handicap = 100
    guide: bool = False


class Plan(Table, frozen=True):
    map: str = DEFAULT_MAP
    theme: str = ""  # empty for the map's own
    scheme: str = DEFAULT_SCHEME
    worms: Annotated[int, Meta(ge=1, le=MOST_WORMS)] = 4
    sivas: Annotated[int, Meta(ge=0, le=MOST_SIVAS)] | Literal["usual"] = "usual"
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=MOST_TEAMS)] = tuple(
        Seat(number, player) for number, player in enumerate(QUICK_MATCH, start=1)
    )
    tweaks: dict[str, Value] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for key, value in self.tweaks.items():
            if key not in TWEAKS or value not in TWEAKS[key].choices:
                message = f"`tweaks.{key}` is {value!r}, which the set-up page does not offer"
                raise BadKeyError(message, "tweaks", key)
        for index, seat in enumerate(self.seats):
            if seat.team in (earlier.team for earlier in self.seats[:index]):
                raise BadKeyError(f"`seats` has team {seat.team} twice", "seats", index)

    def options(self, roster: Roster, seed: int | None = None) -> Options:
        teams = tuple(
            structs.replace(
                roster.team(seat.team - 1, seat.player, self.worms),
                allied=seat.allied and index > 0,
                health=seat.health,
                clock=seat.clock,
                guide=seat.guide,
            )
            for index, seat in enumerate(self.seats)
        )
        changes: dict[str, Any] = {}
        for key, value in self.tweaks.items():
            changes.setdefault(TWEAKS[key].table, {})[key] = value
        sivas = None if self.sivas == "usual" else self.sivas
        return Options(
            self.map,
            seed,
            sivas=sivas,
            scheme=self.scheme,
            teams=teams,
            theme=self.theme or None,
            changes=changes,
        )


def plan_store(notify: Callable[[str], object]) -> Store[Plan]:
    return Store("setup", Plan(), notify)

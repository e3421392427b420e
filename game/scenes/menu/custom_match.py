"""What the player chose for the last custom match, and how that becomes a match's Options."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, field, structs

from game.engine.language import tr, translatable, trn
from game.play import Options
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS, Handicap
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store
from game.storage.validation import BadKeyError
from game.terrain import DEFAULT_MAP

FORMAT = Format()
Value = bool | int | str


class Tweak(NamedTuple):
    """One of a scheme's main values, and what it may be changed to."""

    label: str
    table: str
    choices: tuple[Value, ...]
    named: dict[Value, str]  # those that are not shown as a figure
    figure: Callable[[int], str] = str

    def words(self, value: Value) -> str:
        return tr(self.named[value]) if value in self.named else self.figure(int(value))


_NONE: dict[Value, str] = {0: translatable("None")}
_ENDINGS: dict[Value, str] = {
    "flood": translatable("A flood"),
    "last_gasp": translatable("A flood, 1 health"),
    "poison": translatable("Poison"),
}
_WINDS: dict[Value, str] = {
    0: translatable("None"),
    120: translatable("Light"),
    240: translatable("Fresh"),
    360: translatable("Strong"),
    480: translatable("A gale"),
}
TWEAKS = {
    "health": Tweak(translatable("Health"), "worm", (25, 50, 75, 100, 150, 200, 300), {}),
    "turn_time": Tweak(
        translatable("Turn"),
        "match",
        (10, 15, 20, 30, 45, 60, 90, 180),
        {},
        lambda n: tr("{seconds} s", seconds=n),
    ),
    "wind": Tweak(translatable("Wind"), "physics", tuple(_WINDS), _WINDS, lambda _: tr("The scheme's")),
    "chance": Tweak(
        translatable("Crates"),
        "crate",
        (0, 15, 35, 60, 100),
        _NONE,
        lambda share: tr("{share}% of turns", share=share),
    ),
    "count": Tweak(translatable("Mines"), "mine", (0, 2, 4, 8, 12, 20), _NONE),
    "sudden_death_round": Tweak(
        translatable("Sudden death"),
        "match",
        (0, 5, 10, 15, 20, 30, 50),
        {0: translatable("At once")},
        lambda rounds: trn("After {count} round", "After {count} rounds", rounds),
    ),
    "sudden_death": Tweak(translatable("It brings"), "match", tuple(_ENDINGS), _ENDINGS),
    "best_of": Tweak(translatable("Best of"), "match", (1, 3, 5, 7, 9), {}),
}


class Seat(Table, frozen=True, omit_defaults=True):
    team: Annotated[int, Meta(ge=1, le=MOST_TEAMS)]  # its number in the roster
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
    tweaks: dict[str, Value] = field(default_factory=dict)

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
            worms=self.worms,
            sivas=sivas,
            scheme=self.scheme,
            teams=teams,
            theme=self.theme or None,
            changes=changes,
        )


def custom_match_store(notify: Callable[[str], object]) -> Store[CustomMatch]:
    return Store("setup", CustomMatch(), FORMAT, notify)

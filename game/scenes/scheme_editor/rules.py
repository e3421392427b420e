"""The rules that a player can change on screen: where each is in a scheme, its words, and its choices."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from game.engine.language import tr, translatable, trn
from game.scenes.scheme_editor.places import Place, Value


class Rule(NamedTuple):
    key: str  # with its table, as in "match.turn_time"
    label: str
    help: str
    choices: tuple[Value, ...] = (False, True)
    figure: Callable[[Any], str] = str
    named: Mapping[Value, str] = MappingProxyType({})  # the values that are not shown as a figure

    @property
    def place(self) -> Place:
        return tuple(self.key.split("."))

    def words(self, value: Value) -> str:
        if isinstance(value, bool):
            return tr("On") if value else tr("Off")
        return tr(self.named[value]) if value in self.named else self.figure(value)

    def offered(self, *others: Value) -> dict[Value, str]:
        """Its choices, with any others that a file has asked for. Figures come in order, before words."""
        values = dict.fromkeys((*self.choices, *others))
        figures = sorted(value for value in values if not isinstance(value, str))
        return {value: self.words(value) for value in dict.fromkeys((*figures, *values))}


def _seconds(seconds: float) -> str:
    return tr("{seconds} s", seconds=seconds)


def _pixels(pixels: int) -> str:
    return tr("{pixels} px", pixels=pixels)


def _percent(share: int) -> str:
    return tr("{share}%", share=share)


def _rounds(rounds: int) -> str:
    return trn("After {count} round", "After {count} rounds", rounds)


_NONE: dict[Value, str] = {0: translatable("None")}
_VICTORIES: dict[Value, str] = {
    "last_standing": translatable("Last standing"),
    "king": translatable("Kill the king"),
    "fetch": translatable("Fetch"),
    "shepherd": translatable("Shepherd"),
    "hill": translatable("Hold the hill"),
    "race": translatable("Race"),
}
_ENDINGS: dict[Value, str] = {
    "flood": translatable("A flood"),
    "last_gasp": translatable("A flood, 1 health"),
    "poison": translatable("Poison"),
}
_WINDS: dict[Value, str] = _NONE | {
    120: translatable("Light"),
    240: translatable("Fresh"),
    360: translatable("Strong"),
    480: translatable("A gale"),
}

# Its choices are whatever maps there are when the page opens.
USUAL_MAP = Rule(
    "match.map", translatable("Usual map"), translatable("Choosing this scheme chooses this land too."), ()
)
_MODE = (
    Rule(
        "match.victory",
        translatable("Mode"),
        translatable(
            "Outlast the rest, kill their king, carry their bone home, herd Sivas into your kennel, "
            "hold the zone, or race through the hoops."
        ),
        tuple(_VICTORIES),
        named=_VICTORIES,
    ),
    Rule(
        "match.points",
        translatable("Points to win"),
        translatable("The points that win Fetch, Shepherd or Hill, or the checkpoints of a Race."),
        (1, 2, 3, 4, 5, 6, 8, 10, 15, 20),
    ),
    Rule(
        "match.zone",
        translatable("Zone"),
        translatable("The radius of a home, a kennel, the hill or a checkpoint."),
        (40, 60, 80, 110, 140, 180, 240),
        _pixels,
    ),
    Rule(
        "match.best_of",
        translatable("Best of"),
        translatable("How many matches make a series."),
        (1, 3, 5, 7, 9),
    ),
    USUAL_MAP,
)
_OPTIONS = (
    Rule(
        "match.crate_first",
        translatable("Crate first"),
        translatable("A worm must collect a crate in its turn before it may attack."),
    ),
    Rule(
        "match.spoils",
        translatable("Spoils"),
        translatable("Each worm has weapons of its own, and a kill takes the victim's."),
    ),
    Rule(
        "match.lucky_dip",
        translatable("Lucky dip"),
        translatable("In each round, every team is lent the same random weapon."),
    ),
    Rule(
        "match.draft",
        translatable("Draft"),
        translatable("Before the first round, each team picks this many weapons from a shared table."),
        tuple(range(9)),
        named=_NONE,
    ),
    Rule(
        "match.place_worms",
        translatable("Place worms"),
        translatable("Players choose where their worms start."),
    ),
    Rule(
        "match.choose_worm",
        translatable("Choose a worm"),
        translatable("Players choose which worm takes each turn."),
    ),
    Rule("match.aim_guide", translatable("Aim guide"), translatable("Players see the whole path of a shot.")),
)
_CLOCKS = (
    Rule(
        "match.turn_time",
        translatable("Turn"),
        translatable("How long a worm has to move and to fire."),
        (10, 15, 20, 30, 45, 60, 90, 180),
        _seconds,
    ),
    Rule(
        "match.ready_time",
        translatable("Getting ready"),
        translatable("Free time before the clock starts. Any key ends it."),
        (0, 2, 3, 5, 10, 15, 30),
        _seconds,
        _NONE,
    ),
    Rule(
        "match.retreat_time",
        translatable("Retreat"),
        translatable("Time to run after the last shot. A few weapons set their own."),
        (0, 1, 2, 3, 4, 5, 8, 10, 15),
        _seconds,
        _NONE,
    ),
    Rule(
        "match.sudden_death_round",
        translatable("Sudden death"),
        translatable("When the match begins to be forced to an end."),
        (0, 5, 10, 15, 20, 30, 50),
        _rounds,
        {0: translatable("At once")},
    ),
    Rule(
        "match.sudden_death",
        translatable("It brings"),
        translatable("What happens in sudden death."),
        tuple(_ENDINGS),
        named=_ENDINGS,
    ),
    Rule(
        "match.flood",
        translatable("Flood"),
        translatable("How far a flood rises after each turn."),
        (5, 10, 20, 30, 40, 60, 80, 120),
        _pixels,
    ),
    Rule(
        "match.poison",
        translatable("Poison"),
        translatable("The health that sudden death's poison takes after each turn."),
        (1, 2, 3, 5, 8, 10, 15, 25),
    ),
)
_WORMS = (
    Rule(
        "worm.health",
        translatable("Health"),
        translatable("What each worm starts with."),
        (25, 50, 75, 100, 150, 200, 300),
    ),
    Rule("worm.can_move", translatable("Walking"), translatable("Without it, a worm can only turn round.")),
    Rule(
        "worm.walk_speed",
        translatable("Walking speed"),
        translatable("In pixels a second."),
        (24, 36, 48, 60, 72, 96, 144),
    ),
    Rule(
        "worm.solid",
        translatable("Solid worms"),
        translatable("Worms block each other, stand on heads and knock each other over."),
    ),
    Rule(
        "worm.push",
        translatable("Knock-back"),
        translatable("How hard a blast throws a worm."),
        (0, 50, 75, 100, 126, 150, 200, 300),
        _percent,
        _NONE,
    ),
    Rule(
        "worm.charge_time",
        translatable("Charging"),
        translatable("How long a shot takes to reach full power."),
        (0.5, 0.75, 1, 1.5, 2, 3),
        _seconds,
    ),
)
_PHYSICS = (
    Rule(
        "physics.wind",
        translatable("Wind"),
        translatable("The strongest that it blows."),
        tuple(_WINDS),
        lambda _: tr("The scheme's"),
        _WINDS,
    ),
    Rule(
        "physics.gravity",
        translatable("Gravity"),
        translatable("The less there is, the farther worms jump and shots fly."),
        (200, 300, 450, 600, 750, 900, 1200),
    ),
    Rule(
        "physics.safe_fall",
        translatable("Safe fall"),
        translatable("A longer fall hurts."),
        (50, 100, 150, 200, 300, 500),
        _pixels,
    ),
    Rule(
        "physics.most_fall_damage",
        translatable("Fall damage"),
        translatable("The most health that one fall can cost."),
        (0, 10, 20, 30, 50, 75, 100),
        named=_NONE,
    ),
    Rule(
        "physics.knock",
        translatable("Collisions"),
        translatable("How much of its speed a thrown worm passes to one that it hits."),
        (0, 20, 40, 60, 75, 90),
        _percent,
    ),
    Rule(
        "fire.time",
        translatable("Flames"),
        translatable("How long a flame burns."),
        (1, 2, 2.8, 4, 6, 10),
        _seconds,
    ),
)
_HAZARDS = (
    Rule(
        "sivas.count",
        translatable("Sivas"),
        translatable("How many there are, unless the map places its own."),
        (*range(17), 18, 20, 24, 32),
        named=_NONE,
    ),
    Rule(
        "sivas.charge_time",
        translatable("A Siva's charge"),
        translatable("The longest that an angry Siva runs."),
        (1, 2, 3, 4, 6, 8, 10),
        _seconds,
    ),
    Rule(
        "sivas.next_bite",
        translatable("Further bites"),
        translatable("How much each bite of one worm in a turn hurts, beside the one before."),
        (0, 25, 50, 65, 80, 100),
        _percent,
    ),
    Rule(
        "mine.count",
        translatable("Mines"),
        translatable("How many there are, unless the map places its own."),
        (0, 2, 4, 8, 12, 20),
        named=_NONE,
    ),
    Rule(
        "mine.fuse",
        translatable("A mine's fuse"),
        translatable("How long a worm has to get away."),
        (0.1, 0.5, 0.8, 1.3, 2, 3, 5),
        _seconds,
    ),
    Rule(
        "mine.trigger",
        translatable("A mine's reach"),
        translatable("A worm this near sets it off."),
        (20, 30, 42, 60, 80),
        _pixels,
    ),
    Rule(
        "barrel.count",
        translatable("Barrels"),
        translatable("How many there are, unless the map places its own."),
        (0, 1, 2, 3, 5, 8, 12, 20),
        named=_NONE,
    ),
    Rule(
        "barrel.health",
        translatable("A barrel's health"),
        translatable("The damage that bursts it."),
        (1, 10, 20, 35, 50, 100),
    ),
)
_CRATES = (
    Rule(
        "crate.chance",
        translatable("Crates"),
        translatable("How often one drops as a turn begins."),
        (0, 15, 35, 60, 100),
        lambda share: tr("{share}% of turns", share=share),
        _NONE,
    ),
    Rule(
        "crate.most",
        translatable("Most at once"),
        translatable("No more drop while this many lie about."),
        (1, 2, 3, 5, 8, 12, 20),
    ),
    Rule(
        "crate.health_share",
        translatable("Health crates"),
        translatable("The share of crates that heal. The rest hold a weapon."),
        tuple(range(0, 101, 10)),
        _percent,
        _NONE,
    ),
    Rule(
        "crate.health",
        translatable("Healing"),
        translatable("The health in one crate."),
        (5, 10, 15, 25, 35, 50, 75, 100),
    ),
)


class Tab(NamedTuple):
    title: str
    rules: tuple[Rule, ...]  # eight fit


TABS = {
    "mode": Tab(translatable("Mode"), _MODE),
    "options": Tab(translatable("Options"), _OPTIONS),
    "clocks": Tab(translatable("Clocks"), _CLOCKS),
    "worms": Tab(translatable("Worms"), _WORMS),
    "physics": Tab(translatable("Physics"), _PHYSICS),
    "hazards": Tab(translatable("Hazards"), _HAZARDS),
    "crates": Tab(translatable("Crates"), _CRATES),
}
RULES = {rule.key: rule for tab in TABS.values() for rule in tab.rules}

# Each weapon has these, under its own key.
WEAPON_RULES = (
    Rule(
        "ammo",
        translatable("Ammunition"),
        translatable("What each team starts with."),
        (*range(11), 15, 20, "unlimited"),
        named=_NONE | {"unlimited": translatable("Unlimited")},
    ),
    Rule(
        "delay",
        translatable("Delay"),
        translatable("The rounds before it unlocks."),
        (*range(11), 15, 20),
        lambda rounds: trn("{count} round", "{count} rounds", rounds),
        _NONE,
    ),
    Rule(
        "crate",
        translatable("Crate odds"),
        translatable("Crates hold a 4 twice as often as a 2, and nothing that is unlimited."),
        (*range(11), 15, 20, 30, 50),
        named=_NONE,
    ),
)

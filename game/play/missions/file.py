"""What a mission's file holds. docs/missions.md explains every key."""

from itertools import takewhile
from typing import Annotated, Any

from msgspec import Meta, field, structs

from game.play.players import HUMAN
from game.rules.scheme_upgrades import FIRST_SCHEMES, keep_the_first_weapons
from game.rules.tables.missions import MissionTerms, Stock
from game.rules.tables.triggers import BossBody
from game.rules.tables.units import AssetName, Count, Name
from game.rules.teams import MOST_TEAMS, MOST_WORMS, Handicap
from game.storage.files import Table
from game.storage.formats import Format
from game.terrain.theme import Colour


def _to_version_2(mission: Any) -> None:
    """The game gained weapons, and an ally that takes turns came to keep a mission going without the player.

    A scheme of the player's own says by its own format whether it has the weapons.
    """
    teams, rules = mission.get("teams"), mission.setdefault("rules", {})
    teams = [team for team in teams if isinstance(team, dict)] if isinstance(teams, list) else []
    stocks = [team.get("weapons") for team in teams]
    if any(ally.get("player") != IDLE for ally in takewhile(lambda team: team.get("allied"), teams[1:])):
        teams[0]["vital"] = True
    if isinstance(rules, dict) and str(mission.get("scheme", "classic")).lower() in FIRST_SCHEMES:
        keep_the_first_weapons(rules, (key for stock in stocks if isinstance(stock, dict) for key in stock))


FORMAT = Format(
    _to_version_2
)  # its `rules` and `layout` are laid out as a scheme and a map are, and must follow them
IDLE = "idle"  # the `player` of a team that takes no turns
KEY_IN_HINT = r"\{(\w+)\}"


class Squad(Table, frozen=True):
    player: Name = HUMAN
    worms: (
        Annotated[int, Meta(ge=1, le=MOST_WORMS)]
        | Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_WORMS)]
    ) = 1
    name: Name | None = None
    colour: Colour | None = None
    hat: AssetName | None = None
    health: Handicap = 100
    guide: bool = False
    allied: bool = False
    vital: bool = False
    weapons: Stock | None = None
    kit: bool = False  # in the campaign, it also brings what the squad has found
    boss: BossBody | None = None

    def __post_init__(self) -> None:
        structs.force_setattr(self, "player", self.player.lower())


class MissionFile(MissionTerms, frozen=True, kw_only=True):
    map: AssetName
    teams: Annotated[tuple[Squad, ...], Meta(min_length=1, max_length=MOST_TEAMS)]
    seed: Annotated[int, Meta(ge=0, le=1 << 62)] | None = None
    scheme: AssetName | None = None
    sivas: Count | None = None
    finds: Stock = field(default_factory=dict)  # what the campaign's squad keeps after a win
    rules: dict[str, Any] = field(default_factory=dict)
    layout: dict[str, Any] = field(default_factory=dict)

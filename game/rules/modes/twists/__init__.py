"""Small changes to how turns go, which any scheme can mix. Each is named by its tag, as a key of `match`."""

from typing import Any, get_args

from game.engine import GameError
from game.engine.language import tr
from game.rules.modes.twists.choose_worm import ChooseWorm
from game.rules.modes.twists.crate_first import CrateFirst
from game.rules.modes.twists.draft import Draft
from game.rules.modes.twists.lucky_dip import LuckyDip
from game.rules.modes.twists.place_worms import PlaceWorms
from game.rules.modes.twists.spoils import Spoils
from game.rules.modes.twists.twist import key_of
from game.rules.scheme import Scheme

AnyTwist = Draft | PlaceWorms | Spoils | LuckyDip | CrateFirst | ChooseWorm  # in the order in which they act


def tag_of(part: Any) -> str:
    return str(part.__struct_config__.tag)


def twists_of(scheme: Scheme) -> list[AnyTwist]:
    return [kind() for kind in get_args(AnyTwist) if getattr(scheme.match, tag_of(kind))]


def check_twists(scheme: Scheme, source: object) -> None:
    for twist in twists_of(scheme):
        if scheme.match.turn_order != "turns":
            raise GameError(tr("{source}: `match.{key}` needs turns.", source=source, key=tag_of(twist)))
        if not twist.fits(scheme):
            raise GameError(
                tr(
                    "{source}: `match.{key}` needs a weapon that is left out: `switch` or `teleport`.",
                    source=source,
                    key=tag_of(twist),
                )
            )


def weapons_of_twists(scheme: Scheme) -> set[str]:
    """Those that they hand out for nothing."""
    return {key for twist in twists_of(scheme) if twist.tool and (key := key_of(twist.tool, scheme))}

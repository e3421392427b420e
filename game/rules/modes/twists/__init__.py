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
from game.rules.scheme import Scheme

AnyTwist = Draft | PlaceWorms | Spoils | LuckyDip | CrateFirst | ChooseWorm  # in the order in which they act


def tag_of(part: Any) -> str:
    return str(part.__struct_config__.tag)


def twists_of(scheme: Scheme) -> list[AnyTwist]:
    twists: list[AnyTwist] = [kind() for kind in get_args(AnyTwist) if getattr(scheme.match, tag_of(kind))]
    for twist in twists:
        if not twist.fits(scheme):
            raise GameError(
                tr(
                    "`match.{key}` needs a weapon that this scheme has left out: `switch` or `teleport`.",
                    key=tag_of(twist),
                )
            )
    return twists

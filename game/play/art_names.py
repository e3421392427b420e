"""Names of art and sounds that the game does not have. A match still plays, with a stand-in for each."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

import msgspec

from game.engine.language import tr
from game.rules import Scheme, Team
from game.storage.files import ASSETS


@cache
def _sprites(*folders: str) -> frozenset[str]:
    index = msgspec.json.decode(
        (ASSETS / "sprites" / "animations.json").read_bytes(), type=dict[str, msgspec.Raw]
    )
    parts = (name.partition("/") for name in index if "." not in name)
    return frozenset(name for folder, _, name in parts if folder in folders)


@cache
def _sounds() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "sounds").glob("*.wav"))


def doubts_about(scheme: Scheme, teams: Sequence[Team] = ()) -> Iterator[str]:
    for key, weapon in scheme.weapons.items():
        yield from _doubt(f"`weapons.{key}.look`", weapon.look, _sprites("icon", "shot"))
        yield from _doubt(f"`weapons.{key}.sound`", weapon.sound, _sounds())
    for team in teams:
        yield from _doubt(tr("The hat of {name}", name=team.name), team.hat, _sprites("hat"))


def _doubt(subject: str, name: str | None, known: Collection[str]) -> Iterator[str]:
    if name and name not in known:
        nearest = ", ".join(get_close_matches(name, known, cutoff=0))
        yield tr(
            "{subject} is {name!r}, which the game does not have. The nearest are {nearest}.",
            subject=subject,
            name=name,
            nearest=nearest,
        )

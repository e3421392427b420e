"""The hats, graves, flags, dances and voices that there are; config/looks.toml lists them."""

from functools import cache
from typing import Literal

from game.engine.language import tr
from game.rules.teams import Looks
from game.storage.files import CONFIG, Table, read_toml
from game.storage.names import title_of

Kind = Literal["hat", "grave", "flag", "dance", "voice"]


class Look(Table, frozen=True):
    name: str
    lines: tuple[str, ...] = ()  # a voice's own taunts


@cache
def looks_of(kind: Kind) -> dict[str, Look]:
    return read_toml(CONFIG / "looks.toml", dict[Kind, dict[str, Look]])[kind]


def chosen(team: Looks, kind: Kind) -> str:
    """The first of its kind stands in for one that this version of the game does not have."""
    key: str = getattr(team, kind)
    return key if key in looks_of(kind) else next(iter(looks_of(kind)))


def title_of_look(kind: Kind, key: str) -> str:
    if look := looks_of(kind).get(key):
        return tr(look.name)
    return title_of(key) if key else tr("Headband")

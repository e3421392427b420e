"""The packs' art that a match uses. It travels with the map, so the match looks right without the packs."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine import GameError
from game.rules import Lineup, Scheme
from game.rules.tables.weapons import Weapon
from game.rules.tables.world import Breed
from game.storage import assets
from game.terrain import Map
from game.terrain.theme import load_theme


def art_of(battlefield: Map, scheme: Scheme, lineup: Lineup) -> bytes:
    return assets.bundle(
        {(kind, name) for kind, name in _named(battlefield, scheme, lineup) if name and ":" in name}
    )


def _named(battlefield: Map, scheme: Scheme, lineup: Lineup) -> Iterator[tuple[str, str | None]]:
    yield "themes", battlefield.layout.theme
    with suppress(GameError):
        yield "themes", load_theme(battlefield.layout.theme).picture
    things: list[Weapon | Breed] = [*scheme.weapons.values(), *scheme.sivas.breeds.values()]
    for thing in things:
        yield from (("sprites", thing.look), ("sounds", thing.sound))
    yield from (("hats", hat) for team in lineup.teams for hat in (team.hat, *team.hats))

"""Changing a map's markers as one list."""

from collections.abc import Sequence

from msgspec import structs

from game.terrain.editing.document import Document
from game.terrain.land.layout import MOST_MARKERS, Marker, Placed, Spawn

MIDRIFF = 14  # above a marker's feet, where it is picked up


def twin_of(marker: Marker, width: int) -> Marker:
    """Across the mirror, a spawn point of team 1 is team 2's, and so on in pairs."""
    twin = structs.replace(marker, x=width - 1 - marker.x)
    if isinstance(twin, Spawn) and twin.team:
        return structs.replace(twin, team=twin.team + 1 if twin.team % 2 else twin.team - 1)
    return twin


def set_markers(document: Document, markers: Sequence[Marker]) -> None:
    document.arrange(
        spawns=tuple(marker for marker in markers if isinstance(marker, Spawn))[:MOST_MARKERS],
        objects=tuple(marker for marker in markers if isinstance(marker, Placed))[:MOST_MARKERS],
    )

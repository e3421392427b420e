"""The format of a scheme's file. A recording holds a whole scheme, so a step here may need one there."""

from collections.abc import Iterable
from typing import Any

from game.storage.formats import Format

FIRST_SCHEMES = ("classic", "artillery", "beginner", "forts", "pro", "rope", "stampede")
FIRST_WEAPONS = (
    *(
        "bazooka",
        "homing",
        "mortar",
        "driller",
        "grenade",
        "cluster",
        "giant_cluster",
        "sticky",
        "fire_bottle",
    ),
    *("shotgun", "machine_gun", "sniper", "bat", "uppercut", "shove", "dynamite", "mine", "air_strike"),
    *("fire_strike", "mine_strike", "toy", "treat", "whistle", "rope", "jetpack", "parachute", "teleport"),
    *("switch", "blowtorch", "drill", "girder", "dirt_ball", "skip", "surrender", "bomblet", "melon_slice"),
)
_LATER_KEYS = {"like", "only", "every_weapon"}


def keep_the_first_weapons(scheme: Any, stocked: Iterable[str] = ()) -> None:
    """So that it plays as it did. One that uses what format 1 lacked is new, and only left its `format` out.

    `stocked` are weapons that a mission gives its teams.
    """
    tables = scheme.get("weapons") if isinstance(scheme.get("weapons"), dict) else {}
    tables = {key: table for key, table in tables.items() if isinstance(table, dict)}
    known = {*FIRST_WEAPONS, *(key.lower() for key, table in tables.items() if {"name", "aim"} <= set(table))}
    named = {str(name).lower() for name in (*tables, *stocked, *_values_of("weapon", scheme))}
    if named <= known and _LATER_KEYS.isdisjoint(scheme) and not _values_of("like", tables):
        scheme["only"] = list(FIRST_WEAPONS)


def _values_of(key: str, data: Any) -> list[Any]:
    """At any depth."""
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    own = [data[key]] if isinstance(data, dict) and key in data else []
    return own + [value for part in inner for value in _values_of(key, part)]


FORMAT = Format(keep_the_first_weapons)

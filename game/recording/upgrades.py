"""Bringing a recording of an earlier format up to today's, as plain data, a block at a time.

Nothing here may import the rules' types: a step has to go on describing its own two versions.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import msgpack

from game.recording.blocks import Block
from game.recording.records import (
    CHECKPOINT,
    DEFLATE_WINDOW,
    HEADER,
    MAP,
    PRIMER,
    STRETCH,
    THUMBNAIL,
    inflate,
    squeeze,
)
from game.storage.formats import Format


class Record(NamedTuple):
    kind: bytes
    data: Any
    header: dict[str, Any]  # as far as it has been upgraded


_CHEERS = {"Nice!": "combo_3", "Fetching!": "combo_5", "Top dog!": "combo_8", "Best in show!": "top_combo"}
_FAILURES = {
    "Your team is gone.": "team_gone",
    "The friend that you had to keep safe is gone.": "friend_gone",
    "Too few are left to do it with.": "too_few_left",
    "You have run out of turns.": "out_of_turns",
    "Time is up.": "out_of_time",
}


def _to_version_2(record: Record) -> None:
    """Events gained typed fields, `quest` became `mission`, `armoury` and `attempt` were split up, and
    worms became solid and count their bites."""
    if record.kind == HEADER:
        scheme = record.data["scheme"]
        scheme["worm"]["push"] = 100  # today's is for today's steeper throws
        if mission := scheme.pop("quest", None):
            scheme["match"] |= {"turn_order": mission["mode"], "victory": "goals"}
            scheme["mission"] = mission
    elif record.kind == STRETCH:
        record.data[4] = [(offset, _typed_event(record.header, *event)) for offset, event in record.data[4]]
    elif record.kind == CHECKPOINT:
        state = msgpack.decode(record.data[2])
        state["turns"], state["victory"] = (
            _split_mode(state.pop("mode")),
            _victory(state.pop("attempt", None)),
        )
        for actor in state["actors"]:
            actor.pop("target_at", None)
            if actor["type"] == "worm":  # it is woken so that it parts from any other that it overlaps
                actor |= {"bites": int(actor.pop("bitten")), "awake": actor["life"] == "active"}
        record.data[2] = msgpack.encode(state)


def _typed_event(header: dict[str, Any], kind: str, x: int, y: int, amount: int, team: int, look: str) -> Any:
    subject, species, weapon, reason = 0, "", "", None
    if kind in ("hurt", "death"):  # named by its worm, and worms have the first ids
        teams = header["lineup"]["teams"]
        roll = [(index, name) for index, squad in enumerate(teams) for name in squad["worms"]]
        subject, species = roll.index((team, look)) + 1 if roll.count((team, look)) == 1 else 0, "worm"
    elif kind == "yelp":
        subject = int(look)
    elif kind in ("splash", "poof"):
        species = "" if look == "thing" else look
    elif kind == "pickup":
        weapon = look
    elif kind == "fire":  # named by its sound
        weapons = header["scheme"]["weapons"].items()
        weapon = next((key for key, table in weapons if table["sound"] == look), "")
        kind = "pass" if look in ("click", "surrender") else kind
    elif kind == "sudden_death":
        reason = look
    elif kind == "score":
        reason = "all_clear" if look == "All clear!" else _CHEERS.get(look)
    return kind, x, y, amount, team, subject, species, weapon, reason


def _split_mode(mode: dict[str, Any]) -> dict[str, Any]:
    armouries = mode.pop("armouries")
    mode["inventories"] = [
        {key: own[key] for key in ("weapon", "fuse", "ammo", "fired") if key in own} for own in armouries
    ]
    held = armouries[mode["team"]]
    states = {"bursting": held["burst"], "charging": held["charge"], "steering": held["remote"], "ready": 1}
    mode["trigger"] = {key: held[key] for key in ("round", "used", "shots", "target")} | {
        "state": next(state for state, is_so in states.items() if is_so),
        "ticks": held["burst"] or held["charge"],
        "steered": held["remote"],
        "needs_release": not held["released"],
    }
    mode["stats"] = mode.pop("tally")
    return mode


def _victory(attempt: dict[str, Any] | None) -> dict[str, Any]:
    if not attempt:
        return {"type": "last_standing"}
    goals = {key: attempt.pop(key) for key in ("enemies", "flags", "targets", "count", "elapsed")}
    goals |= {"index": attempt.pop("goal"), "began": attempt.pop("goal_began")}
    return attempt | {"type": "goals", "goals": goals, "failure": _FAILURES.get(attempt["failure"])}


FORMAT = Format(_to_version_2)


def upgraded(blocks: Iterable[Block], version: int) -> Iterator[Block]:
    """Raises what decoding raises, at a block that makes no sense."""
    primer = turn_primer = b""
    header: dict[str, Any] = {}
    for kind, payload in blocks:
        if kind == PRIMER:
            primer = inflate(payload)[-DEFLATE_WINDOW:]
        if kind in (PRIMER, THUMBNAIL) or version == FORMAT.version:
            yield Block(kind, payload)
            continue
        dictionary = primer + turn_primer * (kind == STRETCH)
        data = msgpack.decode(payload if kind == MAP else inflate(payload, dictionary))
        header = data if kind == HEADER else header
        FORMAT.upgrade(Record(kind, data, header), version)
        turn_primer = data[3] if kind == CHECKPOINT and len(data) > 3 else turn_primer
        yield Block(kind, msgpack.encode(data) if kind == MAP else squeeze(data, dictionary, effort=4))

"""Honours, good and bad, for what the teams did in a match."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.rules import Scheme
from game.rules.mode import Tally
from game.view.hud import weapon_icon

_FEW = 3  # turns or weapons; fewer than this show nothing


class Award(NamedTuple):
    title: str
    icon: str
    team: int
    reason: str


def awards(history: Sequence[Tally], scheme: Scheme) -> Iterator[Award]:
    """The most notable first. One that nobody earned is left out."""
    turns = {tally.team: [turn for turn in history if turn.team == tally.team] for tally in history}

    def leader(merit: Callable[[list[Tally]], float]) -> tuple[int, float]:
        return max(((team, merit(own)) for team, own in turns.items()), key=lambda pair: pair[1])

    if not history:
        return
    best = max(history, key=lambda turn: turn.enemy_damage - turn.own_damage)
    if best.enemy_damage > best.own_damage and (weapon := scheme.weapons.get(best.weapon)):
        reason = f"{best.enemy_damage} damage in turn {history.index(best) + 1}"
        yield Award("Best shot", weapon_icon(weapon.look or best.weapon), best.team, reason)
    team, damage = leader(lambda own: sum(turn.siva_damage - turn.own_siva_damage for turn in own))
    if damage:
        yield Award("Dog whisperer", "icon/treat", team, f"Sivas dealt {damage} for them")
    team, damage = leader(lambda own: sum(turn.own_damage for turn in own))
    if damage:
        yield Award("Own worst enemy", "icon/dynamite", team, f"{damage} to their own side")
    team, share = leader(lambda own: _hits(own) / len(own) * (len(own) >= _FEW))
    if share >= 0.5:
        yield Award(
            "Steady hand", "icon/sniper", team, f"Hit in {_hits(turns[team])} of {len(turns[team])} turns"
        )
    team, count = leader(lambda own: len({turn.weapon for turn in own} - {"skip", "surrender"}))
    if count >= _FEW:
        yield Award("Bag of tricks", "icon/cluster", team, f"Used {count} weapons")
    team, count = leader(lambda own: sum(turn.weapon == "skip" for turn in own))
    if count >= _FEW:
        yield Award("Daydreamer", "icon/skip", team, f"Let {count} turns go by")


def _hits(turns: list[Tally]) -> int:
    return sum(turn.enemy_damage > 0 for turn in turns)

"""Honours, good and bad, for what the teams did in a match."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine.language import tr, trn
from game.rules import Scheme
from game.rules.modes.turn_order import TurnStats
from game.view.hud.hud_view import weapon_icon

_FEW = 3  # turns or weapons; fewer than this show nothing


class Award(NamedTuple):
    title: str
    icon: str
    team: int
    reason: str


def awards(history: Sequence[TurnStats], scheme: Scheme) -> Iterator[Award]:
    """The most notable first. One that nobody earned is left out."""
    turns = {stats.team: [turn for turn in history if turn.team == stats.team] for stats in history}

    def leader(merit: Callable[[list[TurnStats]], float]) -> tuple[int, float]:
        return max(((team, merit(own)) for team, own in turns.items()), key=lambda pair: pair[1])

    if not history:
        return
    best = max(history, key=lambda turn: turn.enemy_damage - turn.own_damage)
    if best.enemy_damage > best.own_damage and (weapon := scheme.weapons.get(best.weapon)):
        reason = tr("{damage} damage in turn {turn}", damage=best.enemy_damage, turn=history.index(best) + 1)
        yield Award(tr("Best shot"), weapon_icon(weapon.look or best.weapon), best.team, reason)
    team, damage = leader(lambda own: sum(turn.siva_damage - turn.own_siva_damage for turn in own))
    if damage:
        yield Award(
            tr("Dog whisperer"), "icon/treat", team, tr("Sivas dealt {damage} for them", damage=damage)
        )
    team, damage = leader(lambda own: sum(turn.own_damage for turn in own))
    if damage:
        yield Award(
            tr("Own worst enemy"), "icon/dynamite", team, tr("{damage} to their own side", damage=damage)
        )
    team, share = leader(lambda own: _hits(own) / len(own) * (len(own) >= _FEW))
    if share >= 0.5:
        hits, played = _hits(turns[team]), len(turns[team])
        reason = trn("Hit in {hits} of {count} turn", "Hit in {hits} of {count} turns", played, hits=hits)
        yield Award(tr("Steady hand"), "icon/sniper", team, reason)
    attacks = {key for key, weapon in scheme.weapons.items() if not weapon.is_pass}
    tricks = {key for key in attacks if not scheme.weapons[key].is_giving_up}
    team, count = leader(lambda own: len({turn.weapon for turn in own} & tricks))
    if count >= _FEW:
        reason = trn("Used {count} weapon", "Used {count} weapons", int(count))
        yield Award(tr("Bag of tricks"), "icon/cluster", team, reason)
    team, count = leader(lambda own: sum(turn.weapon not in attacks for turn in own))
    if count >= _FEW:
        reason = trn("Let {count} turn go by", "Let {count} turns go by", int(count))
        yield Award(tr("Daydreamer"), "icon/skip", team, reason)


def _hits(turns: list[TurnStats]) -> int:
    return sum(turn.enemy_damage > 0 for turn in turns)

"""How hard and how far a weapon hits, read off its parts."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Scheme
from game.rules.tables import weapons as parts


class Facts(NamedTuple):
    damage: int = 0  # the most that one hit does
    hits: int = 0  # how many there can be
    reach: int = 0  # pixels: of its blast, its bullet, its call or its rope


def facts_of(weapon: parts.Weapon, scheme: Scheme) -> Facts:
    if isinstance(gear := weapon.gear, parts.DiggerSpec):
        return Facts(gear.damage, 1, round(gear.speed * gear.time))
    if isinstance(gear, parts.RopeSpec):
        return Facts(reach=gear.length)
    damage, hits, reach = _of_effects(weapon.effects, scheme)
    if weapon.has(parts.Strike) and (travel := weapon.travel):
        reach = round(travel.speed * travel.flight_time)
    copies = (weapon.burst.count if weapon.burst else 1) * (weapon.drop.count if weapon.drop else 1)
    return Facts(damage, hits * copies * weapon.shots, reach)


def _of_effects(effects: Sequence[parts.Effect], scheme: Scheme) -> Facts:
    each = [_of_effect(effect, scheme) for effect in effects]
    damages, hits, reaches = zip(Facts(), *each, strict=True)
    return Facts(max(damages), sum(hits), max(reaches))


def _of_effect(effect: parts.Effect, scheme: Scheme) -> Facts:
    match effect:
        case parts.Blast():
            return Facts(effect.damage, 1, effect.reach)
        case parts.Strike():
            return Facts(effect.damage, 1)
        case parts.Fragments():
            piece = _of_effects(scheme.weapons[effect.weapon].effects, scheme)
            return piece._replace(hits=piece.hits * effect.count)
        case parts.Fire():
            return Facts(scheme.fire.damage, effect.flames, scheme.fire.reach)
        case parts.LayMine():
            return _of_effects(scheme.mine.effects, scheme)
        case parts.Lure() | parts.Whistle():
            return Facts(reach=effect.reach)
        case parts.Girder():
            return Facts(reach=effect.range)
        case parts.Dirt():
            return Facts(reach=effect.radius)
    return Facts()

"""How hard and how far a weapon hits, read off its parts."""

from game.rules import Scheme
from game.rules.tables.effect import Facts
from game.rules.tables.weapons import DashSpec, DiggerSpec, RopeSpec, Weapon


def facts_of(weapon: Weapon, scheme: Scheme) -> Facts:
    if isinstance(gear := weapon.gear, DiggerSpec):
        return Facts(gear.damage, 1, round(gear.speed * gear.time))
    if isinstance(gear, RopeSpec):
        return Facts(reach=gear.length)
    damage, hits, reach = Facts.of_all(effect.facts(scheme) for effect in weapon.effects)
    if isinstance(gear, DashSpec):
        reach = gear.length
    if travel := weapon.travel:
        if not travel.gravity and any(impact.kind == "blow" for impact in weapon.impacts(scheme)):
            reach = round(travel.speed * travel.flight_time)
        hits *= travel.stamps.count if travel.stamps else 1
        if load := travel.carries:
            bomb = facts_of(scheme.weapons[load.weapon], scheme)
            damage, hits, reach = (
                max(damage, bomb.damage),
                hits + bomb.hits * load.count,
                max(reach, bomb.reach),
            )
    copies = (weapon.burst.count if weapon.burst else 1) * (weapon.drop.count if weapon.drop else 1)
    return Facts(damage, hits * copies * weapon.shots, reach)

"""The parts of a Frame that are not things: the HUD's values, the aim guide and the debug shapes."""

from msgspec import to_builtins

from game.engine.fixed import Point
from game.rules.actors.body import Creature
from game.rules.actors.gear import Rope
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.frame import Hud, Outline
from game.rules.modes.turn_order import Arena, Phase, TurnOrder
from game.rules.physics import movement
from game.rules.tables.units import NO_TEAM
from game.rules.weapons import firing
from game.rules.weapons.trigger import power_after
from game.rules.world import Boosts

_UNBOOSTED = Boosts()
FIRST_GUESS = 600  # the power that the guide shows before a worm has ever fired


def hud_of(turns: TurnOrder, arena: Arena, rules: str) -> Hud:
    inventory, trigger, worm = turns.inventory, turns.trigger, arena.find(Worm, turns.worm)
    weapon = arena.scheme.weapons[inventory.weapon]
    gear = worm.gear if worm else None
    winner = NO_TEAM if turns.winner is None else turns.winner
    counting_down = turns.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT)
    is_armed = turns.uses_end_turns or not weapon.is_pass
    return Hud(
        phase=turns.phase.value,
        since=turns.since,
        turn=turns.turn,
        round=turns.round,
        team=winner if turns.phase is Phase.OVER else turns.team,
        worm=turns.worm,
        clock=max(turns.clock, 0) if counting_down else 0,
        clock_full=turns.clock_full if counting_down else 0,
        wind=arena.wind,
        water=arena.water,
        sudden_death=turns.is_sudden_death(arena),
        weapon=inventory.weapon if is_armed else "",
        ammo=-1 if inventory.weapon in trigger.free else inventory.ammo.get(inventory.weapon, -1),
        shots=trigger.shots,
        fuse=inventory.fuse if weapon.has_setting else 0,
        pointed=weapon.is_pointed,
        aim=worm.aim if worm else 0,
        power=power_after(trigger.charge, arena.scheme) // 10 if weapon.aim == "charge" else 0,
        last_power=worm.last_power // 10 if worm else 0,
        look=(weapon.look or inventory.weapon) if is_armed else "",
        target=tuple(trigger.target or ()),
        gear=gear.look if gear else "",
        fuel=gear.fuel if gear else 0,
        rope=tuple(part for corner in gear.corners for part in corner.point)
        if isinstance(gear, Rope)
        else (),
        next_worm=turns.next_worm(arena),
        mode=arena.scheme.match.turn_order,
        trigger=trigger.state.value,
        turn_began=turns.stats.tick,
        bounce=("high" if inventory.high_bounce else "low") if weapon.has_bounce else "",
        boosts="" if arena.boosts == _UNBOOSTED else " ".join(to_builtins(arena.boosts)),
        rules=rules,
        task=turns.task if counting_down else "",
        lent="\t".join(inventory.lent)[:200],
        load=toy.load if trigger.steered and (toy := arena.find(Shot, trigger.steered)) else 0,
    )


def guide_of(turns: TurnOrder, arena: Arena) -> tuple[Point, ...]:
    """The path at the present charge or, before charging, at the worm's last power."""
    inventory, trigger, worm = turns.inventory, turns.trigger, arena.find(Worm, turns.worm)
    weapon = arena.scheme.weapons[inventory.weapon]
    is_aimed = weapon.is_pointed and weapon.travel and not weapon.travel.level
    if not (
        worm
        and worm.is_still
        and is_aimed
        and not trigger.steered
        and turns.phase in (Phase.READY, Phase.PLAY)
    ):
        return ()
    power = power_after(trigger.charge, arena.scheme) or worm.last_power or FIRST_GUESS
    power = power if weapon.aim == "charge" else 1000
    return firing.guide(worm, inventory, power, trigger.target)


def outlines_of(arena: Arena) -> tuple[Outline, ...]:
    shapes = [Outline(f"{collider.group} {collider.id}", collider.bounds) for collider in arena.collisions]
    for walker in arena.all(Creature):
        column = movement.probe_column(walker.build, walker.x, walker.facing)
        head = walker.y - walker.build.height + 1
        ground = arena.land.pixel_height(column, head)
        shapes.append(Outline("", (column, head, column, arena.water if ground is None else ground)))
    return tuple(shapes)

"""The parts of a Frame that are not things: the HUD's values, the aim guide and the debug shapes."""

from msgspec import structs

from game.engine.fixed import Point, ticks
from game.rules import firing, movement
from game.rules.armoury import power_after
from game.rules.attempt import Attempt
from game.rules.body import Creature
from game.rules.frame import NO_TEAM, Hud, Outline
from game.rules.gear import Rope
from game.rules.mode import Arena, Mode, Phase
from game.rules.tables.quest import Quest, Survive
from game.rules.worm import Worm

_FIRST_GUESS = 600  # the power that the guide shows before a worm has ever fired


def hud_of(mode: Mode, arena: Arena, attempt: Attempt | None) -> Hud:
    armoury, worm = mode.armoury, arena.find(Worm, mode.worm)
    weapon = arena.scheme.weapons[armoury.weapon]
    gear = worm.gear if worm else None
    winner = NO_TEAM if mode.winner is None else mode.winner
    counting_down = mode.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT)
    hud = Hud(
        phase=mode.phase.value,
        since=mode.since,
        turn=mode.turn,
        round=mode.round,
        team=winner if mode.phase is Phase.OVER else mode.team,
        worm=mode.worm,
        clock=max(mode.clock, 0) if counting_down else 0,
        clock_full=mode.clock_full if counting_down else 0,
        wind=arena.wind,
        water=arena.water,
        sudden_death=mode.is_sudden_death(arena),
        weapon=armoury.weapon,
        ammo=armoury.ammo.get(armoury.weapon, -1),
        shots=armoury.shots,
        fuse=armoury.fuse if weapon.has_setting else 0,
        pointed=weapon.aim in ("charge", "point"),
        aim=worm.aim if worm else 0,
        power=power_after(armoury.charge, arena.scheme) // 10 if weapon.aim == "charge" else 0,
        last_power=worm.last_power // 10 if worm else 0,
        look=weapon.look or armoury.weapon,
        target=tuple(armoury.target or ()),
        gear=gear.look if gear else "",
        fuel=gear.fuel if gear else 0,
        rope=tuple(part for corner in gear.corners for part in corner.point)
        if isinstance(gear, Rope)
        else (),
        next_worm=mode.next_worm(arena),
    )
    return (
        _with_mission(hud, attempt, arena.scheme.quest, weapon.is_pass)
        if attempt and arena.scheme.quest
        else hud
    )


def _with_mission(hud: Hud, attempt: Attempt, quest: Quest, is_unarmed: bool) -> Hud:
    goal = quest.goals[attempt.goal]
    hud = structs.replace(hud, mode=quest.mode, goal=goal.say, done=attempt.done, needed=attempt.needed)
    if hunt := attempt.hunt:
        left = 100 * hunt.combo_left // max(ticks(quest.waves.combo_time if quest.waves else 0), 1)
        hud = structs.replace(hud, wave=hunt.wave, score=hunt.score, combo=hunt.combo, combo_left=left)
    if quest.mode == "turns":
        return structs.replace(hud, turns_left=quest.limit - attempt.elapsed if quest.limit else 0)
    full, spent = ticks(quest.limit or 0), attempt.ticks
    if isinstance(goal, Survive):
        full, spent, hud = ticks(goal.count), spent - attempt.goal_began, structs.replace(hud, needed=0)
    hud = structs.replace(hud, clock=max(full - spent, 0), clock_full=full)
    return structs.replace(hud, weapon="", look="") if is_unarmed else hud


def guide_of(mode: Mode, arena: Arena) -> tuple[Point, ...]:
    """The path at the present charge or, before charging, at the worm's last power."""
    armoury, worm = mode.armoury, arena.find(Worm, mode.worm)
    weapon = arena.scheme.weapons[armoury.weapon]
    is_aimed = weapon.aim in ("charge", "point") and weapon.travel and not weapon.travel.level
    if not (worm and worm.is_still and is_aimed and mode.phase in (Phase.READY, Phase.PLAY)):
        return ()
    power = power_after(armoury.charge, arena.scheme) or worm.last_power or _FIRST_GUESS
    return firing.guide(
        worm, armoury.weapon, power if weapon.aim == "charge" else 1000, armoury.fuse, armoury.target
    )


def outlines_of(arena: Arena) -> tuple[Outline, ...]:
    shapes = [Outline(f"{collider.group} {collider.id}", collider.bounds) for collider in arena.collisions]
    for walker in arena.all(Creature):
        column = movement.probe_column(walker.build, walker.x, walker.facing)
        head = walker.y - walker.build.height + 1
        ground = arena.land.pixel_height(column, head)
        shapes.append(Outline("", (column, head, column, arena.water if ground is None else ground)))
    return tuple(shapes)

"""Someone to play the Siva Hunt, with a person's unsteady hand."""

import random

from game.rules import IDLE, Command
from game.rules.actors.crate import Crate
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm
from game.rules.weapons import firing
from game.rules.weapons.inventory import Inventory
from game.rules.weapons.trigger import power_after


def hunting(match, seed=0, shakiness=3, dawdling=20):
    """Commands. `shakiness` is in ticks of charge, and `dawdling` in ticks between throws."""
    dice = random.Random(seed)
    yield Command(ready=True)
    while worms := match.all(Worm):
        worm = worms[0]
        sivas = sorted(match.all(Siva), key=lambda siva: abs(siva.x - worm.x))
        yield from [IDLE] * dice.randint(dawdling // 2, dawdling * 3 // 2)
        is_safe = not sivas or abs(sivas[0].x - worm.x) > 150
        crates = [
            c.x
            for c in match.all(Crate)
            if is_safe and abs(c.x - match.land.width // 2) < 600 and c.y > worm.y - 90
        ]
        goal = min(
            crates, key=lambda x: abs(x - worm.x), default=sivas[0].x if sivas else match.land.width // 2
        )
        way, gap = 1 if goal > worm.x else -1, abs(goal - worm.x)
        if abs(worm.x - match.land.width // 2) > match.land.width // 3:  # back from the shore
            yield from [Command(walk=1 if worm.x < match.land.width // 2 else -1, jump=True)] * 30
        elif crates or not sivas or gap > 330:
            before = worm.x
            yield from [Command(walk=way)] * min(gap // 3, 45)
            yield Command(walk=way, jump=abs(worm.x - before) < 30)
        elif (
            sivas[0].state is State.CHARGE
            and gap < 110
            and abs(worm.x + 200 * way - match.land.width // 2) < 500
        ):
            yield Command(walk=way, jump=True)
        else:
            yield Command(walk=way, aim=dice.choice((250, 500)))

            def miss(charge, worm=worm, siva=sivas[0]):
                end = firing.guide(
                    worm, Inventory("grenade", 1, {}), power_after(charge, match.scheme), None
                )[-1]
                return end.distance_to(siva.position) + 200 * worm.is_near(*end, 45)

            charge = min(range(6, 43, 4), key=miss) + dice.randint(-shakiness, shakiness)
            if miss(charge) < 160:
                yield from [Command(fire=True)] * max(charge, 1)
            else:  # in a hole
                yield from [Command(walk=dice.choice((way, way, -way)), jump=True)] * 30

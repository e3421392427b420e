"""A whole bot. Watch it with: siva-siege play --teams examples/bot.py,bot:1"""


def play(game):
    """The game calls this once in each of your turns."""
    for _ in range(3):
        seen = game.observe()
        me = seen.active
        enemy = min(seen.enemies, key=lambda worm: abs(worm.x - me.x))
        angles = range(-20, 90, 8) if enemy.x > me.x else range(200, 90, -8)
        shots = [("bazooka", angle, power) for angle in angles for power in (0.3, 0.45, 0.6, 0.8, 1)]

        best = max(shots, key=lambda shot: worth(game.try_shot(*shot)))
        if worth(game.try_shot(*best)) > 10:
            game.fire(*best)
            return
        # No good shot from here, so go a little nearer and look again.
        game.walk_to(me.x + (150 if enemy.x > me.x else -150))


def worth(outcome):
    return outcome.enemy_damage + 30 * outcome.kills - 2 * outcome.own_damage

from game.rules.actors.worm import Worm


def solve(hands, bot):
    """Each astronomer arrives outside the bubble, in time for the next shower."""
    hands.settle()
    astronomers = [worm.position for worm in hands.match.all(Worm) if worm.team]
    for astronomer, way in zip(astronomers, (1, -1, 0), strict=True):
        if way:
            hands.face(way)
            hands.use("shield")
            for _ in range(3):
                hands.leap()
        hands.use_at("swap", *astronomer)
    hands.face(-1)
    hands.use("meteors")
    hands.settle()

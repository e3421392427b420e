from game.rules.actors.worm import Worm


def solve(hands, bot):
    """The last worm out has no friend left to cover."""
    hands.settle()
    first, second, last = (worm.position for worm in hands.match.all(Worm) if worm.team)
    for astronomer in (first, second):
        hands.use("shield")
        hands.use_at("swap", *astronomer)
    hands.use_at("swap", *last)

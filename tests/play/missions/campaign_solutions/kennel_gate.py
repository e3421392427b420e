from game.engine.fixed import sign


def solve(hands, bot):
    """The bots cannot ride. This rider makes for the bone or for home, and never fires a shot."""
    hands.settle()
    while not hands.is_decided:
        ride(hands)
        hands.settle()


def ride(hands):
    match, worm, turn = hands.match, hands.worm, hands.match.turns.turn

    def steer():
        goal = match.victory.destination(worm)
        if not goal or not worm.gear:
            return {"weapon": "saddle" if goal else "skip", "fire": not hands.last.fire}
        way = sign(goal.place.x - worm.x)
        left, right = sorted((worm.x, worm.x + 60 * way))
        return {"walk": way, "jump": not match.land.is_clear(left, worm.y - 30, right, worm.y - 14)}

    hands.until(lambda: match.turns.turn != turn or not match.takes_commands, steer)

def solve(hands, bot):
    hands.walk_to(335)
    hands.throw("sleeper", 0, 6)
    hands.use_at("bounce_strike", 560, 490)
    hands.use_at("drill_strike", 1555, 660)
    hands.use_at("statue", 1820, 770)
    hands.walk_to(270)
    hands.use("quake")
    hands.settle()

def solve(hands, bot):
    hands.use("trainers")
    hands.walk_to(690)
    hands.until(lambda: hands.match.turns.inventory.has("egg_timer"))
    hands.use("egg_timer")
    hands.use("moon_boots")
    for brink in (700, 830, 1030, 1280, 1630, 1950, 2160):
        hands.walk_to(max(brink, hands.worm.x))
        hands.leap()

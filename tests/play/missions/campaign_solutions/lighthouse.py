from game.engine.fixed import elevation_of


def solve(hands, bot):
    for stand, floe in ((330, 460), (570, 700)):
        hands.walk_to(stand)
        hands.use("freeze_ray", aim=elevation_of(floe - stand, hands.match.water - hands.worm.y + 14))
        hands.settle()
    hands.walk_to(790)
    hands.leap()
    hands.walk_to(hands.flag.x)
    hands.settle()
    hands.walk_to(960)
    for _ in range(5):
        hands.throw("bow", 35, 20)
        hands.leap()
    hands.walk_to(hands.flag.x)
    hands.settle()
    for stand in (1130, 1330):
        hands.walk_to(stand)
        hands.face(1)
        hands.use_at("trampoline", stand + 60, hands.worm.y - 12)
        hands.leap()
    hands.walk_to(hands.flag.x)

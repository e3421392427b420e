"""A way to win each lesson, and each mission that has no bots. Each function is named for its key."""

from game.rules.actors.goal_markers import Bullseye, GoalMarker
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm


def _target(hands):
    return hands.match.all(Bullseye)[0].position


def up_the_bank(hands):
    for x in (425, 590):
        hands.walk_to(x)
        hands.leap()
    hands.walk_to(728)
    hands.face(-1)
    hands.leap("backflip")


def moving(hands):
    up_the_bank(hands)
    hands.walk_to(935)
    hands.leap()
    hands.walk_to(hands.flag.x)


def wind(hands):
    for _ in range(3):
        hands.lob("bazooka", _target(hands), (30, 45, 55), within=45)


def grenades(hands):
    for fuse, aims in ((3, (45, 55)), (1, (45, 50)), (3, (30, 35, 40, 45))):
        hands.lob("grenade", _target(hands), aims, fuse, within=45)


def sivas(hands):
    hands.press(ready=True)
    (siva,), (kennel,) = hands.match.all(Siva), hands.match.all(GoalMarker)
    hands.lob("bazooka", (siva.x - 40, siva.y), (0, 20), within=40)
    hands.lob("treat", kennel.position, (0, 20, 45))


def rope(hands):
    for _ in range(4):
        hands.swing_to_flag()


def golf(hands):
    for name, way, loft in (("Birdie", -1, 60), ("Sandy", -1, 57), ("Eagle", 1, 50), ("Bogey", 1, 12)):
        ball = next(worm for worm in hands.match.all(Worm) if worm.name == name)
        hands.walk_to(ball.x - 16 * way)
        hands.face(way)
        hands.use("bat", aim=loft * 10)
        hands.settle()


def dominoes(hands):
    hands.lob("bazooka", (780, 360), (30, 35, 25), within=60)


def boxes(hands):
    for move in hands.puzzle().solve():
        hands.make(move)


warehouse = boxes


def herd(hands):
    for x in (1120, 480, 900, 640, 700):
        hands.lob("treat", (x, hands.match.land.pixel_height(x, 450)), (30, 50, 65), within=35)


def bank(hands):
    for target, aims in zip(hands.match.all(Bullseye), ((55, 60), (30, 5), (40, 35), (0, 10)), strict=True):
        hands.lob("grenade", target.position, aims, within=48)


def race(hands):
    for _ in range(6):
        hands.swing_to_flag()


def hounds(hands):
    for treats in ((380, 945, 1125, 870), (190, 1210, 1010)):
        for x in treats:
            hands.lob("treat", (x, 586), (45, 30, 60), within=25)
        hands.use("whistle")
        hands.settle()


def rescue(hands):
    hands.walk_to(400)
    hands.use("drill")
    hands.settle()
    hands.walk_to(550)
    hands.take("girder", fuse=3)
    hands.press(target=(640, 485))
    hands.settle()
    hands.walk_to(805)
    hands.use("blowtorch", aim=-300)
    hands.until(lambda: not hands.worm.gear)
    hands.walk_to(hands.flag.x)


def jetpack(hands):
    for spot in ((400, 450), (590, 430), (690, 620), (820, 640), (1060, 650), (1300, 640), (1430, 650)):
        hands.fly_to(*spot)
    for spot in ((1560, 430), (1790, 420)):
        hands.fly_to(*spot)

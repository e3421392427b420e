"""Playing a mission as a person would: look at the match, and answer with Commands."""

from collections import Counter
from functools import cache
from itertools import islice

from play.missions.sokoban import Puzzle

from game.engine.fixed import Point, sign, ticks
from game.play import Session
from game.play.missions.campaign import find_mission
from game.play.players import Scripted
from game.rules import IDLE, Command, Phase
from game.rules.actors.box import CELL, Box
from game.rules.actors.goal_markers import GoalMarker
from game.rules.actors.worm import Worm
from game.rules.weapons import firing
from game.rules.weapons.inventory import Inventory
from game.rules.weapons.trigger import power_after

_REFLEX = 8  # ticks between one decision and the next, in the air


@cache
def setup_of(key):
    return find_mission(key).set_up()


def play_out(session, commands):
    for command in islice(commands, 30_000):
        if session.match.is_over:
            return session.match
        session.step(command)
    raise AssertionError("it never ended")


class Hands:
    def __init__(self, session):
        self.session, self.match, self.progress = session, session.match, session.match.victory
        self.last = IDLE

    @classmethod
    def on(cls, key):
        return cls(Session(setup_of(key)))

    @property
    def worm(self):
        return self.match.find(Worm, self.match.turns.worm)

    @property
    def is_decided(self):
        return self.progress.verdict is not None

    @property
    def flag(self):
        """The middle of the next one."""
        marks = self.match.all(GoalMarker, arriving=True)
        return next(mark.position for mark in marks if mark.look == "flag" and mark.pose != "done")

    def press(self, times=1, **controls):
        for _ in range(times):
            self.last = Command(**controls)
            self.session.step(self.last)

    def until(self, done, steer=dict, seconds=40, reflex=1):
        """Until `done` or the mission is decided, hold what `steer` says for `reflex` ticks at a time."""
        for tick in range(ticks(seconds)):
            if self.is_decided or done():
                return
            if not tick % reflex:
                controls = steer()
            self.press(**controls)
        raise AssertionError(
            f"still at goal {self.progress.goals.index + 1} after {seconds} s, with {self.worm}"
        )

    def finish(self):
        self.until(lambda: False)
        for _ in range(ticks(30)):
            if not self.match.is_over:
                self.press()

    def settle(self):
        """Wait until all has come to rest, and the player may act again."""
        match, turns = self.match, self.match.turns
        self.press(2)
        self.until(
            lambda: (
                turns.phase in (Phase.READY, Phase.PLAY)
                and self.session.is_human_turn
                and not turns.trigger.shots
                and not any(body.holds_up_turn for body in match.awake_actors)
            ),
            seconds=120,
        )

    def leave_it_to(self, bot):
        """It sees what the player sees, and its Commands go in as the player's."""
        script = iter(())
        while not self.match.is_over:
            if self.session.is_human_turn and self.match.turns.is_checkpoint(self.match):
                script = bot.play_turn(self.match)
            self.session.step(next(script, IDLE) if self.session.is_human_turn else IDLE)

    def open_each_turn_with(self, aid, bot):
        """Use it to the right, while any is left, and leave the rest of the turn to the bot."""

        def play_turn(match):
            if match.turns.inventory.has(aid):
                yield from (Command(weapon=aid, ready=True, walk=1), IDLE, Command(fire=True), IDLE, IDLE)
            yield from bot.play_turn(match)

        self.session.players[0] = Scripted(play_turn)

    # Getting about

    def walk_to(self, x):
        self.until(lambda: abs(self.worm.x - x) < 2, lambda: {"walk": sign(x - self.worm.x)})

    def face(self, way):
        if self.worm.facing != way:
            self.press(walk=way)
            self.press()

    def leap(self, kind="jump"):
        self.press(**{kind: True})
        self.until(lambda: self.worm.is_still)

    def take(self, weapon, **controls):
        self.press(2, weapon=weapon, ready=True, **controls)

    def use(self, weapon, **controls):
        self.take(weapon, **controls)
        self.press(fire=True)
        self.press()

    def use_at(self, weapon, x, y):
        self.take(weapon)
        self.press(target=(x, y))
        self.settle()

    def swing_to_flag(self):
        """Go hand over hand until the flag is under the hook, then let out just enough rope to meet it."""
        flag, hooks = self.flag, Counter()

        def steer():
            worm, rope = self.worm, self.worm.gear
            way, tap = sign(flag.x - worm.x), not self.last.fire
            if not rope:
                return {"walk": way, "aim": 580, "fire": tap and way == worm.facing}
            if not rope.corners:
                return {"walk": way, "fire": tap and worm.vy > 0}
            hook, speed = rope.corners[-1].point, abs(rope.swing) // 60
            hooks[hook] += _REFLEX
            is_snagged = hooks[hook] > ticks(3 if worm.y < hook.y + 200 else 5)
            if abs(flag.x - hook.x) < 0.7 * (flag.y - hook.y) and not is_snagged:
                spare = hook.distance_to(worm.position) - hook.distance_to(flag)
                return {"walk": -sign(rope.swing) if speed > 250 else way, "climb": int(spare / 15)}
            is_past = (worm.x - hook.x) * way > 0 and rope.swing * way > 0
            return {
                "walk": -sign(rope.swing) if speed > 350 else way,
                "climb": int((worm.y - flag.y + 30) / 30),
                "fire": tap and (is_past or is_snagged),
            }

        self.until(lambda: self.flag != flag, steer, reflex=_REFLEX)

    def fly_to(self, x, y):
        def steer():
            worm = self.worm
            if not worm.gear:
                return {"fire": not self.last.fire}
            vx, vy = worm.vx / 60, worm.vy / 60
            wanted = min(max(1.6 * (x - worm.x), -240), 240), min(2.5 * (y - worm.y), 160)
            return {"walk": sign(int((wanted[0] - vx) / 50)), "climb": int(vy > wanted[1] or worm.grounded)}

        self.until(lambda: self.worm.is_near(x, y - 14, 32), steer, reflex=_REFLEX)

    # Throwing

    def landing(self, weapon, aim, charge, fuse=3):
        """Where the dotted line would end."""
        worm = self.worm.ghost()
        worm.aim = aim * 10
        return firing.guide(worm, Inventory(weapon, fuse, {}), power_after(charge, self.match.scheme), None)[
            -1
        ]

    def throw(self, weapon, aim, charge, fuse=3):
        self.take(weapon, aim=aim * 10, fuse=fuse)
        self.press(charge, fire=True)
        self.press()
        self.settle()

    def lob(self, weapon, goal, aims, fuse=3, within=30):
        """Take the first of these aims that would land near enough even if let go a tick early or late."""
        if self.is_decided:
            return
        self.face(sign(goal[0] - self.worm.x))
        for aim in aims:
            run = 0
            for charge in range(12, ticks(self.match.scheme.worm.charge_time)):
                is_near = self.landing(weapon, aim, charge, fuse).distance_to(Point(*goal)) < within
                if (run := (run + 1) * is_near) == 3:
                    self.throw(weapon, aim, charge - 1, fuse)
                    return
        raise AssertionError(f"no {weapon} lands near {goal}")

    # Pushing

    def puzzle(self):
        land = self.session.setup.map.solid()[CELL // 2 :: CELL, CELL // 2 :: CELL]

        def squares(bodies):
            return frozenset((body.x // CELL, body.y // CELL) for body in bodies)

        return Puzzle(
            frozenset((int(x), int(y)) for y, x in zip(*land.nonzero(), strict=True)),
            squares(self.match.all(GoalMarker)),
            squares(self.match.all(Box)),
            *squares([self.worm]),
            self.match.water // CELL,
        )

    def make(self, move):
        start, end = (column * CELL + CELL // 2 for column, _ in (move.start, move.end))
        if move.kind == "push":
            pushed = self.progress.pushes
            self.until(lambda: self.progress.pushes > pushed, lambda: {"walk": move.way})
            self.until(lambda: all(box.is_still for box in self.match.all(Box)))
        elif move.kind == "jump":
            self.walk_to(start + move.way * (16 if abs(end - start) > CELL else 4))
            self.face(move.way)
            self.leap()
        self.walk_to(end)
        self.until(lambda: self.worm.is_still)

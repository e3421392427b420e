import copy

import pytest

from game.engine import Actor, Collider, CollisionTable, DrawOrder, Engine, Level, Life, Observer


class Spy(Actor, kw_only=True):
    log: list
    name: str = ""
    group: str = "none"

    def connect(self):
        self.listen("ping", self.on_ping)
        self.level.collisions.add(Collider(self.group, (0, 0), (10, 10)), self)

    def on_ping(self):
        self.log.append(f"{self.name} ping")

    def begin_play(self):
        self.log.append(f"{self.name} begin")

    def tick(self):
        self.log.append(f"{self.name} tick")

    def on_enter(self, mine, other):
        self.log.append(f"{self.name} enter {other.owner.name}")

    def on_stay(self, mine, other):
        self.log.append(f"{self.name} stay")

    def on_exit(self, mine, other):
        self.log.append(f"{self.name} exit")


@pytest.fixture
def level():
    return Level(CollisionTable(("bite", "worm")))


def test_an_actor_joins_at_the_ticks_end_and_begins_once(level):
    log = []
    a, b = Spy(log=log, name="a"), Spy(log=log, name="b")
    for actor in (a, b, a):
        level.spawn(actor)
    assert not level.actors
    level.tick()
    level.spawn(a)
    level.tick()
    assert log == ["a begin", "b begin", "a tick", "b tick"]


def test_a_destroyed_actor_is_inactive_at_once_and_dead_for_one_tick(level):
    log = []
    actor = level.spawn(Spy(log=log))
    level.tick()
    log.clear()
    level.destroy(actor)
    level.destroy(actor)
    Observer.get().execute_events("ping", level.scope)
    assert not actor.active
    level.tick()
    assert level.actors[actor.id].life is Life.DEAD
    level.destroy(actor)
    level.tick()
    assert (level.actors, log, len(level.scope)) == ({}, [], 0)


def test_a_subscription_made_on_the_observer_itself_ends_with_the_actor_too(level):
    actor = level.spawn(Actor())
    level.tick()
    Observer.get().add_event("ping", actor.wake, level.scope)
    level.destroy(actor)
    assert len(level.scope) == 0


def test_each_kinds_list_follows_who_comes_and_goes_and_leaves_an_earlier_answer_alone(level):
    first, plain = level.spawn(Spy(log=[])), level.spawn(Actor())
    level.tick()
    earlier = level.all(Spy), level.all(Actor)
    second, stillborn = level.spawn(Spy(log=[])), level.spawn(Spy(log=[]))
    level.destroy(stillborn)
    level.tick()
    assert (level.all(Spy), level.all(Actor)) == ([first, second], [first, plain, second])
    level.destroy(first)
    assert (level.all(Spy), level.all(Actor)) == ([second], [plain, second])
    assert earlier == ([first], [first, plain])


def test_an_actor_destroyed_before_it_joins_never_plays(level):
    log = []
    level.destroy(level.spawn(Spy(log=log)))
    level.tick()
    level.tick()
    assert (level.actors, log) == ({}, [])


def test_a_sleeper_does_not_tick(level):
    log = []
    actor = level.spawn(Spy(log=log, name="a"))
    level.tick()
    actor.sleep()
    level.tick()
    actor.wake()
    level.tick()
    assert log == ["a begin", "a tick"]


def test_enter_stay_and_exit_reach_both_owners_of_groups_that_collide(level):
    log = []
    bite = level.spawn(Spy(log=log, name="bite", group="bite", x=10, awake=False))
    level.spawn(Spy(log=log, name="worm", group="worm", awake=False))
    level.spawn(Spy(log=log, name="grave", group="grave", awake=False))
    level.tick()
    log.clear()
    for bite.x in (10, 9, 5, 10, 10):
        level.tick()
    assert log == ["bite enter worm", "worm enter bite", "bite stay", "worm stay", "bite exit", "worm exit"]


def test_whoever_is_left_gets_the_exit_call(level):
    log = []
    bite, _ = (level.spawn(Spy(log=log, name=g, group=g, awake=False)) for g in ("bite", "worm"))
    level.tick()
    level.tick()
    log.clear()
    level.destroy(bite)
    level.tick()
    assert log == ["worm exit"]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copied_collider_has_a_new_id_and_no_owner(duplicate):
    original = Collider("worm", (1, 2), (3, 4), Spy(log=[], x=10, y=20))
    twin = duplicate(original)
    assert original.bounds == (11, 22, 13, 25)
    assert (twin.offset, twin.size, twin.owner) == ((1, 2), (3, 4), None)
    assert twin.id != original.id


def test_drawing_is_sorted_only_when_places_change():
    order = DrawOrder()
    first = order.arrange({1: (1, 0), 2: (0, 9)})
    assert order.arrange({1: (1, 0), 2: (0, 9)}) is first
    assert (first, order.arrange({1: (1, 0), 2: (1, 9)})) == ([2, 1], [1, 2])


class Counter:
    def __init__(self, on_tick=lambda: None):
        self.ticks = self.draws = self.closes = 0
        self.on_tick = on_tick

    def update(self, seconds): ...

    def tick(self):
        self.ticks += 1
        self.on_tick()

    def draw(self, blend):
        self.draws += 1

    def close(self):
        self.closes += 1


@pytest.mark.parametrize("rate", [24, 60, 144])
def test_sixty_ticks_a_second_at_any_frame_rate(rate):
    engine, scene = Engine(), Counter()
    engine.change_scene(scene)
    for _ in range(rate + 1):
        engine.frame(1 / rate)
    assert scene.ticks == 60
    engine.frame(30)
    assert scene.ticks == 66


def test_scenes_change_between_frames():
    engine, second = Engine(), Counter()
    first = Counter(lambda: engine.change_scene(second))
    engine.change_scene(first)
    engine.frame(0)
    engine.frame(1 / 60)
    assert (first.draws, first.closes, second.draws) == (2, 0, 0)
    engine.frame(1 / 60)
    assert (first.draws, first.closes, second.draws) == (2, 1, 1)

"""Waves of Sivas, and the score for hitting them."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.fixed import ticks
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.reasons import Reason
from game.rules.setup.supplies import dropping_place, maybe_drop_crate
from game.rules.tables.missions import Waves
from game.rules.tables.units import Name, Number
from game.rules.world import World

HIT, KNOCKOUT, DUNKING, CLEARING = 10, 50, 80, 200  # points, before the combo multiplies them
MOST_COMBO = 10
_BREATHER = ticks(2)  # between a clear land and the next wave
_SPACING = ticks(0.45)  # between two arrivals
_LANDING_GAP = 200  # none comes down nearer a worm than this
_FIRST_GAP = 330  # and none of the first wave farther
_DROP = 110  # from no higher than it can safely fall
_CHEERS = {3: Reason.COMBO_3, 5: Reason.COMBO_5, 8: Reason.COMBO_8, MOST_COMBO: Reason.TOP_COMBO}


class Hunt(Struct, forbid_unknown_fields=True):
    wave: Number = 0
    countdown: Number = 0  # ticks to the next wave
    waiting: list[Name] = []  # the breeds still to come down
    score: Number = 0
    combo: Number = 0  # hits in quick succession
    combo_left: Number = 0  # ticks

    def follow(self, waves: Waves, world: World, events: Sequence[Event]) -> None:
        self._keep_score(waves, world, events)
        self._send_sivas(waves, world)

    def _keep_score(self, waves: Waves, world: World, events: Sequence[Event]) -> None:
        self.combo_left = max(self.combo_left - 1, 0)
        if not self.combo_left or any(event.kind == EventKind.HURT for event in events):
            self.combo = self.combo_left = 0
        for event in events:
            if event.kind == EventKind.SIVA_HIT and event.amount:
                cheer = _CHEERS.get(self.combo + 1)
                self.combo, self.combo_left = min(self.combo + 1, MOST_COMBO), ticks(waves.combo_time)
                self._award(world, event.x, event.y, HIT * self.combo, cheer)
            elif (
                event.kind in (EventKind.VANISH, EventKind.SPLASH)
                and event.species in world.scheme.sivas.breeds
            ):
                points = KNOCKOUT if event.kind == EventKind.VANISH else DUNKING
                self._award(world, event.x, event.y, points * max(self.combo, 1))

    def _award(self, world: World, x: int, y: int, points: int, cheer: Reason | None = None) -> None:
        self.score += points
        world.report(Event(EventKind.SCORE, x, y, points, reason=cheer))

    def _send_sivas(self, waves: Waves, world: World) -> None:
        sivas, worms = world.all(Siva, arriving=True), world.all(Worm)
        self.countdown -= 1
        if worms and not sivas and not self.waiting and self.countdown > _BREATHER:
            self.countdown = _BREATHER
            self._award(world, *worms[0].position, CLEARING, Reason.ALL_CLEAR)
        if self.countdown <= 0:
            self.waiting = list(waves.packs[min(self.wave, len(waves.packs) - 1)])
            self.wave, self.countdown = self.wave + 1, ticks(waves.every)
            world.report(Event(EventKind.WAVE, amount=self.wave))
            maybe_drop_crate(world)
        if self.waiting and len(sivas) < waves.most and not self.countdown % _SPACING:
            breed = world.scheme.sivas.breeds[self.waiting[0]]
            place = dropping_place(
                world, breed.build, _DROP, _first_columns(world) if self.wave == 1 else None
            )
            place = place or dropping_place(world, breed.build, _DROP)
            if place and not any(abs(worm.x - place.x) < _LANDING_GAP for worm in worms):
                world.spawn(Siva(x=place.x, y=place.y, kind=self.waiting.pop(0))).tell(EventKind.ARRIVE)


def _first_columns(world: World) -> range | None:
    """The first wave comes down in sight of a worm, so that the hunt begins at once."""
    worms = world.all(Worm)
    if not worms:
        return None
    way = world.random.choice((-1, 1))
    return range(worms[0].x + way * _LANDING_GAP, worms[0].x + way * _FIRST_GAP, way)

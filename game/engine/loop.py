"""The frame loop: fixed ticks at any frame rate, and scenes that change between frames."""

from typing import Generic, Protocol, TypeVar

from game.engine.fixed import TICK_RATE
from game.engine.memory import reclaim

# After a stall the game slows down rather than fall further behind in catching up.
LONGEST_FRAME = 0.1
LEAST_WINDOW = (640, 400)


class Scene(Protocol):
    def update(self, seconds: float) -> None:
        """Once a frame, before its ticks."""

    def tick(self) -> None:
        """Sixty times a second."""

    def draw(self, blend: float) -> None:
        """Once a frame. `blend` is how far, from 0 to 1, time has run toward the next tick."""

    def close(self) -> None:
        """Once, when another scene takes over."""


SceneT = TypeVar("SceneT", bound=Scene)


class Engine(Generic[SceneT]):
    def __init__(self) -> None:
        self.scene: SceneT | None = None
        self._next: SceneT | None = None
        self._owed = 0.0  # in ticks

    @property
    def is_changing(self) -> bool:
        return self._next is not None

    def change_scene(self, scene: SceneT) -> None:
        """The current scene finishes its frame first."""
        if self._next:
            self._next.close()
        self._next = scene

    def frame(self, seconds: float, pace: float = 1.0) -> None:
        """A `pace` under 1 is slow motion: there are fewer ticks, and they are the same ones."""
        if self._next:
            if self.scene:
                self.scene.close()
            self.scene, self._next = self._next, None
            reclaim()
            # Half a tick in hand keeps timer jitter at 60 Hz from giving frames of 0 and 2 ticks.
            self._owed, seconds = 0.5, 0.0
        if not self.scene:
            return
        seconds = min(seconds, LONGEST_FRAME)
        self.scene.update(seconds)
        due, self._owed = divmod(self._owed + seconds * pace * TICK_RATE, 1)
        for _ in range(int(due)):
            self.scene.tick()
        self.scene.draw(self._owed)

    def close(self) -> None:
        for scene in filter(None, (self.scene, self._next)):
            scene.close()
        self.scene = self._next = None

"""What can be seen and done from one team's side. A Game is one, and so is what a bot's `play` is given."""

from abc import ABC, abstractmethod
from typing import SupportsFloat

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.api import checks, moves
from game.api.moves import Fire, Move, Outcome, Skip, Walk
from game.api.observation import Observation, observe
from game.bots import controls
from game.bots.knowledge import Knowledge
from game.play import Setup
from game.rules import IDLE, Command, Match
from game.rules.actors.box import Box

_NEAR_ENOUGH = 20  # pixels, across and up together
Place = tuple[SupportsFloat, SupportsFloat]


class Seat(ABC):
    _setup: Setup
    _match: Match
    _team: int
    _land: tuple[object, NDArray[np.bool_]] | None = None  # with what it was copied for
    _knowledge: Knowledge | None = None

    @abstractmethod
    def _perform(self, move: Move) -> None: ...

    @abstractmethod
    def _await_turn(self) -> None:
        """Until its worm can make a move. Raises if it never will."""

    def observe(self) -> Observation:
        """All that a player can see now. It never changes."""
        return observe(self._match, self._team, self._still_land())

    def _still_land(self) -> NDArray[np.bool_]:
        match = self._match
        state = match.land_hash, [(box.x, box.y) for box in match.all(Box)]
        if not self._land or self._land[0] != state:
            solid = match.land.solid
            self._land = state, np.frombuffer(solid.tobytes(), np.bool_).reshape(solid.shape)
        return self._land[1]

    def step(self, command: Command = IDLE) -> None:
        """Play one tick, which is a sixtieth of a second. A bot's turn ignores the Command."""
        if not isinstance(command, Command):
            raise TypeError(f"step takes a Command, such as Command(walk=1), not {command!r}")
        if command.weapon is not None:
            checks.one_of("weapon", command.weapon, self._match.scheme.arsenal)
        self._perform(command)

    def walk_to(self, x: SupportsFloat, y: SupportsFloat | None = None) -> bool:
        """Walk and jump as near as is safe. Returns whether the worm is there, and still has its turn."""
        walk = _walk(x, y)
        self._await_turn()
        turn = self._match.turns.turn
        self._perform(walk)
        match, worm = self._match, controls.worm_in_play(self._match)
        is_its_turn = match.turns.turn == turn and match.takes_commands
        return bool(is_its_turn and worm and walk.gap(worm.x, worm.y) <= _NEAR_ENOUGH)

    def fire(
        self,
        weapon: str,
        angle: SupportsFloat = 0,
        power: SupportsFloat = 1,
        *,
        fuse: int = 3,
        target: Place | None = None,
        retreat: SupportsFloat | None = None,
    ) -> None:
        """`angle` is in degrees: 0 is right, 90 up and 180 left. `power` is from 0 to 1.

        `retreat` is an x to run toward afterward.
        """
        self._await_turn()
        attack = moves.attack_of(self._match, weapon, angle, power, fuse, target)
        moves.check_use(self._match, attack)
        self._perform(Fire(attack, None if retreat is None else _walk(retreat, None)))

    def try_shot(
        self,
        weapon: str,
        angle: SupportsFloat = 0,
        power: SupportsFloat = 1,
        *,
        fuse: int = 3,
        target: Place | None = None,
    ) -> Outcome:
        """What `fire` would do, tried on a copy in which the Sivas keep still until they are angered."""
        self._await_turn()
        attack = moves.attack_of(self._match, weapon, angle, power, fuse, target)
        if not self._knowledge or self._knowledge.world.tick_count != self._match.tick_count:
            if self._knowledge:
                self._knowledge.close()
            self._knowledge = moves.knowledge_of(self._match)
        return moves.outcome_of(self._knowledge, attack)

    def skip(self) -> None:
        """Pass the turn."""
        self._await_turn()
        self._perform(Skip())

    def picture(self, width: int | None = None) -> Image.Image:
        """The whole field, at the map's own size or at this width. It needs no display."""
        from game.view.still import still_of

        wanted = None if width is None else checks.whole("width", width, 16, 16_384)
        return still_of(
            self._setup.map, self._match.land.solid, self._match.frame(), self._setup.lineup, wanted
        )

    def _repr_png_(self) -> bytes | None:
        """For a notebook."""
        return self.picture(960)._repr_png_()


def _walk(x: SupportsFloat, y: SupportsFloat | None) -> Walk:
    return Walk(round(checks.number("x", x)), None if y is None else round(checks.number("y", y)))

"""Environments for Gymnasium and PettingZoo, in which a step is a turn. They need the extra `learn`."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from game.api import checks
from game.api.game import FileName, Game, options_of
from game.api.observation import Observation
from game.play import Session, Setup
from game.play.players import DUMMY, HUMAN
from game.rules.scheme import DEFAULT_SCHEME
from game.storage.files import merged

try:
    import gymnasium
    from gymnasium.spaces import Box
    from gymnasium.utils import seeding
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError('game.api.learn needs the extra: pip install "siva-siege[learn]"') from error

Vector = NDArray[np.float32]
COLUMNS = 16  # at which the height of the land is taken
_FAR = 1000  # pixels that count as 1
_BOUND = 20
# Nobody watches, so nothing waits. What an observation leaves out is not on the map.
_BRISK = {
    "match": dict.fromkeys(("retreat_time", "settle_time", "farewell_time", "highlight_time"), 0),
    "mine": {"count": 0},
    "barrel": {"count": 0},
    "crate": {"chance": 0},
}
_METADATA = {"render_modes": ["rgb_array"], "render_fps": 1}


class _Duel:
    """What the two environments share. The land is made once; seats and winds are new for each match."""

    def __init__(
        self,
        opponent: FileName,
        *,
        map: FileName = "island",
        map_seed: int = 0,
        scheme: FileName = DEFAULT_SCHEME,
        worms: int = 1,
        sivas: int = 0,
        weapon: str = "bazooka",
        rules: Mapping[str, Any] | None = None,
    ) -> None:
        changes = merged(_BRISK, dict(rules or {}))
        self._setup = Setup.load(options_of(map, map_seed, (HUMAN, opponent), scheme, worms, sivas, changes))
        self._weapon, self._worms = checks.one_of("weapon", weapon, self._setup.scheme.arsenal), int(worms)
        self.observation_space = Box(-_BOUND, _BOUND, (2 + 3 * (2 * self._worms - 1) + COLUMNS,), np.float32)
        self.action_space = Box(-1, 1, (2,), np.float32)

    def begin(self, dice: np.random.Generator) -> None:
        lineup = structs.replace(self._setup.lineup, seed=int(dice.integers(1 << 31)))
        self.game = Game._of(Session(structs.replace(self._setup, lineup=lineup)), [])
        self.game.wait()
        self.seen = self.game.observe()

    def play(self, action: Any) -> tuple[float, dict[str, Any]]:
        """Returns the reward of the team that acts, and what its turn came to."""
        if np.shape(action) != (2,) or np.isnan(action).any():
            raise ValueError(f"An action is two numbers, for the angle and the power, not {action!r}")
        (angle, power), game, before = np.clip(action, -1, 1), self.game, self.seen
        history, turn = game._match.history, game._match.turns.turn
        while game._match.turns.turn == turn and not game._match.is_over:  # a weapon may have several shots
            try:
                game.fire(self._weapon, 90 - 120 * angle, (power + 1) / 2)
            except ValueError:  # it has run out, or could do nothing
                game.skip()
        self.seen, stats = game.observe(), history[turn - 1]
        reward = (stats.enemy_damage - stats.own_damage) / 100 + self.prize(before.team)
        return reward, {"enemy_damage": stats.enemy_damage, "own_damage": stats.own_damage}

    def prize(self, team: int) -> int:
        return 0 if self.seen.winner is None else 1 if self.seen.winner == team else -1

    def vector(self, team: int) -> Vector:
        return _vector(self.seen, team, self._worms)

    def picture(self) -> NDArray[np.uint8]:
        return np.asarray(self.game.picture(960))


def _vector(seen: Observation, team: int, worms: int) -> Vector:
    """docs/python.md gives its layout."""
    vector = np.zeros(2 + 3 * (2 * worms - 1) + COLUMNS, np.float32)
    own = sorted((worm for worm in seen.worms if worm.team == team), key=lambda worm: worm != seen.active)
    if not own:
        return vector
    me, (height, width) = own[0], seen.land.shape
    enemies = sorted((w for w in seen.worms if w.team != team), key=lambda worm: abs(worm.x - me.x))
    vector[:2] = seen.wind / 100, me.health / 100
    for slot, worm in (*enumerate(enemies), *enumerate(own[1:], worms)):
        vector[2 + 3 * slot : 5 + 3 * slot] = (
            (worm.x - me.x) / _FAR,
            (me.y - worm.y) / _FAR,
            worm.health / 100,
        )
    across = np.linspace(me.x, enemies[0].x if enemies else me.x, COLUMNS + 2)[1:-1]
    columns = seen.land[:, across.astype(int).clip(0, width - 1)]
    vector[-COLUMNS:] = (me.y - np.where(columns.any(axis=0), columns.argmax(axis=0), height)) / _FAR
    return vector.clip(-_BOUND, _BOUND)


class SivaSiegeEnv(gymnasium.Env[Vector, Vector]):
    """Against a bot. `gymnasium.make("game.api.learn:SivaSiege-v0")` makes one."""

    metadata = _METADATA

    def __init__(self, opponent: FileName = DUMMY, render_mode: str | None = None, **options: Any) -> None:
        self._duel, self.render_mode = _Duel(opponent, **options), render_mode
        self.observation_space, self.action_space = self._duel.observation_space, self._duel.action_space

    @property
    def game(self) -> Game:
        return self._duel.game

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Vector, dict[str, Any]]:
        super().reset(seed=seed)
        self._duel.begin(self.np_random)
        return self._duel.vector(0), {}

    def step(self, action: Vector) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        reward, info = self._duel.play(action)
        return self._duel.vector(0), reward, self._duel.seen.is_over, False, info

    def render(self) -> Any:
        return self._duel.picture() if self.render_mode else None


class SelfPlayEnv(AECEnv):  # type: ignore[misc]
    """Two agents take turns. What one gains, the other loses."""

    metadata: ClassVar[dict[str, Any]] = _METADATA | {"name": "siva_siege_v0"}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self._duel, self.render_mode = _Duel(HUMAN, **options), render_mode
        self.possible_agents, self._dice = ["team_0", "team_1"], seeding.np_random()[0]

    @property
    def game(self) -> Game:
        return self._duel.game

    def observation_space(self, agent: str) -> Box:
        return self._duel.observation_space

    def action_space(self, agent: str) -> Box:
        return self._duel.action_space

    def observe(self, agent: str) -> Vector:
        return self._duel.vector(self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        if seed is not None:
            self._dice = seeding.np_random(seed)[0]
        self._duel.begin(self._dice)
        self.agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._duel.seen.team]

    def step(self, action: Vector | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        reward, self.infos[agent] = self._duel.play(action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {other: reward if other == agent else -reward for other in self.agents}
        self.terminations = dict.fromkeys(self.agents, self._duel.seen.is_over)
        self.agent_selection = self.possible_agents[self._duel.seen.team]
        self._accumulate_rewards()

    def render(self) -> Any:
        return self._duel.picture() if self.render_mode else None

    def close(self) -> None:
        pass


gymnasium.register("SivaSiege-v0", "game.api.learn:SivaSiegeEnv")

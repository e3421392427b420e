"""The learning environments, by their own libraries' checkers."""

import runpy
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from game.api.learn import SelfPlayEnv

ID = "game.api.learn:SivaSiege-v0"


def test_gymnasium_accepts_it():
    env = gymnasium.make(ID, opponent="bot:1", map="pound", worms=2).unwrapped
    check_env(env)
    assert env.observation_space.shape == (27,)


@pytest.mark.filterwarnings("ignore:Observation numpy array is all zeros")
def test_pettingzoo_accepts_it_and_what_one_gains_the_other_loses():
    api_test(env := SelfPlayEnv(), 20)
    seed_test(SelfPlayEnv, 10)
    env.reset(seed=1)
    env.step(np.array([1, -1]))  # at its own tail
    assert env.rewards["team_1"] == -env.rewards["team_0"] == env.infos["team_0"]["own_damage"] / 100 > 0


def test_a_vector_of_them_plays_as_one_alone_does():
    envs, alone = gymnasium.make_vec(ID, 2, vectorization_mode="sync"), gymnasium.make(ID)
    seen = envs.reset(seed=[3, 4])[0], envs.step(np.full((2, 2), 0.3))[0]
    assert (seen[0][1] == alone.reset(seed=4)[0]).all()
    assert (seen[1][1] == alone.step(np.full(2, 0.3))[0]).all()
    assert (seen[0][0] != seen[0][1]).any()


def test_the_example_runs(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", "100"])
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn_to_aim.py"))
    assert capsys.readouterr().out.count("%") == 5

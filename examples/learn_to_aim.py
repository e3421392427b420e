"""Learn to aim the bazooka, with numpy alone: uv run --extra learn examples/learn_to_aim.py [TURNS]

It throws at random, and remembers each throw that hurt. Then it copies the throws that worked in
the most similar places, with less and less noise.
"""

import sys

import gymnasium
import numpy as np

env = gymnasium.make("game.api.learn:SivaSiege-v0")
dice = np.random.default_rng(0)
places, throws = [], []


def features(seen):
    """The wind, where the enemy is, and how high the land rises near each end."""
    return np.array([seen[0] / 8, seen[2] * 2, seen[3] * 2, seen[5:9].max(), seen[-4:].max() - seen[3]])


def recall(seen):
    nearest = np.argsort(((np.array(places) - features(seen)) ** 2).sum(axis=1))[:9]
    options = np.array([throws[index] for index in nearest])
    return options[np.abs(options[:, None] - options).sum(axis=(1, 2)).argmin()]  # the most typical


def play(turns, noise, *, seed, learns=True):
    """Returns the share of throws that hurt the enemy more than the thrower."""
    (seen, _), hits = env.reset(seed=seed), 0
    for _ in range(turns):
        is_guess = noise is None or not places
        action = dice.uniform(-1, 1, 2) if is_guess else recall(seen) + dice.normal(0, noise, 2)
        after, _, is_over, _, info = env.step(action)
        is_hit = info["enemy_damage"] > info["own_damage"]
        hits += is_hit
        if is_hit and learns and info["enemy_damage"] >= 25:
            places.append(features(seen))
            throws.append(action)
        seen = env.reset()[0] if is_over or dice.random() < 0.2 else after
    return hits / turns


turns = int(sys.argv[1]) if len(sys.argv) > 1 else 24_000
print(f"At random it hits {play(turns // 4, None, seed=0):.1%}")
for stage, noise in enumerate((0.15, 0.08, 0.04), start=1):
    print(f"While learning it hits {play(turns // 4, noise, seed=stage):.1%}")
print(f"In new matches it hits {play(turns // 20, 0, seed=99, learns=False):.1%}")

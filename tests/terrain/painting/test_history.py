import random

import numpy as np
import pytest

from game.terrain import Edit
from game.terrain.painting.craters import paint_edit
from game.terrain.painting.history import LandHistory


@pytest.mark.parametrize("budget", [1 << 30, 500_000, 0])
def test_any_seek_gives_the_picture_that_playing_would_and_reports_all_that_changed(budget):
    dice = random.Random(budget)
    original = np.random.default_rng(1).integers(1, 255, (300, 500, 4), dtype=np.uint8)
    edits = [Edit(dice.randint(-40, 540), dice.randint(-40, 340), dice.randint(1, 22)) for _ in range(90)]
    expected = [original.copy()]
    for edit in edits:
        expected.append(expected[-1].copy())
        paint_edit(expected[-1], None, edit)
    history, screen = LandHistory(original.copy(), None, spacing=4, budget=budget), original.copy()
    for done in [3, 0, 17, 16, *(dice.randint(0, 90) for _ in range(60)), 90, 0]:
        for window in history.seek(edits, done):
            screen[window] = history.picture[window]
        history.look_ahead(edits)
        assert np.array_equal(history.picture, expected[done])
        assert np.array_equal(screen, expected[done])
    assert history.kept_bytes <= max(budget, 40 * 64 * 64 * 4)  # one mark is the least

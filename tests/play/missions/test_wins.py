"""Every mission of the campaign is won, and each of its stars earned, by the runs that are stored for it."""

import pytest
from benchmarks import wins

from game.play.missions.campaign import story_entries
from game.rules import Command

KEYS = sorted({entry.key for entry in story_entries()} | wins.stored_keys())


@pytest.mark.parametrize("key", KEYS)
def test_it_is_won_and_every_star_is_within_reach(key):
    earned = [wins.replay(key, run).stars for run in wins.stored_runs(key)]
    advice = f"Find new runs with tools/win_missions.py {key} --store"
    assert set().union(*earned) == {1, 2, 3}, advice


def test_a_replay_ends_as_its_attempt_did_and_a_loss_earns_nothing():
    def walk_into_the_sea(session, bot):
        while not session.is_over:
            session.step(Command(walk=1))

    lost = wins.attempt("golf", 1, 1, walk_into_the_sea)
    again = wins.replay("golf", lost.run)
    assert (again.match.hash(), again.match.is_over, again.stars) == (lost.match.hash(), True, set())

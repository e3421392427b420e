"""Stars, scores, and what they open."""

from itertools import repeat

import pytest
from play.missions.hands import play_out

from game.play import Session
from game.play.missions.campaign import chapters, find_mission, following
from game.play.missions.progress import TABLE_LENGTH, Progress, progress_store
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.rules import Command

from support import run

RIGHT = Command(walk=1)


def test_stars_are_saved_and_never_taken_away(staged):
    store = progress_store(pytest.fail)
    for dawdle in (0, 600):
        session = staged(more="stars = [{ seconds = 5 }]")
        run(session.match, dawdle, Command(ready=True))
        play_out(session, repeat(RIGHT))
        store.update(lambda old, session=session: old.after(session))
    assert progress_store(pytest.fail).load().stars == {"my trial": 3}


def test_a_continued_match_earns_them_and_one_taken_over_never_does(staged, tmp_path):
    def recorded(session, name):
        session.record(RecordingFile(tmp_path / name, pytest.fail, exactly=True)).close()
        return read_recording(tmp_path / name)

    recording = recorded(staged(), "first.siva")
    taken = Session.resume(recording, 0, ["human"])
    sessions = (
        Session.resume(recording, 0),
        taken,
        taken.restarted(),
        Session.resume(recorded(taken, "b.siva"), 0),
    )
    for session in sessions:
        assert play_out(session, repeat(RIGHT)).winner == 0
    assert [bool(Progress().after(session).stars) for session in sessions] == [True, False, False, False]


def test_the_table_keeps_the_best_scores_in_order():
    session, progress = Session(find_mission("hunt").set_up()), Progress()
    for points in range(1, 20):
        session.match.victory.hunt.score = points * 7 % 20
        progress = progress.after(session)
    assert [score.points for score in progress.scores["hunt"]] == list(range(19, 19 - TABLE_LENGTH, -1))


def test_the_gauntlet_opens_a_rung_at_a_time_and_the_odds_only_worsen():
    gauntlet = next(chapter for chapter in chapters() if chapter.title == "Gauntlet")
    assert Progress({"gauntlet-1": 1}).open_keys(gauntlet) == {"gauntlet-1", "gauntlet-2"}
    assert (following("gauntlet-1").key, following(gauntlet.entries[-1].key)) == ("gauntlet-2", None)
    odds = [theirs.worms / ours.worms for ours, theirs in (rung.read().teams for rung in gauntlet.entries)]
    assert odds == sorted(set(odds))

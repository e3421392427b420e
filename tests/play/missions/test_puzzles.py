"""Undo in a puzzle of boxes, and the notice that one is ruined."""

import random

import pytest
from length import length
from play.missions.hands import Hands, setup_of

from game.play import Session
from game.play.missions.ruin import Board
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.rules.actors.box import CELL, Box

from support import GROUND, flat

PUSH = '{ type = "push", say = "Push" }'


def is_ruined(board, match):
    search = board.search(match)
    try:
        while True:
            next(search)
    except StopIteration as verdict:
        return verdict.value


def push(hands, way, times=1):
    goal = hands.progress.pushes + times
    hands.until(lambda: hands.progress.pushes == goal, lambda: {"walk": way})


def undo(hands, times=1):
    for _ in range(times):
        hands.press(undo=True)
        hands.press(3)


def test_a_ruined_puzzle_is_undone_and_then_won_with_three_stars_in_a_recording_that_verifies(tmp_path):
    hands, board = Hands.on("boxes"), Board(setup_of("boxes"))
    recorder, start = hands.session.record(RecordingFile(tmp_path / "undo.siva", pytest.fail)), hands.puzzle()
    land = hands.match.land.solid.copy()
    hands.walk_to(404)
    hands.leap()
    hands.walk_to(470)
    push(hands, -1, 3)  # against the wall
    hands.press(60)
    assert is_ruined(board, hands.match)
    undo(hands, 5)
    assert (hands.puzzle(), hands.progress.pushes) == (start, 0)
    assert (hands.match.land.solid == land).all()
    for move in start.solve():
        assert move.kind != "push" or not is_ruined(board, hands.match)
        hands.make(move)
    hands.finish()
    recorder.close()
    assert hands.progress.stars(hands.match.scheme.mission) == 3
    assert verify(read_recording(tmp_path / "undo.siva")) == hands.match.hash()


def test_a_push_is_taken_back_in_mid_slide_and_after_continue(tmp_path):
    hands = Hands.on("boxes")
    recorder, start = hands.session.record(RecordingFile(tmp_path / "a.siva", pytest.fail)), hands.puzzle()
    push(hands, 1)
    hands.press(10)
    undo(hands)
    hands.press(60)
    assert hands.puzzle().boxes == start.boxes
    push(hands, 1)
    hands.press(600)
    recorder.close()
    resumed = Hands(Session.resume(read_recording(tmp_path / "a.siva"), 1))
    assert resumed.puzzle().boxes != start.boxes
    undo(resumed)
    assert resumed.puzzle().boxes == start.boxes


def test_a_spare_box_comes_back_from_the_sea(staged):
    mask = flat()
    mask[:, 272:340] = False
    hands = Hands(staged(PUSH, [("box", 240), ("box", 600), ("pad", 700)], mask=mask))
    push(hands, 1, 2)
    hands.until(lambda: len(hands.match.all(Box)) == 1)
    undo(hands, 2)
    assert sorted((box.x, box.y) for box in hands.match.all(Box)) == [(240, GROUND - 1), (600, GROUND - 1)]


def test_undo_does_nothing_where_boxes_are_no_puzzle(staged):
    hands = Hands(staged(objects=[("box", 240), ("flag", 900)]))
    push(hands, 1)
    undo(hands)
    assert hands.progress.pushes == 1


def test_nothing_is_said_of_a_puzzle_that_a_weapon_could_change(staged):
    session = staged(PUSH, [("box", 240), ("pad", 720)], teams="{ weapons = { girder = 1 } }")
    assert Board(session.setup).search(session.match) is None


@pytest.mark.parametrize("key", length(["boxes"], ["boxes", "warehouse"]))
def test_after_random_moves_it_agrees_with_a_solver_that_knows_every_leap(key):
    hands, board, dice, verdicts = Hands.on(key), Board(setup_of(key)), random.Random(key), []
    puzzle = start = hands.puzzle()
    while len(verdicts) < 12:
        if not (moves := list(puzzle._moves(puzzle.worm, puzzle.boxes, False))):
            puzzle = start
            continue
        kind, _, worm, boxes = dice.choice(moves)
        puzzle = puzzle._replace(worm=worm, boxes=puzzle._settled(boxes, worm))
        if kind == "push":
            bodies = zip([hands.worm, *hands.match.all(Box)], [worm, *puzzle.boxes], strict=True)
            for body, (column, row) in bodies:
                body.x, body.y = column * CELL + CELL // 2, (row + 1) * CELL - 1
            verdicts.append(is_ruined(board, hands.match))
            assert verdicts[-1] == (puzzle.solve(daring=True) is None)
            puzzle = start if verdicts[-1] else puzzle
    assert set(verdicts) == {True, False}

"""A bot in a file, and the arena."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from online.simulation import World

from game.api import Game, GameError, arena, own_bots
from game.api.arena import ratings_of
from game.play import Options, Session, Setup
from game.recording import read_recording
from game.recording.verify import verify

from support import assert_refused, cli

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"
SHOOT = 'game.fire("bazooka", 80, 1)'


def bot(tmp_path, *lines, name="My Bot.py"):
    (path := tmp_path / name).write_text("def play(game):\n" + "".join(f"    {line}\n" for line in lines))
    return path


def weapons_used(path, turns=2):
    game = Game("island", 7, [path, "human"], worms=1, sivas=0)
    for _ in range(turns):
        game.skip()
    return [turn.weapon for turn in game._match.history if turn.team == 0][:turns]


def test_the_example_beats_level_1_and_its_recording_holds_no_path_and_never_runs_it(tmp_path):
    copy, record = bot(tmp_path), tmp_path / "m.siva"
    copy.write_text(EXAMPLE.read_text() + '\nprint("loaded")')
    ran = cli("simulate", "--teams", f"{copy},bot:1", "--seed", 1, "--worms", 1, "--json", "--record", record)
    assert (json.loads(ran.stdout)["winner"], ran.stderr) == (0, "loaded\n")
    verify(recording := read_recording(record))
    assert recording.header.lineup.teams[0].player == "My Bot.py"
    assert len(EXAMPLE.read_text().splitlines()) < 40


def test_a_recorded_name_is_played_by_level_3(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = bot(tmp_path, 'open("ran", "w")', name="x.py")
    recording = read_recording(Game("island", 7, [path, "dummy"], worms=1).save(tmp_path / "m.siva"))
    sessions = Session.resume(recording, 0), Session.resume(recording, 0, ["bot:3", "dummy"])
    assert len({tuple(session.step() for _ in range(400)) for session in sessions}) == 1
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("1 / 0", 'My Bot.py", line 3, in play'),
        ('game.fire("bazoka")', "Did you mean 'bazooka'"),
        ("raise SystemExit", "SystemExit"),
        ('__import__("os")._exit(3)', "has stopped"),
        ("all(iter(lambda: 1, 0))", "thought for over"),
    ],
)
def test_a_fault_costs_one_turn_and_is_told(tmp_path, capfd, monkeypatch, fault, words):
    if "all(" in fault:
        monkeypatch.setattr(own_bots, "THINKING_TIME", 2)
    path = bot(tmp_path, "if game.observe().round == 2:", f"    {fault}", SHOOT)
    assert weapons_used(path, 3) == ["bazooka", "skip", "bazooka"]
    told = capfd.readouterr().err
    assert words in told
    assert "bot_process" not in told


def test_a_bot_can_play_a_tick_at_a_time_and_an_endless_loop_of_moves_ends_with_the_turn(tmp_path):
    lines = (
        "from game.api import Command",
        "for n in range(10**9):",
        "    game.step(Command(aim=800, fire=2 < n < 70))",
    )
    assert weapons_used(bot(tmp_path, *lines)) == ["bazooka", "bazooka"]


def test_a_bot_is_given_no_secrets(tmp_path, capfd):
    lines = (
        "m = game._match",
        "print(game._setup.lineup.seed, sum(m.turns.inventories[1].ammo.values()), m.random.state)",
    )
    game = Game("island", 7, [bot(tmp_path, *lines), "human"])
    dice = game._match.random.state
    game.wait()
    seed, ammo, state = map(int, capfd.readouterr().err.split())
    assert (seed, ammo, state == dice) == (0, 0, False)


def test_a_live_match_goes_on_while_a_bot_thinks(tmp_path):
    options = Options("island", 7, (str(bot(tmp_path, "while True: pass")), "dummy"))
    session = Session(Setup.load(own_bots.with_own_bots(options, is_live=True)))
    while session.match.turns.turn == 1:
        session.step()
    assert session.history[0].weapon == "skip"


def test_a_guest_can_be_a_bot_in_a_file(tmp_path):
    world = World(tmp_path, ("human", "dummy"))
    world.start("ann", player=own_bots.own_bot(str(bot(tmp_path, SHOOT)), is_live=True))
    assert world.run(
        200, lambda: time.sleep(0.002) or any(t.weapon == "bazooka" for t in world.match.history)
    )


def test_a_file_that_cannot_run_is_refused_before_the_match(tmp_path):
    assert_refused(cli("simulate", "--teams", f"{bot(tmp_path, 'if')},bot:1"), "My Bot.py", "line 2")
    (tmp_path / "typo.py").write_text("def Play(game): pass")
    assert_refused(cli("arena", tmp_path / "typo.py", "dummy"), "def play")
    assert_refused(cli("arena", "bot:1"), "two or more")


def test_ratings_follow_the_odds_and_grow_surer():
    def rated(times):
        return ratings_of(["a", "b"], ([("a", "b", 1)] + [("b", "a", 0)] * 9 + [("a", "b", 0)]) * times)

    (best, worst), (early, _) = rated(100), rated(1)
    assert (best.player, best.wins, best.losses, best.rating, worst.rating) == ("b", 1000, 100, 1700, 1300)
    assert best.margin == 18 < early.margin  # 1.96 × 174 ÷ 2 ÷ √(1100 × 10/11 × 1/11)
    assert [(r.rating, r.draws) for r in ratings_of(["a", "b"], [("a", "b", None)])] == [(1500, 1)] * 2


def test_an_arena_swaps_sides_resumes_and_plays_an_edited_bot_again(tmp_path):
    path, log = bot(tmp_path, 'game.fire("surrender")'), tmp_path / "results.jsonl"

    def run(matches):
        with ThreadPoolExecutor(2) as pool:
            ratings = arena(
                [path, "dummy"], matches, map="pound", worms=1, sivas=0, resume=log, executor=pool
            )
        return ratings[0].player, ratings[0].wins, len(log.read_text().splitlines())

    assert run(2) == ("dummy", 2, 2)
    assert {
        (r["seed"], r["players"].index("dummy")) for r in map(json.loads, log.read_text().splitlines())
    } == {(0, 0), (0, 1)}
    log.write_text(log.read_text() + '{"key":"cut')
    assert run(3) == ("dummy", 3, 3)
    path.write_text(path.read_text() + "\n")
    assert run(1) == ("dummy", 1, 4)
    log.write_text("my notes")
    with pytest.raises(GameError, match="not an arena's"):
        run(1)
    assert log.read_text() == "my notes"

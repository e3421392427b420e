import pytest

from game.engine import GameError
from game.recording import read_recording

from support import flat, map_of


def test_an_unexpected_error_leaves_a_log_beside_the_recording_and_the_match_can_go_on(player, capsys):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    player.hold("LEFT", 10)
    screen.draw_extras = lambda: 1 / 0
    player.window.guarded_frame(1 / 60)
    player.wait(2)
    recording = screen.recorder.file.path
    log = recording.with_suffix(".log")
    assert "ZeroDivisionError" in log.read_text()
    assert read_recording(recording).ticks == screen.session.match.tick_count
    on_screen, printed = (
        "".join(text for text, _, _ in player.shown).replace(" ", ""),
        capsys.readouterr().err,
    )
    for path in map(str, (log, recording)):
        assert path in printed
        assert path.replace(" ", "") in on_screen
    player.choose("main_menu", "continue")
    assert player.sees("Reds to play")


def test_an_error_before_the_first_frame_is_logged_too(window, home, monkeypatch):
    from game.scenes import launch

    monkeypatch.setattr(window, "close", lambda: None)  # the other tests need it
    with pytest.raises(GameError, match="unexpected error") as raised:
        launch.run(window, lambda app: {}["screen"])
    (log,) = (home / "logs").iterdir()
    assert str(log) in str(raised.value)
    assert "KeyError" in log.read_text()


def test_an_error_that_comes_straight_back_ends_the_game_with_one_log(player, home, monkeypatch):
    player.open_menu()
    monkeypatch.setattr(player.app.speaker, "update", lambda seconds: 1 / 0)
    player.window.guarded_frame(1 / 60)
    with pytest.raises(GameError, match="ZeroDivisionError"):
        player.window.guarded_frame(1 / 60)
    monkeypatch.undo()
    player.window.guarded_frame(1 / 60)
    assert len(list(home.rglob("*.log"))) == 1

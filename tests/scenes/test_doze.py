import pytest


@pytest.fixture
def frames_drawn(player, monkeypatch):
    def count(seconds):
        flips = []
        monkeypatch.setattr(player.window, "flip", lambda: flips.append(1))
        for _ in range(seconds * 4):
            player.window.frame(0.25)
        return len(flips)

    return count


def test_a_paused_match_is_hardly_drawn_until_it_is_touched(player, frames_drawn):
    screen = player.play()
    frames_drawn(3)
    assert frames_drawn(1) == 4
    player.tap("ESCAPE")
    frames_drawn(3)
    assert frames_drawn(2) == 4
    player.app.ui.notify("News")
    assert frames_drawn(1) == 4
    frames_drawn(7)
    assert frames_drawn(1) == 2
    tick = screen.session.frame.tick
    player.tap("ESCAPE")
    player.wait(5)
    assert screen.session.frame.tick >= tick + 5

"""One walk through every screen, made with each device alone and at each size of window."""

import shutil
from itertools import combinations

import pytest

from game.play.campaign import chapters
from game.recording import library
from game.rules.worm import Worm

SIZES = [(800, 600), (1280, 720), (1920, 1080), (2560, 1080)]


class Walker:
    def __init__(self, player, device):
        self.player, self.device = player, device

    def choose(self, *labels):
        for label in labels:
            (self.player.click if self.device == "mouse" else self.player.choose)(label)

    def back(self, label="Back"):
        self.player.click(label) if self.device == "mouse" else self.player.tap("ESCAPE")

    def type(self, text):
        self.choose(*text) if self.device == "mouse" else self.player.type(text)

    def press(self, key, button, place):
        """Outside menus. The mouse clicks at a place: from the right or the foot, if negative."""
        if self.device == "mouse":
            page = self.player.app.canvas.page
            self.player.drag((place[0] % page.width, place[1] % page.height))
        else:
            self.player.tap(button if self.device == "pad" else key)

    def look(self, *words):
        """This is the screen that was meant, it fits the window, and the arrows reach all of it."""
        player, ui, page = self.player, self.player.app.ui, self.player.app.canvas.page
        player.wait(1)
        assert [word for word in words if not player.sees(word)] == []
        for rect in ui.places:
            assert page.contains(rect.x, rect.y)
            assert page.contains(rect.right, rect.bottom)
        assert not [pair for pair in combinations(ui.places, 2) if pair[0].grown(-1).overlaps(pair[1])]
        assert not ui.places or len(player.routes()) == len(ui.places), words


def walk(walker):
    player, choose, look, back = walker.player, walker.choose, walker.look, walker.back
    player.open_menu()
    look("Quick match")

    choose("Teams")
    look("Teams", "Noodle")
    choose("Noodle")
    look("Worm 1 of 8")
    walker.type("Zed")
    choose("Rename")
    look("Teams", "Zed")
    choose("Restore this team")
    look("Restore Reds?")
    choose("Keep it")
    back()

    choose("Settings")
    look("Settings", "Vsync")
    choose("Shake")
    assert not player.app.comfort.shake
    for tab, action in (
        ("Moving", "Backflip"),
        ("Weapon", "Fire"),
        ("Match", "Pause"),
        ("Replay", "Reverse"),
    ):
        choose(f"{tab} keys")
        look(action)
    back()

    choose("Replays")
    look("Replays", "Page 1 of 2")
    choose("Rename")
    look("Rename", "Cancel")
    back("Cancel")
    choose("Delete")
    look("Keep it")
    choose("Keep it", "Reds v Blues")
    look("Turn 1 of")
    walker.press("T", "y", (-84, -27))
    look("Take over turn 1")
    choose("Cancel")
    walker.press("ESCAPE", "start", (-40, -27))
    look("Go on watching")
    choose("Leave")
    back()

    choose("Map editor")
    look("untitled")
    walker.press("ESCAPE", "b", (-55, 24))
    if walker.device != "mouse":
        look("Leave the editor?")
        choose("Leave")

    choose("Single player")
    for tab in (*(chapter.title for chapter in chapters() if chapter.entries), "Siva Hunt"):
        choose(tab)
        look(tab)
    choose("Go hunting")
    walker.press("ESCAPE", "start", (-35, 37))
    choose("Briefing")
    look("Go")
    choose("Go")
    for worm in player.screen.session.match.all(Worm):
        worm.hurt(worm.health)
    player.wait_until(lambda: player.sees("Again"))
    look("Best scores")
    choose("Single player")
    back()

    choose("Custom match")
    look("Custom match", "Zed")
    choose("Rules")
    look("Classic rules")
    choose("Done", "Add a team", "Yellows")
    look("Allied with Blues")
    choose("Remove", "Start")
    look("Reds to play")
    walker.press("TAB", "y", (140, -54))
    look("Mind the wind")
    walker.press("ESCAPE", "b", (20, 200))
    walker.press("ESCAPE", "start", (-35, 37))
    look("Paused")
    choose("Settings")
    look("Vsync")
    back()
    choose("Main menu", "Continue")
    match = player.screen.session.match
    for worm in match.all(Worm)[4:]:
        worm.hurt(100)
    match.all(Worm)[0].hurt(1)  # which ends its turn
    player.wait_until(lambda: player.sees("Rematch"))
    look("Reds win!", "Health by turn")
    choose("Rematch")
    assert player.screen.session.match.mode.team == 1


@pytest.mark.parametrize(
    ("device", "size", "scale"),
    [("keys", SIZES[0], 100), ("pad", SIZES[2], 120), ("mouse", SIZES[3], 70)],
)
def test_every_screen_is_walked_with_one_device_alone(request, player, bot_match, device, size, scale):
    from msgspec import structs

    if device == "pad":
        player = request.getfixturevalue("pad")
    library.folder().mkdir(parents=True)
    for number in range(6):
        shutil.copy(bot_match, library.folder() / f"match {number}.siva")
    player.app.change_settings(lambda settings: structs.replace(settings, scale=scale))
    player.resize(*size)
    walk(Walker(player, device))


def test_a_page_stays_centred_and_whole_while_the_window_is_resized(player):
    player.open_menu("teams")
    for width, height in [*SIZES, (640, 400), (700, 1000)]:
        player.resize(width, height)
        Walker(player, "keys").look("Teams")
        player.wait(1, 0.3)
        board = (player.screenshot()[height // 2] == (0x33, 0x2B, 0x6E)).all(axis=1).nonzero()[0]
        half = 475 * min(width / 1000, height / 720)
        edges = board[abs(board - width / 2) < half + 5][[0, -1]]
        assert edges == pytest.approx([width / 2 - half, width / 2 + half], abs=3)


@pytest.mark.parametrize(("page", "size"), [("teams", (1280, 720)), ("settings", (803, 611))])
def test_what_is_kept_of_a_page_is_what_drawing_it_afresh_gives(player, monkeypatch, page, size):
    from game.view.pane import Pane

    ui = player.app.ui
    player.resize(*size)
    menu = player.open_menu(page)
    monkeypatch.setattr(menu._show, "draw", lambda *_, **__: ui.canvas.fill(ui.canvas.page, (0, 0, 0, 1)))
    for key in ("F9", "UP", "PAGEDOWN", "UP"):  # the first does nothing, while the page rises
        player.down(key)
        player.wait(3, 0.05, looking=True)
        player.up(key)
        kept = player.screenshot()
        ui._pane = Pane(ui.canvas)
        assert abs(kept.astype(int) - player.screenshot()).max() <= 2  # a moved page rounds otherwise


def test_the_menu_comes_first_and_a_match_fades_in_behind_it(player):
    player.app.go_home()
    first = player.screenshot()[100:400, 900:]
    assert player.sees("Quick match")
    player.wait(30)
    assert (first == first[0, 0]).all()
    assert player.screenshot()[100:400, 900:].std(axis=(0, 1)).max() > 3

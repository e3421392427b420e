"""One walk through every screen, made with each device alone and at each size of window."""

import re
import shutil
from itertools import combinations

import pytest

from game.play.missions.campaign import chapters
from game.recording import library
from game.rules import pick_teams
from game.rules.actors.worm import Worm

SIZES = [(800, 600), (1280, 720), (1920, 1080), (2560, 1080)]


class Walker:
    def __init__(self, player, device):
        self.player, self.device = player, device

    def choose(self, *ids):
        for id in ids:
            (self.player.click if self.device == "mouse" else self.player.choose)(id)

    def back(self, id="back"):
        self.player.click(id) if self.device == "mouse" else self.player.tap("ESCAPE")

    def type(self, text):
        keys = (f"key_{letter.lower()}" for letter in text)
        self.choose(*keys) if self.device == "mouse" else self.player.type(text)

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


class Proofreader(Walker):
    """Reads each screen in the made-up language, in which every vowel of a translated word has an accent."""

    def __init__(self, player):
        super().__init__(player, "mouse")
        self.faults = set()
        names = [name for team in pick_teams(["human"] * 8, 8) for name in (team.name, *team.worms)]
        keys = "Enter Tab Backspace Delete Home End Equal Start Back Ctrl Shift Num enter Space"
        self.untranslated = {*" ".join(names).split(), *keys.split(), "Zed", "match"}

    def look(self, *_):
        player = self.player
        player.wait(2, 0.3)
        for text, _, _ in player.shown:
            words = set(re.findall(r"[^\W\d]{2,}", text.replace("ñ", " "))) - self.untranslated
            if any(re.search("[aeiouAEIOU]", word) for word in words):
                self.faults.add(f"not translated: {text}")
            if text.endswith("…"):
                self.faults.add(f"cut short: {text}")
        for text, rect in player.on_top:
            holders = [player.app.canvas.page, player.board, *player.app.ui.controls.values()]
            for holder in (holder for holder in holders if holder and holder.contains(*rect.centre)):
                if rect.x < holder.x - 1 or rect.right > holder.right + 1:
                    self.faults.add(f"sticks out: {text}")
        for (one, here), (other, there) in combinations(player.on_top if player.board else [], 2):
            if one != other and here.overlaps(there):
                self.faults.add(f"overlap: {one} and {other}")


def walk(walker):
    player, choose, look, back = walker.player, walker.choose, walker.look, walker.back
    player.open_menu()
    look("Quick match")

    choose("teams")
    look("Teams", "Noodle")
    choose("worm_1")
    look("Worm 1 of 8")
    walker.type("Zed")
    choose("accept")
    look("Teams", "Zed")
    choose("restore_this_team")
    look("Restore Reds?")
    choose("keep_it")
    back()

    choose("campaign")
    look("Act 1")
    choose("squad")
    look("Found weapons")
    back()
    back()

    choose("packs")
    look("Packs", "Add the example")
    back()

    choose("settings")
    look("Settings", "Vsync")
    choose("shake")
    assert not player.app.comfort.shake
    for tab, action in (
        ("Moving", "Backflip"),
        ("Weapon", "Fire"),
        ("Match", "Pause"),
        ("Replay", "Reverse"),
        ("Clip", "Save a picture"),
    ):
        choose(f"{tab.lower()}_keys")
        look(action)
    back()

    choose("replays")
    look("Replays", "Page 1 of 2")
    choose("rename_1")
    look("Rename", "Cancel")
    back("cancel")
    choose("delete_1")
    look("Keep it")
    choose("keep_it", "replay_1")
    look("Turn 1 of")
    walker.press("T", "y", (-84, -27))
    look("Take over turn 1")
    choose("cancel")
    walker.press("ESCAPE", "start", (-40, -27))
    look("Go on watching")
    choose("make_clip")
    look("Save a video")
    choose("go_on_watching")
    walker.press("ESCAPE", "start", (-40, -27))
    choose("leave")
    back()

    choose("map_editor")
    look("untitled")
    walker.press("ESCAPE", "b", (-55, 24))
    if walker.device != "mouse":
        look("Leave the editor?")
        choose("leave")

    choose("single_player")
    for chapter in chapters():
        choose(chapter.key)
        look(chapter.title)
    choose("siva_hunt")
    choose("go_hunting")
    walker.press("ESCAPE", "start", (-35, 37))
    choose("briefing")
    look("Go")
    choose("go")
    for worm in player.screen.session.match.all(Worm):
        worm.hurt(worm.health)
    player.wait_until(lambda: "again" in player.app.ui.controls)
    look("Best scores")
    choose("single_player")
    back()

    choose("custom_match")
    look("Custom match", "Zed")
    choose("edit_scheme", "match.best_of")
    look("Editing Classic", "Restore: 1")
    for tab in ("options", "clocks", "worms", "physics", "hazards", "crates", "weapons"):
        choose(f"{tab}_tab")
        look(tab.title())
    choose("weapon_grenade", "delay")
    look("Grenade", "The rounds before it unlocks")
    choose("restore_all")
    look("Undo every change?")
    choose("keep_editing", "back")
    look("The changes are not saved")
    choose("save_as")
    look("Save the scheme as")
    back("cancel")
    choose("back", "discard", "rules")
    look("Classic rules")
    choose("done", "add_a_team", "team_3")
    look("Allied with Blues")
    choose("remove", "start")
    look("Reds to play")
    walker.press("TAB", "y", (140, -54))
    look("Mind the wind")
    walker.press("ESCAPE", "b", (20, 200))
    walker.press("ESCAPE", "start", (-35, 37))
    look("Paused")
    choose("settings")
    look("Vsync")
    back()
    choose("main_menu", "continue")
    match = player.screen.session.match
    for worm in match.all(Worm)[4:]:
        worm.hurt(100)
    match.all(Worm)[0].hurt(1)  # which ends its turn
    player.wait_until(lambda: "next_match" in player.app.ui.controls)
    player.screen._notice._queue.clear()  # an achievement's card, which lies over the page for a while
    look("Reds win!", "Health by turn")
    choose("next_match")
    assert player.screen.session.match.turns.team == 1


@pytest.fixture
def replays(bot_match):
    library.folder().mkdir(parents=True)
    for number in range(6):
        shutil.copy(bot_match, library.folder() / f"match {number}.siva")


def test_every_screen_is_translated_and_a_longer_language_fits(player, replays, pseudo):
    walk(reader := Proofreader(player))
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_so_is_all_that_a_team_has(player, home, pseudo):
    home.mkdir(exist_ok=True)
    (home / "records.toml").write_text(
        "[team.1]\nwins = 12\nlosses = 7\nweapons = {Bazooka = 40}\n"
        'shots = [{damage = 112, weapon = "Bazooka", look = "bazooka", date = "2027-01-02"}]\n'
        'rivals = [{name = "Blues", number = 2, played = 9, wins = 6, losses = 3}]'
    )
    reader = Proofreader(player)
    player.open_menu("teams")
    tabs = [f"show_{tab}" for tab in ("flag", "grave", "dance", "voice", "record", "worms")]
    for id in (*tabs, "hat_of_1", "hat_duck", "done", "achievements"):
        player.point_at(id) if id == "hat_duck" else player.click(id)
        reader.look()
    for id in [id for id in player.app.ui.controls if id.startswith("achievement_")]:
        player.point_at(id)
        reader.look()
    reader.choose("back", "new_team", "accept", "delete_this_team")
    reader.look()
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_so_is_the_world_map_and_the_ending(player, pseudo):
    from game.play.missions.progress import Progress, progress_store
    from game.play.missions.story import story

    reader = Proofreader(player)
    progress_store(pytest.fail).update(lambda _: Progress(dict.fromkeys(story().stops, 2)))
    player.app.go_home("picnic")
    reader.look()
    player.click("the_end")
    for _ in story().stops:
        reader.look()
        player.tap("RIGHT")
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_so_is_every_rule_in_the_scheme_editor(player, pseudo):
    reader = Proofreader(player)
    player.open_menu("setup")
    player.click("edit_scheme")
    for tab in [id for id in player.app.ui.controls if id.endswith("_tab")]:
        player.click(tab)
        for id in [id for id in player.app.ui.controls if "." in id or id in ("ammo", "delay", "crate")]:
            player.click(id)
            reader.look()
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_so_is_every_tool_in_the_map_editor(player, pseudo):
    from game.scenes.editor import open_editor

    reader = Proofreader(player)
    editor = player.open(open_editor(player.app, None, None, player.app.go_home))
    player.drag((500, 400))
    for key in ("_3", "_5", "_1", "P", "T", "X", "J", "G"):
        player.tap(key)
        reader.look()
    player.chord("LCTRL", "A")
    assert editor.tool.selection
    reader.look()
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_so_is_every_mission_and_every_weapon(player, pseudo):
    reader = Proofreader(player)
    menu = player.open_menu()
    for entry in (entry for chapter in chapters() for entry in chapter.entries):
        menu.show_solo(entry.key)
        reader.look()
    player.play(players=("human", "human"))
    player.tap("TAB")
    for id in [id for id in player.app.ui.controls if id.startswith("weapon_")]:
        player.point_at(id)
        reader.look()
    assert not reader.faults, "\n".join(sorted(reader.faults))


@pytest.mark.parametrize(
    ("device", "size", "scale"),
    [("keys", SIZES[0], 100), ("pad", SIZES[2], 120), ("mouse", SIZES[3], 70)],
)
def test_every_screen_is_walked_with_one_device_alone(request, player, replays, device, size, scale):
    from msgspec import structs

    if device == "pad":
        player = request.getfixturevalue("pad")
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
    from game.view.gl.pane import Pane

    ui = player.app.ui
    player.resize(*size)
    menu = player.open_menu(page)
    monkeypatch.setattr(
        menu._background, "draw", lambda *_, **__: ui.canvas.fill(ui.canvas.page, (0, 0, 0, 1))
    )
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

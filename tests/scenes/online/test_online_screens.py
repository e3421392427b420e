"""The real window as a host and as a guest. The other end is a Party with no window, in this process."""

import pytest
from scenes.test_every_screen import Proofreader

from game.online import messages as m
from game.online.invite import Invite
from game.online.party import Party
from game.online.room import Room
from game.play import Options
from game.rules import pick_teams
from game.rules.actors.worm import Worm

TEAM = pick_teams(["human"] * 3, 8)[2]


@pytest.fixture
def friends(player, monkeypatch):
    """The other parties, which keep time with the window's frames."""
    friends, frame, now = [], player.window.frame, [0.0]

    def every_frame(seconds):
        now[0] += seconds
        for party in friends:
            elapsed = party.update()
            if party.guest:
                party.guest.play_unseen(elapsed)
        frame(seconds)

    monkeypatch.setattr("game.online.party.monotonic", lambda: now[0])
    monkeypatch.setitem(vars(player.window), "frame", every_frame)
    yield friends
    for party in friends:
        party.close()


def has(player, id):
    player.wait_until(lambda: id in player.app.ui.controls, 100)


def host_a_room(player, friends, look=lambda: None):
    player.open_menu()
    player.choose("online")
    look()
    player.choose("host_here")
    has(player, "copy_invite")
    look()
    player.choose("copy_invite")
    invite = Invite.read(player.app.paste())
    friends.append(party := Party.joining(invite, m.Hello(invite.secret, TEAM), pytest.fail))
    has(player, "seat_2")
    return party.guest


def start(player, guest):
    guest.send(m.Ready(True))
    player.wait(3, 0.1)
    player.click("start")
    player.wait_until(lambda: player.screen.plays_online, 100)


def test_an_evening_as_the_host(player, friends):
    guest = host_a_room(player, friends)
    player.choose("start")
    assert player.sees("Waiting for Yellows.")
    player.choose("map_and_rules", "rules")
    player.go_to("worms")
    player.tap("LEFT", "LEFT", "LEFT", "ESCAPE", "ESCAPE")
    player.tap("T")
    player.type("안녕 there")
    player.tap("ENTER")
    player.wait(8, 0.1)
    assert (guest.room.terms.worms, guest.chat[-1].text) == (1, "안녕 there")
    start(player, guest)
    assert player.window.caption.startswith("Your turn!")
    player.tap("ESCAPE")
    before = guest.live.match.tick_count
    player.wait(20, 0.1)
    assert guest.live.match.tick_count > before + 80  # a menu stops nobody
    player.choose("resume")
    player.tap("T")
    player.hold("SPACE", 20)  # typed, and not fired
    player.tap("ESCAPE")
    assert not player.screen.hud.shots
    player.tap("TAB")
    player.choose("weapon_surrender")
    player.hold("SPACE", 20)
    has(player, "back_to_the_room")
    player.choose("back_to_the_room")
    has(player, "start")
    assert [seat.wins for seat in guest.room.seats] == [0, 1]
    assert guest.copy.path.read_bytes() == player.app.party.path.read_bytes()
    start(player, guest)
    assert not player.window.caption.startswith("Your turn!")
    player.wait(30, 0.1)
    player.tap("ESCAPE")
    player.choose("rewind")
    player.wait(2)
    player.tap("T")
    assert player.sees("Nobody can take over")
    player.tap("ESCAPE")
    player.wait(3)
    assert player.screen.plays_online


def test_guests_are_shown_a_scheme_that_the_host_saves_again_under_one_name(player, friends):
    guest = host_a_room(player, friends)
    player.click("map_and_rules")
    for best_of, confirmation in ((3, ()), (5, ("replace",))):
        for id in ("edit_scheme", "match.best_of", "save_as", "accept", *confirmation):
            player.click(id)
        player.wait(8, 0.1)
        assert guest.room.terms.best_of == best_of


def join_a_match(player, friends):
    friends.append(party := Party.hosting(Room(), None, pytest.fail))
    party.host.choose(Options("pound", 1, worms=1))
    player.open_menu()
    player.choose("online")
    player.app.copy(f"join me\n{party.invite().text}")
    player.choose("paste_invite")
    has(player, "ready")
    party.host.room.add_seat("dummy")
    party.host.start()
    player.wait_until(lambda: player.screen.plays_online, 100)
    player.hold("RIGHT", 30)
    player.wait(15, 0.1)
    return party


def test_a_guest_that_left_comes_back_through_continue(player, friends):
    host = join_a_match(player, friends).host
    player.tap("ESCAPE")
    player.choose("leave")
    has(player, "continue")
    player.choose("continue")
    player.wait_until(lambda: player.screen.plays_online, 100)
    worm = host.referee.session.match.all(Worm)[0]
    x = worm.x
    player.hold("LEFT", 30)
    player.wait(10)
    assert worm.x < x


def test_a_guest_hosts_from_its_own_copy_when_the_host_is_gone(player, friends, home):
    party = join_a_match(player, friends)
    x = party.host.referee.session.match.all(Worm)[0].x
    friends.pop().close()
    next(home.glob("online/*.room")).unlink()  # which would be on the host's machine
    player.wait_until(lambda: player.sees("Calling the host again"), 50)
    player.tap("ESCAPE")
    player.choose("host_from_copy")
    player.wait_until(lambda: player.screen.plays_online and player.app.party.host, 100)
    player.wait(3)
    assert (player.screen.session.is_human_turn, player.screen.session.frame.worm_in_play.x) == (True, x)


def test_a_minimised_window_holds_nobody_up(player, friends):
    host = join_a_match(player, friends).host
    player.window.on_hide()
    before = host.referee.session.match.tick_count
    player.wait(50, 0.1)
    player.window.on_show()
    player.wait(2)
    assert host.referee.session.match.tick_count > before + 280
    assert player.screen.view.frame.tick == player.screen.session.frame.tick


def test_a_korean_host_reads_korean_and_sends_only_english(player, friends, korean):
    guest = host_a_room(player, friends)
    for words in ("Nice shot!", "Fire"):
        guest.send(m.Say(words))
    player.wait(8, 0.1)
    assert (player.sees("노랑팀: 나이스 샷!"), player.sees("노랑팀: Fire")) == (True, True)
    assert [seat.team.name for seat in guest.room.seats] == ["Reds", "Yellows"]


def test_a_pad_chats_in_quick_phrases(pad, friends):
    guest = host_a_room(pad, friends)
    pad.choose("chat", "phrase_1")
    pad.wait(3)
    assert guest.chat[-1].text == "Nice shot!"


def test_every_online_screen_is_translated_and_fits(player, friends, pseudo):
    reader = Proofreader(player)
    guest = host_a_room(player, friends, reader.look)
    player.click("add_a_bot")
    for page in ("players", "seat_3", "map_and_rules"):
        reader.look()
        player.click(page)
        reader.look()
        player.click("done")
    start(player, guest)
    player.tap("ESCAPE")
    reader.look()
    assert not reader.faults, "\n".join(sorted(reader.faults))

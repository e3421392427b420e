"""Who gets in, and what a guest or a host that breaks the rules can do."""

import random
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from length import length
from msgspec import structs
from online.simulation import FRAME, End, World

from game.engine import GameError
from game.online import messages as m
from game.online.invite import Invite
from game.online.referee import GRACE
from game.online.room import HOST
from game.recording.reader import MALFORMED
from game.rules import Command, pick_teams

INVITE = Invite(bytes(range(32)), ("192.168.1.5:4000",), "https://relay.example", b"secret")


@given(st.lists(st.integers(0, 150)), st.sampled_from([" ", "\r\n", "\u200b", "\n> "]), st.booleans())
def test_an_invite_survives_a_chat_program(cuts, gap, shouts):
    text = INVITE.text
    for cut in sorted(cuts, reverse=True):
        text = text[:cut] + gap + text[cut:]
    assert Invite.read(f"come and play: `{text.upper() if shouts else text}` see you soon") == INVITE


@pytest.mark.parametrize("text", ["", "hello", INVITE.text[:-20], INVITE.text.replace("a", "b", 3)])
def test_a_broken_invite_is_named_as_one(text):
    with pytest.raises(GameError, match="not a whole invite"):
        Invite.read(text)


def failure_of(world, key, **more):
    guest = world.join(key, **more)
    world.run(15, lambda: guest.failure or guest.is_connected, step=0.05)
    return guest.failure


def test_each_refusal_is_told_within_fifteen_seconds(tmp_path, monkeypatch):
    world = World(tmp_path)
    assert "out of date" in failure_of(world, "stale", secret=b"old")
    assert "did not let you in" in failure_of(world, "uninvited", secret=b"")
    assert [failure_of(world, key) for key in ("ann", "bob")] == ["", ""]
    assert "full" in failure_of(world, "third")
    assert {failure_of(world, f"fan{n}", watches=True) for n in range(m.MOST_SPECTATORS)} == {""}
    assert "full" in failure_of(world, "one too many", watches=True)
    world.room.is_locked = True
    assert "locked" in failure_of(world, "late")
    assert failure_of(world, "ann") == ""
    world.cut_until["far"] = 1000
    assert "cannot be reached" in failure_of(world, "far")
    monkeypatch.setattr(m, "RULES_VERSION", 0)
    guest = world.join("old")
    monkeypatch.undo()
    assert world.run(2, lambda: "another version" in guest.failure)


def test_someone_from_the_local_list_waits_for_a_yes(tmp_path):
    world = World(tmp_path, ())
    world.join(HOST)
    world.run(1)
    ann, bob = world.join("ann", secret=b""), world.join("bob", secret=b"")
    world.run(20, step=0.1)
    assert (ann.is_knocking, ann.room.seats, ann.failure) == (True, [], "")
    for peer in world.host.knocking:
        world.host.answer(peer, yes=peer.key == "ann")
    world.run(1)
    assert (len(ann.room.seats), "did not let you in" in bob.failure) == (2, True)


def test_a_removed_player_cannot_come_back_and_the_rest_can(tmp_path):
    world = World(tmp_path, ())
    secret, bob = world.room.secret, world.join("bob")
    assert failure_of(world, "ann") == ""
    world.run(1)
    world.host.remove(bob.room.you)
    world.run(1)
    assert ("removed" in bob.failure, len(world.room.seats)) == (True, 1)
    assert "out of date" in failure_of(world, "bob", secret=secret)
    assert failure_of(world, "ann", secret=secret) == ""


def test_guests_bring_teams_that_differ_and_pick_sides_and_a_spectators_invite_gives_no_seat(tmp_path):
    world, reds = World(tmp_path, ()), pick_teams(["human"], 8)[0]
    cheat = structs.replace(reds, name="시바", worms=("Zoë",), health=500, guide=True, player="bot:5")
    for key, more in {
        "ann": {},
        "bob": {},
        "cat": {"team": cheat},
        "fan": {"secret": world.room.watch_secret},
    }.items():
        assert failure_of(world, key, **more) == ""
    ann, bob, cat, fan = world.guests.values()
    for guest, message in (
        (fan, m.Bring(reds)),
        (cat, m.PickSide(2, 0)),
        (cat, m.PickSide(1, 0)),
        (cat, m.Withdraw(0)),
        (bob, m.Bring(reds)),
    ):
        guest.send(message)
    world.run(1)
    assert list(world.host.hindrances()) == ["Waiting for Reds.", "Waiting for Blues.", "Waiting for 시바."]
    world.host.start()
    world.run(4)
    lineup = ann.live.session.setup.lineup
    assert ([team.name for team in lineup.teams], lineup.sides) == (
        ["Reds", "시바", "Blues", "Greens"],
        [0, 0, 2, 3],
    )
    assert len({team.colour for team in lineup.teams}) == 4
    assert {(team.health, team.guide, team.player) for team in lineup.teams} == {(100, False, "human")}


def test_chat_reaches_all_but_those_who_muted_it_and_cannot_flood(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob")
    ann, bob = world.guests.values()
    ann.muted.add(bob.room.you)
    for _ in range(50):
        bob.send(m.Say("안녕 \u202eévery one"))
    world.run(1)
    assert (len(ann.chat), len(bob.chat)) == (0, 5)
    assert bob.chat[0][2:] == ("Blues", "안녕 \\u202eévery one")


def test_a_guest_cannot_move_for_another_team(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    for tick in range(0, 300, 60):
        world.guests["bob"].send(m.Moves(tick, [(60, Command(aim=123))], epoch=1))
    world.run(4)
    assert (world.match.tick_count > 200, world.match.turns.phase, world.match.frame().hud.aim != 123) == (
        True,
        "ready",
        True,
    )


@pytest.mark.parametrize("pace", [0.1, 5])
def test_a_guest_can_neither_hold_up_nor_hurry_the_clock(tmp_path, pace):
    world = World(tmp_path, changes={"match": {"turn_time": 90}})
    world.start("ann", "bob", player="human")
    ann = world.guests["ann"]
    ann.play_unseen = lambda seconds, play=ann.play_unseen: play(seconds * pace)
    world.run(60, step=3 * FRAME)
    played = world.match.tick_count / 60
    assert 60 - GRACE - 6 < played < 61.5


@pytest.mark.parametrize("abuse", ["flood", "nonsense", "deaf"])
def test_a_guest_that_floods_babbles_or_does_not_read_is_cut_off_and_the_match_goes_on(tmp_path, abuse):
    world = World(tmp_path)
    world.start("ann", "bob")
    pest = world.join("pest", watches=True)
    world.run(3)
    del world.guests["pest"]
    line = world.ends["pest"]
    for _ in range({"flood": 1000}.get(abuse, 1)):
        line.send(b"\xc1" if abuse == "nonsense" else m.encode(m.Ready(True)))
    if abuse == "deaf":
        line.other.backlog = lambda bulk=False: 3 << 20
    world.run(1)
    assert (line.other.is_closed, pest.has_joined) == (True, True)
    world.finish()


def mangled(dice, data):
    data = bytearray(data)
    for _ in range(dice.choice((1, 1, 2, 8))):
        place = dice.randrange(len(data))
        data[place : place + dice.choice((1, 1, 1, 0, 4))] = dice.choice(
            [
                dice.randbytes(1),
                b"\xdd\x7f\xff\xff\xff",
                b"\xcf" + b"\xff" * 8,
                b"\xd3\x80" + bytes(7),
                b"\x91" * 900,
                b"\xc0",
                b"\x07",
            ]
        )
    return bytes(data)


@pytest.mark.parametrize("seed", range(length(2, 40)))
def test_neither_end_is_crashed_or_made_to_write_elsewhere_by_mangled_messages(tmp_path, monkeypatch, seed):
    """Whoever is cut off dials again, so that every kind of message is met, in every state."""
    dice, send, world = random.Random(seed), End.send, World(tmp_path, seed=seed)
    world.start("ann", "bob")
    monkeypatch.setattr(
        End,
        "send",
        lambda end, data, **more: send(end, mangled(dice, data) if dice.random() < 0.02 else data, **more),
    )
    for _ in range(60):
        world.run(1, step=3 * FRAME)
        for key, guest in list(world.guests.items()):
            guest.send(
                dice.choice([m.Say("hi"), m.Resync(), m.Bring(guest.team), m.PickSide(0, 1), m.Withdraw(1)])
            )
            if guest.failure:
                world.join(key, held=guest.copy.recording.blocks if guest.copy else ())
    assert world.match.tick_count > 300
    assert {path.suffix for path in tmp_path.rglob("*") if path.is_file()} <= {".siva", ".lock"}


def test_the_readers_refuse_nonsense_in_bounded_memory():
    dice, team = random.Random(1), pick_teams(["human"], 8)[0]
    samples = [
        m.Hello(b"x", team),
        m.Moves(5, [(3, Command(aim=5, target=(1, 2)))]),
        m.Pulse(1, {1: 2}),
        m.Part(1, b"S", 9, 0, b"abc"),
    ]
    samples += [m.RoomView([m.MemberView(1, "a", True, True)], [m.SeatView(team, 0)], m.Terms())]
    refused, count = 0, length(5000, 500_000)
    tracemalloc.start()
    for _ in range(count):
        data = mangled(dice, m.encode(dice.choice(samples)))
        for read in (m.read_from_guest, m.read_from_host):
            try:
                read(data)
            except MALFORMED:
                refused += 1
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count < refused < 2 * count, peak < 2 << 20) == (True, True)


def test_a_greeting_that_was_given_up_does_not_oust_the_line_that_followed_it(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob")
    first = world.ends["ann"]
    world.cut("ann", 0)
    assert world.run(6, lambda: world.ends["ann"] is not first)
    world.stall("ann", 7)
    world.run(10)
    assert (world.guests["ann"].failure, world.guests["ann"].is_connected) == ("", True)

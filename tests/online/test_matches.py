"""Whole matches over a simulated network."""

import pytest
from length import length
from online.simulation import FRAME, SHORT, World

from game.online.host import Host
from game.online.messages import encode
from game.online.party import room_with
from game.online.referee import GRACE
from game.online.room import Seat
from game.recording import read_recording
from game.recording.verify import verify
from game.rules import Command, Phase
from game.rules.actors.worm import Worm


def assert_all_agree(world):
    hosts = world.host.referee.recorder
    assert verify(read_recording(hosts.path)) == world.match.hash()
    for guest in world.guests.values():
        assert (guest.live.match.hash(), guest.live.match.history) == (
            world.match.hash(),
            world.match.history,
        )
        assert guest.copy.path.read_bytes() == hosts.path.read_bytes()


def crash_the_host(world, seconds):
    """It loses what it had not written, and comes back from its file."""
    path = world.host.referee.recorder.path
    world.host.referee.recorder.file.close()
    for key in world.guests:
        world.cut(key, 0)
    world.host = None
    world.run(seconds, step=3 * FRAME)
    world.host = Host(world.room, world.notices.append)
    world.host.resume(read_recording(path))


# With seed 102, a host that has come back hashes a tick before it has synced its guest.
@pytest.mark.parametrize("seed", sorted({*range(length(4, 200)), 102}))
def test_cuts_stalls_crashes_and_late_joiners_all_end_with_one_hash_and_one_file(tmp_path, seed):
    world = World(tmp_path, ("human", "human", "bot:1")[: 2 + seed % 2], seed, worms=1 + seed % 2)
    world.start("ann", "bob")
    dice, differences = world.dice, []
    for mishap in range(8):
        world.run(dice.uniform(0, 8), step=3 * FRAME)
        if not world.host.is_playing:
            break
        key = dice.choice(list(world.guests))
        match dice.choice(["cut", "cut", "stall", "stall", "guest", "host", "joiner"]):
            case "cut" if world.guests[key].has_joined:
                world.cut(key, dice.choice([1, 8, 45]))
            case "stall" if world.guests[key].has_joined:
                world.stall(key, dice.uniform(0.3, 6))
            case "guest" if (copy := world.guests[key].copy) and world.now > world.cut_until.get(key, 0):
                world.cut(key, 0)
                copy.close()
                world.join(key, watches=key not in ("ann", "bob"), held=copy.recording.blocks)
            case "host" if all(guest.has_joined for guest in world.guests.values()):
                crash_the_host(world, dice.uniform(0, 10))
            case "joiner":
                world.join(f"late{mishap}", watches=True)
                world.run(2, step=3 * FRAME)
                if not (world.host.is_playing or world.guests[f"late{mishap}"].copy):
                    del world.guests[f"late{mishap}"]  # the match ended as it knocked
        for guest in world.guests.values():
            guest.on_difference = lambda *states: differences.append(states)
    world.finish()
    assert_all_agree(world)
    assert (differences, world.notices) == ([], [])


def test_what_was_played_on_a_lost_line_does_not_count_on_the_next(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    ann = world.guests["ann"]
    before = ann.live
    world.cut("ann", 0)
    assert world.run(10, lambda: ann.live is not before)
    before._outbox.add(tick := ann.live.match.tick_count + 30, Command(aim=777))
    before._outbox.flush(surely=True)
    world.run(2)
    assert world.match.tick_count > tick
    assert world.match.frame().hud.aim != 777


def test_own_commands_take_effect_at_once_and_a_watcher_sees_the_same(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    ann, bob = (guest.live for guest in world.guests.values())
    ann.tick(lambda: Command(aim=321))
    assert ann.session.frame.hud.aim == 321
    world.run(1.5)
    assert (bob.session.frame.hud.aim, world.match.frame().hud.aim) == (321, 321)


def test_a_missing_player_is_seen_within_five_seconds_waited_for_and_then_stood_in_for(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    ann, bob = world.guests.values()
    for _ in range(40):
        ann.live.tick(lambda: Command(fire=True))
        world.host.update(FRAME)
        world.now += FRAME
    world.cut("ann", 100)
    assert world.run(5, lambda: not bob.room.members[0].is_here and bob.pulse.grace)
    assert world.match.turns.trigger.charge
    world.run(GRACE - 4)
    assert world.match.turns.trigger.charge
    assert world.run(4, lambda: not world.match.turns.trigger.charge)
    assert not world.match.turns.trigger.shots  # the charge was dropped, and not fired
    assert world.run(15, lambda: world.match.turns.trigger.shots)


def test_a_guest_that_has_gone_astray_is_put_right_and_both_states_are_kept(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob")
    bob, states = world.guests["bob"], []
    bob.on_difference = lambda *both: states.append(both)
    bob.live.match.all(Worm)[0].health += 5
    world.finish()
    assert len(states) == 1
    assert_all_agree(world)


def test_the_next_turns_wind_cannot_be_foreseen(tmp_path):
    def second_turn():
        world = World(tmp_path, ("dummy", "dummy"))
        world.start()
        assert world.run(30, lambda: world.match.turns.turn == 2)
        return world.match.random.state

    assert second_turn() != second_turn()


def test_the_host_pauses_for_everyone_and_it_costs_no_grace(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    world.host.is_paused = True
    world.run(1)
    ticks = [guest.live.match.tick_count for guest in world.guests.values()]
    world.run(GRACE + 10, step=0.1)
    assert [guest.live.match.tick_count for guest in world.guests.values()] == ticks
    world.host.is_paused = False
    assert world.run(8, lambda: world.match.turns.phase is Phase.PLAY)
    assert world.host.referee.stand_in_turn == 0


def test_an_absent_seat_can_be_given_to_a_spectator(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob", player="human")
    cat = world.join("cat", watches=True, player="human")
    world.run(3)
    world.host.give_seat(0, cat.room.you)
    assert world.room.seats[0].owner == "ann"
    world.cut("ann", 100)
    world.run(4)
    world.host.give_seat(0, cat.room.you)
    assert world.run(2, lambda: cat.live.is_own_turn)


def test_a_room_plays_a_series_keeps_the_score_and_sends_its_map_once(tmp_path):
    world = World(tmp_path, changes=SHORT | {"match": SHORT["match"] | {"best_of": 3}})
    world.start("ann", "bob")
    world.finish()
    first, winner, received = world.host.referee, world.match.winner, world.ends["ann"].received
    world.run(1)
    assert [seat.wins for seat in world.guests["bob"].room.seats] == [team == winner for team in (0, 1)]
    world.host.start()
    world.run(3)
    assert world.guests["ann"].live.session.setup.lineup.winners == first.session.winners
    assert world.ends["ann"].received - received < len(first.recorder.recording.blocks[2].payload) / 2
    world.finish()
    assert_all_agree(world)


def test_a_slow_map_costs_nobody_their_grace(tmp_path):
    world = World(tmp_path)
    for key in ("ann", "bob"):
        world.join(key, player="human")
        world.run(1)
    world.host.start()
    bulk = world.ends["ann"].queues[1]
    bulk.appendleft((world.now + 40, encode(world.host._next.preview)))
    world.run(39, step=0.1)
    assert (world.match.tick_count, world.guests["bob"].room.is_loading) == (0, True)
    assert world.run(8, lambda: world.match.tick_count > 60)
    assert world.host.referee.stand_in_turn == 0


def test_under_a_new_host_each_guest_gets_its_own_team_back_and_the_match_goes_on_without_the_old(tmp_path):
    world = World(tmp_path, ("human",) * 3)
    world.start("ann", "bob", "cat")
    world.run(2)
    copies = {key: read_recording(guest.copy.path) for key, guest in world.guests.items()}
    world.guests.clear()
    world.room = room_with([Seat(seat.team, seat.side) for seat in world.room.seats], [], on_internet=False)
    world.host = Host(world.room, world.notices.append)
    world.host.resume(copies["bob"])
    for key, seat in (("cat", 2), ("bob", 1)):
        world.join(key, held=copies[key].blocks, seats=[seat])
        world.run(1)
    assert [seat.owner for seat in world.room.seats] == ["", "bob", "cat"]
    world.finish()
    assert_all_agree(world)


def test_one_who_was_cut_off_until_the_rematch_still_gets_the_end_of_the_match_before(tmp_path):
    world = World(tmp_path)
    world.start("ann", "bob")
    fan = world.join("fan", watches=True)
    world.run(3)
    first = fan.copy
    world.cut("fan", 1000)
    assert world.run(300, lambda: not world.host.is_playing, step=3 * FRAME)
    world.run(1)
    world.host.start()
    world.cut_until.clear()
    world.run(10)
    assert (bool(read_recording(first.path).end), fan.copy is not first) == (True, True)


def test_a_long_drop_between_matches_keeps_the_score_even_in_a_locked_room(tmp_path):
    world = World(tmp_path, ())
    bob = world.join("bob")
    world.run(1)
    world.room.seats[0].wins, world.room.is_locked = 3, True
    world.cut("bob", 30)
    assert world.run(25, lambda: not world.room.seats, step=0.1)
    world.run(20, step=0.1)
    assert (bob.failure, [seat.wins for seat in bob.room.seats]) == ("", [3])


def test_a_host_that_crashes_between_two_matches_of_a_series_goes_on_with_it(tmp_path):
    world = World(tmp_path, changes=SHORT | {"match": SHORT["match"] | {"best_of": 3}})
    world.start("ann", "bob")
    world.finish()
    winners = world.host.referee.session.winners
    crash_the_host(world, 1)
    assert world.run(15, lambda: not any(world.host.hindrances(needs_ready=False)))
    world.host.start()
    world.run(3)
    assert world.guests["bob"].live.session.setup.lineup.winners == winners

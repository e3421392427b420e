from game.play import Options, Session, Setup
from game.play.clock import MatchClock
from game.rules import IDLE, Command


def session_of(*names, **more):
    return Session(Setup.load(Options("pound", 1, names, worms=1)), **more)


class Quitter:
    is_at_this_screen = False

    def command(self, match):
        return Command(weapon="surrender", fire=match.tick_count % 40 > 10)


def test_any_player_can_take_a_teams_place():
    session = session_of("human", "dummy", players={0: Quitter()})
    assert not session.has_human
    for _ in range(3000):
        session.step(Command(walk=1))  # the keys are nobody's
    assert (session.is_over, session.winners) == (True, (1,))


def test_a_stopped_clock_plays_no_tick_and_reads_no_keys():
    clock, presses = MatchClock(session_of("human", "human")), [Command(walk=1)]
    clock.wants_pause, start = True, clock.session.frame.tick
    assert (clock.tick(presses.pop), len(presses), clock.session.frame.tick) == (None, 1, start)
    clock.wants_pause = False
    assert (clock.tick(presses.pop), clock.session.frame.tick) == (Command(walk=1), start + 1)


def test_fast_forward_stops_at_the_first_tick_of_a_humans_turn():
    clock = MatchClock(session := session_of("dummy", "human"))
    clock.wants_speed = True
    while clock.is_fast:
        for _ in clock.extra_ticks(1):
            clock.tick(lambda: IDLE)
    assert (session.frame.hud.team, session.frame.hud.turn_began) == (1, session.frame.tick)

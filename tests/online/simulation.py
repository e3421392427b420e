"""A network with no sockets and a clock of its own, whose lines lag, stall and break."""

import random
from bisect import insort
from collections import deque

from game.online.guest import Guest
from game.online.host import Host
from game.online.invite import Invite
from game.online.line import Pipe
from game.online.messages import Hello
from game.online.party import room_with
from game.online.room import Room, Seat
from game.play import Options
from game.recording.file import RecordingFile
from game.rules import pick_teams
from game.rules.teams import sides_of

FRAME = 1 / 60
SHORT = {"match": {"turn_time": 12, "sudden_death_round": 3, "flood": 150}, "worm": {"health": 40}}


class End:
    """One end of a line. As on a stream, a lost packet holds up all that is behind it."""

    def __init__(self, world, key, other=None):
        self.world, self.key, self.is_closed, self.is_broken = world, key, False, False
        self.queues, self.stalled_until, self.received = (deque(), deque(), deque()), 0.0, 0
        self.other = other or End(world, key, self)

    def send(self, data, *, bulk=False):
        world, queue = self.world, self.other.queues[bulk]
        if not (self.is_closed or self.is_broken):
            due = world.now + world.delay + world.dice.uniform(-world.jitter, world.jitter)
            due += 2.5 * world.delay * (world.dice.random() < world.loss)
            queue.append((max(due, queue[-1][0] + len(data) / 100_000 if queue else 0), data))

    def send_datagram(self, data):
        world = self.world
        if not (self.is_closed or self.is_broken) and world.dice.random() >= world.loss:
            due = world.now + world.delay + world.dice.uniform(-world.jitter, world.jitter)
            insort(self.other.queues[2], (due, data))

    def backlog(self, *, bulk=False):
        return sum(len(data) for _, data in self.other.queues[bulk])

    def receive(self):
        for queue in self.queues:
            if queue and not self.is_broken and max(queue[0][0], self.stalled_until) <= self.world.now:
                self.received += len(queue[0][1])
                return queue.popleft()[1]
        self.is_closed |= self.other.is_closed and not (self.is_broken or any(self.queues))
        return None

    def close(self):
        self.is_closed = True


class World:
    def __init__(self, folder, players=("human", "human"), seed=1, loss=0.02, **options):
        """With no `players`, guests bring the seats."""
        self.folder, self.dice, self.now, self.notices = folder, random.Random(seed), 0.0, []
        self.delay, self.jitter, self.loss = 0.075, 0.02, loss
        self.guests, self.ends, self.cut_until = {}, {}, {}
        teams = pick_teams(players, 8)
        seats = [Seat(team, side) for team, side in zip(teams, sides_of(teams), strict=True)]
        self.room = room_with(seats, [], on_internet=False) if seats else Room()
        self.host = Host(self.room, self.notices.append)
        self.host.choose(Options(**{"map": "pound", "seed": seed, "worms": 1, "changes": SHORT} | options))

    def dial(self, key):
        end = self.ends[key] = End(self, key)
        if self.host and self.now >= self.cut_until.get(key, 0):
            self.host.connect(end.other)
        return end

    def join(self, key, secret=None, watches=False, player="bot:2", held=(), team=None, seats=()):
        hello = Hello(
            self.room.secret if secret is None else secret, team or pick_teams(["human"], 8)[0], watches
        )

        hello.seats = list(seats)

        def new_file():
            return RecordingFile(self.folder / f"{key}.siva", self.notices.append)

        guest = self.guests[key] = Guest(lambda: self.dial(key), hello, new_file, player, held)
        return guest

    def cut(self, key, seconds):
        self.cut_until[key] = self.now + seconds
        self.ends[key].is_broken = self.ends[key].other.is_broken = True

    def stall(self, key, seconds):
        self.ends[key].stalled_until = self.ends[key].other.stalled_until = self.now + seconds

    def run(self, seconds, until=lambda: False, step=FRAME):
        """Returns whether `until` came true."""
        for _ in range(round(seconds / step)):
            if until():
                return True
            self.now += step
            if self.host:
                self.host.update(step)
            for guest in self.guests.values():
                guest.update(step)
                guest.play_unseen(step)
        return False

    def start(self, *keys, **more):
        for key in keys:
            self.join(key, **more)
            assert self.run(5, self.all_in)
        assert self.run(5, lambda: not any(self.host.hindrances(needs_ready=False)) and self.all_in())
        self.host.start()
        assert self.run(
            10, lambda: all(guest.live and not guest.is_loading for guest in self.guests.values())
        )

        assert self.run(5, lambda: not any(guest.room.is_loading for guest in self.guests.values()))

    def all_in(self):
        return all(guest.is_connected for guest in self.guests.values())

    @property
    def match(self):
        return self.host.referee.session.match

    def finish(self):
        def is_done():
            return all(guest.has_whole_match for guest in self.guests.values())

        assert self.run(900, is_done, step=3 * FRAME), [guest.failure for guest in self.guests.values()]


class PipeNetwork:
    """In place of the real one, for a Party. `listening` is shared by all that can reach each other."""

    port = 1

    def __init__(self, listening, private_key, port, relay):
        self.listening, self.key, self.arrivals = listening, private_key, deque()
        if port is not None:
            listening[private_key] = self

    def invite(self, secret):
        return Invite(self.key, (), "", secret)

    def dial(self, invite):
        pipe = Pipe(self.key.hex())
        if host := self.listening.get(invite.host):
            host.arrivals.append(pipe.other)
        return pipe

    def close(self, *, wait):
        self.listening.pop(self.key, None)

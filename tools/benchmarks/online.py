"""Online play over real QUIC, at 75 ± 20 ms each way with 2% loss. It needs what lan.py needs.

Run as a module, it is one of the guests that are measured, or the crowd.
"""

import json
import os
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from benchmarks.lan import Lan
from benchmarks.measure import COMMAND, SEED, USUAL, WINDOW, Rows, Size, written
from game.engine.fixed import TICK_RATE
from game.online import messages
from game.online.invite import Invite
from game.online.party import Party
from game.online.room import Room
from game.play import Options, Session, Setup
from game.recording.file import RecordingFile
from game.rules import IDLE, pick_teams
from game.storage.files import user_folder

_DELAY, _JITTER, _LOSS = 0.075, 0.02, 0.02
_SECONDS, _CROWD = 120, 31
_TEAM = pick_teams(["human"], 8)[0]


def _host(lan: Lan, *options: object) -> str:
    (file := user_folder("invite")).unlink(missing_ok=True)
    host = lan.start(
        0, sys.executable, "-m", "game", "host", "--invite-file", file, *options, stdout=subprocess.DEVNULL
    )
    while not file.exists() and host.poll() is None:
        time.sleep(0.05)
    return file.read_text()


def _helper(lan: Lan, machine: int, *words: object) -> subprocess.Popen[str]:
    env = os.environ | {
        "SIVA_SIEGE_HOME": str(user_folder(secrets.token_hex(4))),
        "PYTHONPATH": str(Path(__file__).parents[1]),
    }
    return lan.start(
        machine, sys.executable, "-m", "benchmarks.online", *words, env=env, stdout=subprocess.PIPE
    )


def online_play(size: Size) -> Rows:
    """Two guests play each other, so each Command crosses the bad line twice."""
    if size != USUAL:
        return
    with Lan(3, _DELAY, _JITTER, _LOSS) as lan:
        invite = _host(lan, "--no-window", "--seed", SEED, "--worms", 8)
        guests = [_helper(lan, machine, "play", invite) for machine in (1, 2)]
        time.sleep(10)
        before = lan.received[1]
        one, other = (json.loads(guest.communicate()[0]) for guest in guests)
        rate = (lan.received[1] - before) / (_SECONDS - 10) / 1000
    logs = [(one, other), (other, one)]
    behind = [
        a["watched"][tick] - b["played"][tick] - 2 * _DELAY
        for a, b in logs
        for tick in a["watched"]
        if tick in b["played"]
    ]
    waits = sum(a["waits"] for a, _ in logs) / len(behind)
    pauses = [frames / TICK_RATE for a, _ in logs for frames in list(a["pauses"].values())[1:]]
    yield (
        COMMAND,
        "Online: frames for which a player's own turn waits",
        str(one["own_waits"] + other["own_waits"]),
    )
    yield COMMAND, "Online: a watcher is behind, beyond the line's delay", written(statistics.median(behind))
    yield COMMAND, "Online: its frames that wait in mid-turn", f"{waits:.1%}"
    yield (
        COMMAND,
        "Online: added pause between turns, mean and worst",
        f"{written(statistics.mean(pauses))} / {written(max(pauses))}",
    )
    yield COMMAND, "Online: traffic to a player, with all headers", f"{rate:.1f} KB a second"


def online_joining(size: Size) -> Rows:
    if size != USUAL:
        return
    for minutes in (1, 30):
        changes = {"worm": {"health": 999}, "match": {"sudden_death_round": 500}}
        session = Session(size.setup(players=("bot:1",) * 6, worms=8, changes=changes))
        recorder = session.record(RecordingFile(path := user_folder(f"{minutes}.siva"), print))
        while session.match.tick_count < minutes * 60 * TICK_RATE and not session.is_over:
            session.step()
        recorder.close()
        with Lan(2, _DELAY, _JITTER, _LOSS) as lan:
            invite = _host(lan, "--no-window", "--resume", path)
            times = [float(_helper(lan, 1, "join", invite).communicate()[0]) for _ in range(5)]
        yield (
            COMMAND,
            f"Online: join a {minutes}-minute match with its map, median and worst",
            f"{written(statistics.median(times))} / {written(max(times))}",
        )


def online_hosting(size: Size) -> Rows:
    """The crowd and the router share this machine's cores with the host's window."""
    if size != USUAL:
        return
    for crowd in (0, _CROWD):
        with Lan(2, _DELAY, _JITTER, _LOSS) as lan:
            (file := user_folder("invite")).unlink(missing_ok=True)
            host = _helper(lan, 0, "window", file, crowd)
            while crowd and not file.exists():
                time.sleep(0.05)
            if crowd:
                _helper(lan, 1, "crowd", file.read_text())
            rate, cost = host.communicate()[0].split()
        who = "with 7 guests and 24 spectators" if crowd else "offline"
        yield WINDOW, f"Online: frames a second, and CPU a frame, {who}", f"{rate}, {cost} ms"


def _frames() -> Iterator[float]:
    due = time.monotonic()
    while True:
        yield time.monotonic()
        due += 1 / TICK_RATE
        time.sleep(max(due - time.monotonic(), 0))


def _play(text: str) -> None:
    invite, start = Invite.read(text), time.monotonic()
    party = Party.joining(invite, messages.Hello(invite.secret, _TEAM), print, "bot:3")
    log: dict[str, Any] = {"played": {}, "watched": {}, "pauses": {}, "waits": 0, "own_waits": 0}
    for now in _frames():
        party.update()
        if now - start > _SECONDS:
            break
        if not (party.guest and (live := party.guest.live)):
            continue
        match = live.match
        for _ in chain(live.extra_ticks(1 / TICK_RATE), [None]):
            tick, is_own, is_controlled = match.tick_count, live.is_own_turn, match.takes_commands
            is_between = not is_controlled or match.turns.is_checkpoint(match)
            is_held = live.tick(lambda: IDLE) is None
            log["pauses"][match.turns.turn] = log["pauses"].get(match.turns.turn, 0) + (
                is_held and is_between
            )
            if is_held and not is_between:
                log["own_waits" if is_own else "waits"] += 1
            elif is_controlled and not is_held:
                log["played" if is_own else "watched"][tick] = now
    print(json.dumps(log))


def _join(text: str) -> None:
    invite, start = Invite.read(text), time.monotonic()
    party = Party.joining(invite, messages.Hello(invite.secret, _TEAM, watches=True), print)
    while party.guest and not (party.guest.live or party.guest.failure):
        party.update()
        time.sleep(0.01)
    print(time.monotonic() - start)
    party.close(wait=True)


def _crowd(text: str) -> None:
    """Members that answer the host and read all that it sends, but run no match."""
    from game.online.network import Network

    invite, lines = Invite.read(text), []
    for number in range(_CROWD):
        network = Network(secrets.token_bytes(32))
        lines.append(line := network.dial(invite))
        line.send(messages.encode(messages.Version(messages.RULES_VERSION)))
        line.send(messages.encode(messages.Hello(invite.secret, _TEAM, watches=number >= 7)))
        time.sleep(0.25)  # only so many may be at the door at once, and these do not call again
    while True:
        time.sleep(0.1)
        for line in lines:
            while data := line.receive():
                if isinstance(message := messages.read_from_host(data), messages.Pulse):
                    line.send(messages.encode(messages.Pong(message.stamp)))
                elif isinstance(message, messages.Sync):
                    line.send(messages.encode(messages.Synced()))


def _window(file: str, crowd: str) -> None:
    """The same eight seats on the same land. The first aims up and down all the while."""
    from game.scenes.launch import open_window

    window = open_window(fps=0)
    from game.scenes.match.screen import MatchScreen

    app = window.app
    options = Options("island", SEED, ("human",) * 8, worms=2, changes={"match": {"turn_time": 90}})
    if int(crowd):
        party = app.party = Party.hosting(Room(), _TEAM, print)
        assert party.host
        party.host.choose(options)
        Path(file).write_text(party.invite().text)
        while len(party.host.room.members) <= int(crowd) or any(party.host.hindrances(needs_ready=False)):
            party.update()
            time.sleep(0.01)
            if party.guest and party.guest.now > 30:
                sys.exit("The crowd did not all get in.")
        party.host.start()
        app.go_home()
    else:
        app.open(lambda: MatchScreen(app, Session(Setup.load(options))))
    for seconds in (8, 20):  # the first is to warm up
        start = last = time.perf_counter()
        frames, cpu = 0, time.process_time()
        while (now := time.perf_counter()) - start < seconds:
            app.input.press(key := "UP" if int(now) % 2 else "DOWN")
            app.input.release("DOWN" if key == "UP" else "UP")
            window.frame(now - last)
            frames, last = frames + 1, now
    print(f"{frames / seconds:.0f} {(time.process_time() - cpu) / frames * 1000:.1f}", flush=True)
    os._exit(0)


if __name__ == "__main__":
    roles: dict[str, Callable[..., None]] = {"play": _play, "join": _join, "crowd": _crowd, "window": _window}
    roles[sys.argv[1]](*sys.argv[2:])

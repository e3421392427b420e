"""The commands, over real QUIC between network namespaces."""

import json
import os
import shutil
import stat
import subprocess
import sys
import time

import pytest
from benchmarks.lan import Lan
from msgspec import structs

from game.online.invite import Invite
from game.recording import read_recording

from support import unavailable

QUICK = 'worm.health = 20\n[match]\nsudden_death = "poison"\nsudden_death_round = 0\npoison = 10'


class Machines:
    def __init__(self, lan, folder):
        self.lan, self.folder = lan, folder
        (folder / "quick.toml").write_text(QUICK)

    def run(self, machine, *words):
        env = os.environ | {"SIVA_SIEGE_HOME": str(self.folder / f"home{machine}")}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return self.lan.start(
            machine, sys.executable, "-m", "game", *words, "--no-window", "--json", env=env, **pipes
        )

    def host(self, *words):
        (file := self.folder / "invite").unlink(missing_ok=True)
        host = self.run(0, "host", "--invite-file", file, *words)
        wait_for(file.exists)
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        return host, file.read_text()


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def machines(tmp_path):
    if sys.platform != "linux":
        pytest.skip("only Linux has network namespaces")
    if not shutil.which("ip") or subprocess.run(["unshare", "-n", "true"]).returncode:
        unavailable("these need network namespaces: run them as root on Linux, with iproute2")
    with Lan(3, 0.075, 0.02, 0.02, behind_nat=2) as lan:
        yield Machines(lan, tmp_path)
        assert lan.astray == set()


def test_a_guest_behind_a_nat_plays_on_after_the_host_is_killed_and_resumed(machines, tmp_path):
    first, second = tmp_path / "first.siva", tmp_path / "second.siva"
    host, invite = machines.host(
        "--scheme", tmp_path / "quick.toml", "--worms", 2, "--seed", 5, "--record", first
    )
    broken = invite[:50], invite[50:]  # as a chat program might
    guests = [
        machines.run(n, "join", *broken, "--as", "bot:2", "--record", tmp_path / f"{n}.siva") for n in (1, 2)
    ]
    wait_for(
        lambda: (
            first.exists() and first.stat().st_size > 5000 and len(list(tmp_path.glob("home0/online/*.room")))
        )
    )
    time.sleep(3)
    host.kill()
    host.wait()
    host, again = machines.host("--resume", first, "--record", second)
    reports = []
    for process in (*guests, host):
        output, errors = process.communicate(timeout=120)
        assert (process.returncode, errors) == (0, "")
        reports.append(json.loads(output))
    assert again == invite
    assert (
        len({(report["hash"], report["ticks"], report["winner"], len(report["turns"])) for report in reports})
        == 1
    )
    assert (tmp_path / "1.siva").read_bytes() == (tmp_path / "2.siva").read_bytes() == second.read_bytes()
    assert read_recording(second).end
    assert Invite.read(invite).secret not in second.read_bytes()
    assert stat.S_IMODE((tmp_path / "home1/online/key").stat().st_mode) == 0o600


def test_a_stale_invite_and_a_dead_address_each_get_a_plain_message(machines):
    invite = Invite.read(machines.host()[1])
    stale, dead = structs.replace(invite, secret=b"old"), structs.replace(invite, addresses=("10.9.0.99:1",))
    guests = [machines.run(n, "join", wrong.text, "--watch") for n, wrong in ((1, stale), (2, dead))]
    for guest, words in zip(guests, ("out of date", "cannot be reached"), strict=True):
        _, errors = guest.communicate(timeout=30)
        assert (guest.returncode, words in errors, errors.count("\n")) == (1, True, 1)


INVITE = Invite(bytes(32), ()).text


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["join", "siva-abc"], "not a whole invite"),
        (["join", INVITE, "--no-window"], "--as bot"),
        (["join", INVITE, "--as", "bot:9"], "bot:1 to bot:5"),
        (["join", INVITE, "--json"], "--no-window"),
        (["host", "--no-window", "--teams", "human,guest"], "nowhere for a human"),
        (["host", "--teams", "guest,cat"], "'cat'"),
        (["host", "--resume", "x.siva", "--map", "island"], "--resume"),
        (["host", "--resume", "missing.siva"], "missing.siva"),
    ],
)
def test_a_mistake_is_told_before_any_socket_opens(words, told, monkeypatch):
    from game.cli import main

    monkeypatch.setattr("game.online.party._open_network", lambda *_: pytest.fail("it reached the network"))
    with pytest.raises(SystemExit, match=told):
        main(words)


def test_a_room_that_was_just_left_can_be_opened_again_on_its_port(machines):
    script = (
        "from game.online.network import Network\n"
        "first = Network(bytes(32), port=0); port = first.port\n"
        "guest = Network(bytes(range(32))); line = guest.dial(first.invite(b'')); line.send(b'hello')\n"
        "while not (first.arrivals and first.arrivals[0].receive()): pass\n"
        "first.arrivals[0].close(); first.close(wait=False)\n"
        "print(Network(bytes(32), port=port).port == port)"
    )
    process = machines.lan.start(
        0, sys.executable, "-c", script, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert (process.communicate(timeout=30)[0], process.returncode) == ("True\n", 0)

import zlib
from functools import cache
from itertools import islice

import pytest

from game.online.messages import RULES_VERSION
from game.play import Options, Setup
from game.rules import Match

from support import BARE, mashing


@cache
def outcome(seed):
    """A checksum of every position and health on the way, and of the land. Then the match's own hash."""
    options = Options("pound", seed, ("human",) * 3, changes={"weapons": BARE["weapons"]})
    setup = Setup.load(options)
    match, checksum = Match.start(setup.map, setup.scheme, setup.lineup), 0
    for command in islice(mashing(seed), 6000):
        match.step(command)
        places = [(thing.x, thing.y, thing.health) for thing in match.frame().things]
        checksum = zlib.crc32(repr(places).encode(), checksum)
    return f"{zlib.crc32(match.land.solid.tobytes(), checksum):08x}", match.hash()


@pytest.mark.parametrize(("seed", "expected"), [(1, "d6a77c19"), (2, "2a70ac78")])
def test_fixed_commands_on_a_fixed_map_end_the_same_way_on_every_machine(seed, expected):
    """Only a change to the rules or their numbers changes this. Bots and the generator have no part in it."""
    assert outcome(seed)[0] == expected


def test_the_version_that_online_players_compare_is_raised_with_the_rules():
    """Add a line for a new version. Never change an old one."""
    hashes = {
        1: ["ea9b187d5f233053", "d4fbb8eaed6f89ac"],
        2: ["6519904cc85312b7", "31121023c6ba64af"],
        3: ["220e507284f35b7f", "fdc4253e732b9f0f"],
    }
    assert [outcome(seed)[1] for seed in (1, 2)] == hashes[RULES_VERSION]

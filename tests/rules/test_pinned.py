import zlib
from itertools import islice

import pytest

from game.play import Options, Setup
from game.rules import Match

from support import BARE, mashing


def outcome(seed):
    """A checksum of every position and health on the way, and of the land. It holds no field's name."""
    options = Options("pound", seed, ("human",) * 3, changes={"weapons": BARE["weapons"]})
    setup = Setup.load(options)
    match, checksum = Match.start(setup.map, setup.scheme, setup.lineup), 0
    for command in islice(mashing(seed), 6000):
        match.step(command)
        places = [(thing.x, thing.y, thing.health) for thing in match.frame().things]
        checksum = zlib.crc32(repr(places).encode(), checksum)
    return f"{zlib.crc32(match.land.solid.tobytes(), checksum):08x}"


@pytest.mark.parametrize(("seed", "expected"), [(1, "73945bcd"), (2, "9efeae9c")])
def test_fixed_commands_on_a_fixed_map_end_the_same_way_on_every_machine(seed, expected):
    """Only a change to the rules or their numbers changes this. Bots and the generator have no part in it."""
    assert outcome(seed) == expected

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Command

from support import arena, run

ANYTHING = st.integers() | st.floats() | st.booleans() | st.none() | st.text(max_size=80)
FIELDS = st.dictionaries(st.sampled_from(Command.__struct_fields__), ANYTHING | st.tuples(ANYTHING, ANYTHING))


@given(FIELDS)
def test_a_command_is_refused_at_the_door_or_can_be_played_hashed_and_stored(fields):
    try:
        command = Command(**fields)
    except (TypeError, ValueError):
        return
    match = arena()
    run(match, 3, Command(ready=True))
    run(match, 20, command)
    run(match, 2)
    assert match.hash()
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(command), type=Command) == command


def test_numbers_are_brought_within_bounds():
    assert Command(walk=10**23, aim=-(10**9), climb=-7) == Command(walk=1, aim=-900, climb=-1)


def test_a_weapons_name_has_a_limit():
    assert len(Command(weapon="x" * 5_000_000).weapon or "") < 100

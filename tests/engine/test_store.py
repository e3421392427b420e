import os
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import field

from game.engine.files import Table
from game.engine.store import Store


class Inner(Table, frozen=True):
    loud: int = 5
    note: str | None = None


class Kept(Table, frozen=True):
    name: str = "Reds"
    inner: Inner = Inner()
    rows: tuple[Inner, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(home, told):
    return Store("kept", Kept(), told.append)


def test_nothing_is_written_until_something_changes(store, told):
    assert store.load() == store.update(lambda kept: kept) == Kept()
    assert not store.path.exists()
    assert not told


def test_the_file_holds_only_what_differs(store):
    store.update(lambda _: Kept(inner=Inner(loud=7)))
    assert store.path.read_text().split() == ["format", "=", "1", "[inner]", "loud", "=", "7"]


def test_any_value_comes_back(store, told):
    inner = st.builds(Inner, st.integers(-(2**62), 2**62), st.none() | st.text())

    @settings(max_examples=15, derandomize=True, deadline=None)
    @given(st.builds(Kept, st.text(), inner, st.tuples(inner), st.dictionaries(st.text(), st.integers(0, 9))))
    def check(kept):
        store.update(lambda _: kept)
        assert (store.load(), told) == (kept, [])

    check()


@pytest.mark.parametrize("damage", [b"name = ", b"\xff\xfe\x00", b"name = 3", b"nmae = 'x'"])
def test_a_damaged_file_is_kept_aside_and_told_of_once(store, told, damage):
    store.update(lambda _: Kept("Blues"))
    store.path.write_bytes(damage)
    assert store.load() == store.load() == Kept()
    assert len(told) == 1
    assert "kept.damaged.toml" in told[0]
    assert store.path.with_name("kept.damaged.toml").read_bytes() == damage


def test_a_file_from_a_later_release_is_left_alone(store, told):
    store.update(lambda _: Kept("Blues"))
    store.path.write_text("format = 2\nnew = true")
    assert store.update(lambda _: Kept("Pinks")).name == "Pinks"
    assert store.path.read_text() == "format = 2\nnew = true"
    assert "later release" in told[0]


def test_a_folder_that_cannot_be_written_is_told_of(tmp_path, monkeypatch, told):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SIVA_SIEGE_HOME", str(tmp_path / "file"))
    assert Store("kept", Kept(), told.append).update(lambda _: Kept("Pinks")).name == "Pinks"
    assert "could not be written" in told[0]


def test_two_copies_at_once_lose_nothing(home):
    script = (
        "import sys; from game.engine.store import Store; store = Store('counts', {}, sys.exit)\n"
        "for n in range(25): store.update(lambda old: old | {sys.argv[1] + str(n): n})"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, name], env=os.environ) for name in "ab"]
    assert [copy.wait(60) for copy in copies] == [0, 0]
    assert len(Store("counts", {}, pytest.fail).load()) == 50


def test_while_another_copy_holds_the_file_a_change_still_starts_from_what_is_in_it(store, told, monkeypatch):
    monkeypatch.setattr("game.engine.store._PATIENCE", 0)
    store.update(lambda _: Kept("Blues"))
    with FileLock(store.path.with_name(".kept.lock")):
        assert store.update(lambda kept: Kept(kept.name + "!")).name == "Blues!"
    assert (store.load().name, "another copy" in told[0]) == ("Blues", True)

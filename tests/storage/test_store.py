import os
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import field
from msgspec.structs import replace

from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store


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
    return Store("kept", Kept(), Format(), told.append)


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


@pytest.mark.parametrize("damage", [b"[inner\nloud = 1", b"\xff\xfe\x00", bytes(99)])
def test_a_damaged_file_is_kept_aside_and_told_of_once(store, told, damage):
    store.update(lambda _: Kept("Blues"))
    store.path.write_bytes(damage)
    assert store.load() == store.load() == Kept()
    assert len(told) == 1
    assert "kept.damaged.toml" in told[0]
    assert store.path.with_name("kept.damaged.toml").read_bytes() == damage


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ('loud = "30"', "inner.loud"),
        ("lowd = 3", "inner.lowd"),
        ("loud = 30%", "line 4"),
        ('loud = "30', "line 4"),
        ("loud = [1, 2", "line 4"),
        ("loud 30", "line 4"),
    ],
)
def test_only_a_bad_value_is_skipped_and_it_is_named_and_left_in_the_file(store, told, bad, named, newline):
    text = f'name = "Blues"\nrows = [{{ loud = 1 }}]\n[inner]\n{bad}\nnote = "kept"\n[counts]\na = 1\n'
    store.path.parent.mkdir()
    store.path.write_bytes(text.replace("\n", newline).encode())
    assert store.load() == Kept("Blues", Inner(note="kept"), (Inner(1),), {"a": 1})
    assert named in told[0]
    changed = store.update(lambda kept: replace(kept, name="Pinks"))
    assert (store.load(), changed.inner.note) == (changed, "kept")
    assert bad in store.path.read_text()
    assert not list(store.path.parent.glob("*damaged*"))


def test_a_bad_entry_of_a_list_or_a_table_costs_only_itself(store, told):
    store.path.parent.mkdir()
    store.path.write_text('rows = [{ loud = 1 }, 7, { loud = 3, x = 1 }]\n[counts]\na = "x"\nb = 2')
    assert store.load() == Kept(rows=(Inner(1), Inner(3)), counts={"b": 2})


def test_comments_stay_when_a_value_changes_or_goes_back_to_its_default(store):
    store.path.parent.mkdir()
    store.path.write_text('# mine\nname = "Blues"  # for Ann\n\n[inner]  # sound\n# why\nloud = 7  # deaf\n')
    for kept in (Kept("Pinks", Inner(8), counts={"a": 1}), Kept()):
        store.update(lambda _, kept=kept: kept)
        assert store.load() == kept
        assert all(
            f"# {words}" in store.path.read_text() for words in ("mine", "for Ann", "sound", "why", "deaf")
        )


def test_a_file_of_dotted_keys_survives_a_new_table(home):
    store = Store("dotted", {}, Format(), pytest.fail)
    home.mkdir()
    store.path.write_text('team.2.name = "B"  # mine\nteam.3.name = "C"\n')
    store.update(lambda old: {"team": old["team"] | {"1": {"name": "A"}}})
    assert store.load() == {"team": {"1": {"name": "A"}, "2": {"name": "B"}, "3": {"name": "C"}}}
    assert "# mine" in store.path.read_text()


def test_a_skipped_entry_of_a_list_that_is_written_again_is_kept_as_a_comment(store):
    store.path.parent.mkdir()
    store.path.write_text("[[rows]]\nloud = 1\n[[rows]]\nloud = 2026-01-01\n")
    store.update(lambda kept: replace(kept, rows=(*kept.rows, Inner(3))))
    assert "# loud = 2026-01-01" in store.path.read_text()


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_to_the_file_stays_a_link(store, tmp_path):
    store.path.parent.mkdir()
    (real := tmp_path / "dotfiles.toml").write_text('name = "Blues"')
    store.path.symlink_to(real)
    store.update(lambda _: Kept("Pinks"))
    assert "Pinks" in real.read_text()


def test_a_file_from_a_later_release_is_left_alone(store, told):
    store.update(lambda _: Kept("Blues"))
    store.path.write_text("format = 2\nnew = true")
    assert store.update(lambda _: Kept("Pinks")).name == "Pinks"
    assert store.path.read_text() == "format = 2\nnew = true"
    assert "newer than" in told[0]


def test_a_folder_that_cannot_be_written_is_told_of(tmp_path, monkeypatch, told):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SIVA_SIEGE_HOME", str(tmp_path / "file"))
    assert Store("kept", Kept(), Format(), told.append).update(lambda _: Kept("Pinks")).name == "Pinks"
    assert "could not be written" in told[0]


def test_two_copies_at_once_lose_nothing(home):
    script = (
        "import sys; from game.storage.store import Format, Store\n"
        "store = Store('counts', {}, Format(), sys.exit)\n"
        "for n in range(25): store.update(lambda old: old | {sys.argv[1] + str(n): n})"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, name], env=os.environ) for name in "ab"]
    assert [copy.wait(60) for copy in copies] == [0, 0]
    assert len(Store("counts", {}, Format(), pytest.fail).load()) == 50


def test_while_another_copy_holds_the_file_a_change_still_starts_from_what_is_in_it(store, told, monkeypatch):
    monkeypatch.setattr("game.storage.files._PATIENCE", 0)
    store.update(lambda _: Kept("Blues"))
    with FileLock(store.path.with_name(".kept.lock")):
        assert store.update(lambda kept: Kept(kept.name + "!")).name == "Blues!"
    assert (store.load().name, "another copy" in told[0]) == ("Blues", True)

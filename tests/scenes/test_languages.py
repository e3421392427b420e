"""Choosing a language, and reading and typing other scripts."""

import re
import shutil
import subprocess
import time
import unicodedata
from functools import reduce

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import language
from game.engine.korean import spelt_on
from game.engine.language import tr, tr_name

from support import unavailable


@pytest.mark.parametrize(
    ("name", "with_subject", "with_way"),
    [
        ("국수", "가", "로"),
        ("콩", "이", "으로"),
        ("꿀", "이", "로"),
        (unicodedata.normalize("NFD", "콩"), "이", "으로"),
        ("ㅋㅋ", "이", "으로"),
        ("Zoë", "가", "로"),
        ("Noodle", "이", "로"),
        ("Sardine", "이", "으로"),
        ("Jack!", "이", "으로"),
        ("Carrot", "이", "으로"),
        ("Sprout", "가", "로"),
        ("Pepper", "가", "로"),
        ("Mr R", "이", "로"),
        ("map.PNG", "가", "로"),
        ("Bot 2", "가", "로"),
        ("Bot 8", "이", "로"),
        ("'30'", "이", "으로"),
        ("Ян", "이(가)", "(으)로"),
        ("!!", "이(가)", "(으)로"),
    ],
)
def test_a_particle_suits_the_name_before_it(name, with_subject, with_way):
    assert tr("{a:이/가} {a:으로/로}", a=name) == f"{name}{with_subject} {name}{with_way}"


@given(st.lists(st.integers(0, 0xD7FF).map(chr) | st.sampled_from("a1_ 가\u0301"), max_size=4).map("".join))
def test_any_name_takes_a_particle(name):
    assert name in tr("{a:을/를}", a=name)


def keys_for(syllable):
    pairs = {"WA": "O-A", "WAE": "O-AE", "OE": "O-I", "WEO": "U-EO", "WE": "U-E", "WI": "U-I", "YI": "EU-I"}
    names = [unicodedata.name(jamo).split()[-1] for jamo in unicodedata.normalize("NFD", syllable)]
    return [
        unicodedata.lookup(f"HANGUL LETTER {key}")
        for name in names
        for key in pairs.get(name, name).split("-")
    ]


@given(st.lists(st.integers(ord("가"), ord("힣")).map(chr), max_size=6).map("".join))
def test_any_hangul_can_be_spelt_key_by_key(word):
    assert reduce(spelt_on, [key for syllable in word for key in keys_for(syllable)], "") == word


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LANGUAGE": "en_US:ko"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "../ko"}, "en"),
        ({}, "en"),
    ],
)
def test_on_linux_the_language_is_gettexts(window, monkeypatch, variables, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.best_of(window.system.languages()) == spoken


def english_on(player):
    texts = {text for text, _, _ in player.shown} - {"Enter", "Backspace", "Space", "Tab", "Esc"}
    return sorted(text for text in texts if re.search("[a-z]{3}", text))


def test_the_title_screen_changes_too_and_restoring_follows_the_system_again(player):
    player.open_menu()
    player.choose("settings")
    player.go_to("language")
    player.tap("LEFT", "ESCAPE")
    assert (player.sees("빠른 대전"), english_on(player)) == (True, [])
    player.choose("settings", "restore_these")
    assert player.sees("The system's")


def test_a_recording_plays_in_the_viewers_language(player, bot_match, korean):
    from game.recording import library

    library.folder().mkdir(parents=True)
    shutil.copy(bot_match, library.folder())
    player.open_menu("replays")
    player.choose("replay_1")
    assert (player.sees("빨강팀"), english_on(player)) == (True, [])


def test_the_language_changes_in_the_middle_of_a_match_and_is_kept(player, home):
    player.play(players=("human", "human"), worms=1, scheme="fetch")
    player.wait(30, 0.1)  # until the first worm has had its say
    player.tap("ESCAPE")
    player.choose("settings")
    player.go_to("language")
    player.tap("LEFT")
    assert (player.sees("한국어"), player.sees("전체 화면")) == (True, True)
    assert 'language = "ko"' in (home / "settings.toml").read_text()
    for words in (("계속하기",), ("빨강팀", "국수")):
        player.tap("ESCAPE")
        player.wait(1)
        assert [word for word in words if not player.sees(word)] == []
        assert english_on(player) == []
    assert player.screen.session.setup.lineup.teams[0].name == "Reds"  # which is what is recorded and sent


def test_only_the_games_own_names_are_translated(korean):
    assert [tr_name(name) for name in ("Noodle", "Fire", "")] == ["국수", "Fire", ""]


def test_a_pad_spells_hangul(pad, korean):
    pad.open_menu("teams")
    pad.choose("worm_1", "key_ㅋ", "key_ㅗ", "key_ㅇ", "accept")
    assert (pad.sees("콩"), "accept" in pad.app.ui.controls) == (True, False)


def test_a_right_to_left_name_keeps_its_word_order():
    from game.view.gl.fonts import runs
    from game.view.gl.lettering import letter

    def drawn(text):
        return "".join(run for run, _ in runs(text))

    assert drawn("א בבבבב") == "בבבבב א"
    assert drawn(tr("{worm} {count}, {victim}!", worm="אב (ג)", count=12, victim="דה")) == "(ג) בא 12, הד!"
    assert drawn("سلم") == "\ufee2\ufee0\ufeb3"
    if (alef := np.asarray(letter("א", 30, 0))).tobytes() == letter("\U0010fffd", 30, 0).tobytes():
        unavailable("no font has Hebrew: install fonts-dejavu-core")
    for name in ("א בבבבב", "אבבבבב"):
        ink = np.asarray(letter(name, 30, 0))[..., 3].astype(int)
        assert (
            min(
                abs(np.roll(ink, shift, 1)[:, -alef.shape[1] + 3 :] - alef[:, 3:, 3]).mean()
                for shift in (-1, 0, 1)
            )
            < 1
        )


def test_korean_breaks_between_words_and_japanese_never_before_a_stop():
    from game.view.gl.lettering import width_of, wrapped

    assert wrapped("지렁이도 밟으면 꿈틀한다.", 20, width_of("지렁이도 밟으면 꿈틀", 20)) == (
        "지렁이도 밟으면",
        "꿈틀한다.",
    )
    assert wrapped("あいうえ。おか", 20, width_of("あいうえ", 20) + 1) == ("あいう", "え。おか")


@pytest.fixture
def input_method(player, monkeypatch):
    """A real one for Hangul, on the tests' own X server. Returns what types keys, and lets it answer."""
    if not shutil.which("nabi"):
        unavailable("typing Hangul needs an input method: install nabi")

    def strike(*keys):
        for key in keys:
            subprocess.run(["xdotool", "key", key], check=True)
            for _ in range(3):
                time.sleep(0.02)
                player.window.display.select()
                player.window.dispatch_pending_events()
            player.wait(2)

    monkeypatch.setenv("XMODIFIERS", "@im=nabi")
    with subprocess.Popen(["nabi"], stderr=subprocess.DEVNULL) as server:
        spy = ["xprop", "-root", "XIM_SERVERS"]
        for _ in range(200):
            if "nabi" in subprocess.run(spy, capture_output=True, text=True, check=True).stdout:
                break
            time.sleep(0.05)
        player.xdotool(
            "windowfocus", player.window._window, "mousemove", "--window", player.window._window, 5, 5
        )
        yield strike
        player.window.system.input_method.allow(player.window, False)
        server.terminate()


def test_on_x11_hangul_is_composed_in_the_field_and_its_keys_are_not_the_games(player, input_method):
    player.open_menu("teams")
    player.choose("worm_1")
    input_method("shift+space", "t", "l", "q", "k", "r")
    assert (player.sees("시박"), player.app.input.composing) == (True, "박")
    input_method("BackSpace", "Return")
    assert (player.sees("시바"), "accept" in player.app.ui.controls) == (True, False)
    assert player.app.input._held == {}

"""What saving does to a file that a person wrote."""

import pytest

from game.engine import GameError
from game.rules.scheme_files import amended, load_scheme, shipped_schemes
from game.scenes.scheme_editor import saving
from game.scenes.scheme_editor.draft import Draft
from game.scenes.scheme_editor.places import as_tables
from game.scenes.scheme_editor.rules import RULES, WEAPON_RULES

TURN, BAZOOKA = ("match", "turn_time"), ("weapons", "bazooka", "ammo")
EDITS = {
    ("about",): 'A "new" one',
    TURN: 10,
    ("match", "best_of"): 5,
    ("sivas", "count"): 1,
    ("mine", "fuse"): 0.5,
    BAZOOKA: 3,
    ("weapons", "bazooka", "crate"): 9,
    ("weapons", "grenade", "delay"): 2,
}


@pytest.fixture
def saved(home):
    def saved(text, changes):
        path = home / "schemes" / "own.toml"
        path.parent.mkdir(parents=True)
        path.write_bytes(text.encode())
        draft = Draft("own", changes)
        saving.save(draft, path)
        assert load_scheme("own") == amended(draft.base, as_tables(changes), "a test")
        return path.read_bytes().decode()

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Only a comment",
        "# Ours\n[match]\nturn_time = 20  # brisk\n\n[weapons.Bazooka]  # big\nammo = 1\n",
        "format = 2\r\n[match]\r\nturn_time = 20  # brisk\r\n",
        "format = 2\nmatch.turn_time = 20  # brisk\nweapons.bazooka.ammo = 1\nweapons.bazooka.delay = 1\n",
        "format = 2\nmatch = { turn_time = 20 }\nweapons = { bazooka = { ammo = 1 } }  # all\n",
        "format = 2\n[weapons.bazooka]\nammo = 1\n[match]  # between\n[weapons.dynamite]\nammo = 4\n",
        "format = 2\n[weapons.bazooka.travel]  # slow\nspeed = 500\n[sivas.breeds.shiba]\nhealth = 9\n",
        'format = 2\nlike = "Pro"\n[weapons]\nbazooka.ammo = 1  # one\n'
        'twin = { like = "bazooka", name = "Twin" }\n',
    ],
)
def test_a_file_in_any_layout_keeps_its_comments_and_its_format(saved, text):
    after = saved(text, EDITS)
    assert all(line[line.index("#") :] in after for line in text.splitlines() if "#" in line)
    assert ("format" in after) == ("format" in text)


def test_only_the_changed_values_are_touched(saved):
    text = "format = 2\n\n[match]\nturn_time = 20  # brisk\n\n[weapons]\nbazooka = { ammo = 1 }\n"
    after = saved(text, {TURN: 30, BAZOOKA: 2, ("weapons", "bazooka", "delay"): 4})
    assert after == text.replace("20", "30").replace("ammo = 1", "ammo = 2, delay = 4")


@pytest.mark.parametrize(("comment", "left"), [("", ""), ("  # why", "[match]\nturn_time = 25  # why\n")])
def test_a_value_that_no_longer_differs_goes_unless_it_has_a_comment(saved, comment, left):
    head = 'format = 2\nlike = "pro"\n'
    assert saved(f"{head}[match]\nturn_time = 20{comment}\n", {TURN: 25}) == head + left


def test_every_choice_on_offer_is_legal():
    scheme = load_scheme()
    places = [(rule.place, rule) for rule in RULES.values()]
    for place, rule in places + [(("weapons", "grenade", rule.key), rule) for rule in WEAPON_RULES]:
        is_figure = rule.choices and not isinstance(rule.choices[0], str)
        for value in (*rule.choices[:1], *rule.choices[-2:]) if is_figure else rule.choices:
            amended(scheme, as_tables({place: value}), rule.key)


def test_every_shipped_scheme_saves_as_itself(home):
    for name in shipped_schemes():
        saving.save(Draft(name, {("about",): "A copy"}), home / "copy.toml")
        assert load_scheme(str(home / "copy.toml")) == amended(load_scheme(name), {"about": "A copy"}, name)


def test_a_scheme_cannot_replace_one_that_it_builds_on(home):
    (home / "schemes").mkdir(parents=True)
    for name, like in (("child", "Parent"), ("parent", "elder"), ("elder", "pro")):
        (home / "schemes" / f"{name}.toml").write_text(f'format = 2\nlike = "{like}"')
    with pytest.raises(GameError, match="builds on elder"):
        saving.path_for(Draft("child", {}), "Elder")


def test_a_few_weapons_are_listed_as_exceptions_to_none(home):
    kept = ("grenade", "skip", "surrender")
    changes = {("weapons", key, "ammo"): 0 for key in load_scheme("pro").arsenal if key not in kept}
    saving.save(Draft("pro", changes | {BAZOOKA: 2}), path := home / "few.toml")
    assert path.read_text() == (
        'format = 2\nlike = "pro"\nevery_weapon = { ammo = 0 }\n\n'
        '[weapons]\nbazooka = { ammo = 2 }\ngrenade = { ammo = "unlimited" }\n'
    )

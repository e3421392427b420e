"""Schemes that are like others, and stored ones that must play as they did."""

import pytest

from game.engine import GameError
from game.play import Session
from game.play.missions.campaign import find_mission
from game.rules import load_scheme
from game.rules.scheme_files import named_schemes
from game.rules.scheme_upgrades import FIRST_WEAPONS

from support import SCHEME

OWN_MAGNET = '[weapons.magnet]\nname = "Mine own"\naim = "use"\neffects = [{ type = "dig", crater = 9 }]\n'


@pytest.fixture
def stored(home):
    def store(text, name="mine"):
        (home / "schemes").mkdir(parents=True, exist_ok=True)
        (home / "schemes" / f"{name}.toml").write_text(text)
        return name

    return store


@pytest.mark.parametrize("text", ["", "format = 1", "[weapons]\nbazooka = { ammo = 1 }"])
def test_a_scheme_of_format_1_gains_no_weapons(stored, text):
    assert set(load_scheme(stored(text)).arsenal) == set(FIRST_WEAPONS) - {"bomblet", "melon_slice"}


@pytest.mark.parametrize(
    "text",
    [
        "format = 2",
        'like = "pro"',
        "[weapons]\nStatue = { ammo = 1 }",
        '[weapons]\nbazooka = { like = "grenade" }',
        '[mine]\neffects = [{ type = "fragments", weapon = "sleeper", count = 1, speed = 9 }]',
    ],
)
def test_one_that_uses_anything_newer_has_them_all(stored, text):
    assert list(load_scheme(stored(text)).weapons) == list(SCHEME.weapons)


@pytest.mark.parametrize("head", ["", "format = 2\n"])
def test_a_players_weapon_that_is_named_like_a_later_one_stays_whole(stored, head):
    magnet = load_scheme(stored(head + OWN_MAGNET)).weapons["magnet"]
    assert (magnet.name, magnet.ammo, magnet.ends_turn, magnet.kind) == (
        "Mine own",
        "unlimited",
        True,
        "Other",
    )
    assert (magnet.help, magnet.crate, len(magnet.effects)) == ("", 0, 1)


def test_a_players_scheme_keeps_a_name_that_the_game_took_later(stored):
    stored("[worm]\nhealth = 7", "King")
    assert (load_scheme("king").worm.health, load_scheme("king").match.victory) == (7, "last_standing")
    assert load_scheme("stock king").match.victory == "king"
    assert load_scheme(stored('like = "hill"', "hill")).match.victory == "hill"
    stored("", "pro")
    assert "my pro" in named_schemes()


def test_a_mission_of_format_1_gains_no_weapons_unless_it_names_one(tmp_path):
    def arsenal(stock):
        (path := tmp_path / "m.mission.toml").write_text(
            'name = "M"\nmap = "island"\ngoals = [{ type = "defeat", say = "Win" }]\n'
            f'teams = [{{ {stock} }}, {{ player = "bot:1" }}]'
        )
        return Session(find_mission(str(path)).set_up(seed=1)).match.scheme.arsenal

    assert ("bow" in arsenal(""), "bow" in arsenal("weapons = { bow = 1 }")) == (False, True)


def test_a_weapon_can_be_like_another_and_borrows_its_art(stored):
    text = '[weapons]\nnap = { like = "Sleeper", name = "Nap", travel = { speed = 100 } }\n'
    text += 'doze = { like = "nap" }'
    weapons = load_scheme(stored(text)).weapons
    assert (weapons["doze"].travel.speed, weapons["doze"].travel.fuse) == (100, "rest")
    assert (weapons["doze"].look, weapons["sleeper"].travel.speed) == ("sleeper", 680)


def test_a_scheme_can_be_like_another_of_the_players(stored):
    stored('like = "pro"\n[worm]\nhealth = 7', "first")
    scheme = load_scheme(stored('like = "first"\nevery_weapon = { ammo = 2 }\nonly = ["bow"]'))
    assert (scheme.worm.health, scheme.match.best_of) == (7, 3)
    assert {key: weapon.ammo for key, weapon in scheme.arsenal.items()} == {
        "bow": 2,
        "skip": "unlimited",
        "surrender": "unlimited",
    }


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('like = "other"', "`like` is 'mine'"),
        ('like = "../schemes/other.toml"', "must be one of classic"),
        ("like = 3", "`like`"),
        ('only = ["bazoka"]', "`only` has 'bazoka'"),
        ("every_weapon = { amo = 1 }", "amo"),
        ('[weapons]\na = { like = "b" }\nb = { like = "a" }', "`weapons.a.like` must be one of"),
        ('[weapons.toy_plane.travel]\ncarries = { weapon = "toy_plane" }\n', "spawns itself"),
        ('[weapons.disc]\neffects = [{ type = "fire", flames = 20 }]', "more than 200 pieces"),
    ],
)
def test_a_bad_likeness_is_told(stored, text, told):
    stored('like = "mine"', "other")
    with pytest.raises(GameError, match=told):
        load_scheme(stored(text))


def test_there_can_be_250_weapons(stored):
    def with_weapons(count):
        return stored(
            "[weapons]\n"
            + "".join(f'w{n} = {{ like = "bow" }}\n' for n in range(count - len(SCHEME.weapons)))
        )

    assert len(load_scheme(with_weapons(250)).weapons) == 250
    with pytest.raises(GameError, match="at most 250"):
        load_scheme(with_weapons(251))


def test_pro_has_nothing_that_falls_from_the_sky():
    strikes = [weapon for weapon in load_scheme("pro").arsenal.values() if weapon.is_from_the_sky]
    assert (len(strikes), {(weapon.ammo, weapon.crate) for weapon in strikes}) == (7, {(0, 0)})


@pytest.mark.parametrize("table", ["sivas", "match", "worm.build", "weapons.grenade"])
def test_a_stray_type_in_any_table_is_named(tmp_path, table):
    (path := tmp_path / "s.toml").write_text(f'[{table}]\ntype = "shiba"')
    with pytest.raises(GameError, match=rf"s\.toml.*`{table}\.type`"):
        load_scheme(str(path))

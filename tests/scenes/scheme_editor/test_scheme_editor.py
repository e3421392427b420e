import pytest

from game.rules.scheme_files import load_scheme


@pytest.fixture
def folder(home):
    (home / "schemes").mkdir(parents=True)
    return home / "schemes"


def edit(player, folder, setup=""):
    (folder.parent / "setup.toml").write_text(setup)
    player.open_menu("setup")
    player.click("edit_scheme")


def click(player, *ids):
    for id in ids:
        player.click(id)


def save_as(player, name=""):
    player.click("save_as")
    player.type(name)
    player.click("accept")


def test_a_short_file_is_saved_with_the_pages_tweaks_and_is_played(player, folder):
    edit(player, folder, 'scheme = "pro"\nmap = "cavern"\nsivas = 2\ntweaks = { health = 150 }')
    click(player, "options_tab", "match.aim_guide", "weapons_tab", "weapon_grenade")
    player.tap("RIGHT", "RIGHT", "DOWN", "RIGHT")
    save_as(player, "Duel")
    assert (folder / "Duel.toml").read_text() == (
        'format = 2\nlike = "pro"\n\n[match]\naim_guide = true\n\n[worm]\nhealth = 150\n\n'
        "[sivas]\ncount = 2\n\n[weapons]\ngrenade = { ammo = 1, delay = 1 }\n"
    )
    assert player.sees("Duel")
    player.click("start")
    setup = player.screen.session.setup
    assert (setup.scheme.weapons["grenade"].ammo, setup.scheme.match.best_of, setup.lineup.sivas) == (1, 3, 2)
    assert setup.map.name.startswith("cavern")


def test_a_pad_alone_changes_restores_and_saves(pad, folder):
    pad.open_menu("setup")
    pad.choose("edit_scheme")
    pad.tap("leftshoulder")
    pad.choose("weapon_grenade")
    pad.tap("LEFT", "DOWN", "RIGHT", "x", "ESCAPE")
    assert pad.app.ui.places[pad.app.ui.focus] == pad.place_of("weapon_grenade")
    pad.tap("start", "start")
    assert (folder / "My Classic.toml").read_text() == "format = 2\n\n[weapons]\ngrenade = { ammo = 20 }\n"


def test_changes_are_restored_and_leaving_with_one_asks_first(player, folder, monkeypatch):
    quits = []
    monkeypatch.setattr(player.app, "quit", lambda: quits.append(True))
    edit(player, folder)
    player.click("match.best_of")
    player.tap("ESCAPE")
    click(player, "keep_editing")
    player.screen.on_close_request()
    player.wait(1)
    assert player.sees("not saved")
    assert not quits
    click(player, "keep_editing", "restore_match.best_of", "back")
    assert player.sees("Custom match")
    click(player, "edit_scheme", "match.best_of", "restore_all", "restore", "back")
    assert player.sees("Custom match")
    assert not list(folder.iterdir())


def test_all_to_none_keeps_a_way_out_and_an_illegal_scheme_is_refused(player, folder):
    edit(player, folder)
    click(player, "weapons_tab", "no_ammo", "no_crate")
    save_as(player, "Bare")
    assert (folder / "Bare.toml").read_text() == "format = 2\nevery_weapon = { ammo = 0, crate = 0 }\n"
    arsenal = load_scheme("Bare").arsenal
    assert {key for key, weapon in arsenal.items() if weapon.ammo or weapon.crate} == {"skip", "surrender"}

    (folder / "Bare.toml").write_text(
        "format = 2\nonly = []\n[weapons]\nskip = { ammo = 0 }\nsurrender = { ammo = 0 }\n"
        'wait = { like = "skip", name = "Wait", ammo = "unlimited" }\n'
    )
    click(player, "edit_scheme", "weapons_tab", "no_ammo", "save_as")
    assert player.sees("At least one weapon must have unlimited")
    assert "accept" not in player.app.ui.controls


def test_stocking_them_all_gives_one_of_what_is_missing_and_takes_nothing_away(player, folder):
    edit(player, folder)
    click(player, "weapons_tab", "stock_all")
    save_as(player, "Full")
    before, after = (
        {key: w.ammo for key, w in load_scheme(name).arsenal.items()} for name in ("classic", "Full")
    )
    assert 0 in before.values()
    assert after == {key: ammo or 1 for key, ammo in before.items()}


def test_bad_and_shipped_names_are_refused_and_replacing_asks(player, folder):
    (folder / "old.toml").write_text("# precious")
    edit(player, folder)
    for name, complaint in (("PRO", "The game has a scheme called PRO"), ("../up", "A name cannot")):
        save_as(player, name)
        assert player.sees(complaint)
        player.click("cancel")
    save_as(player, "OLD")
    assert player.sees("Replace old?")
    assert (folder / "old.toml").read_text() == "# precious"
    player.click("replace")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old.toml": "format = 2\n"}


def test_another_programs_change_is_not_overwritten(player, folder):
    (folder / "own.toml").write_text("format = 2\n")
    edit(player, folder, 'scheme = "own"')
    player.click("match.best_of")
    save_as(player)
    (folder / "own.toml").write_text(theirs := "format = 2\n[worm]\nhealth = 7\n")
    player.click("replace")
    assert player.sees("Another program has changed own.toml")
    save_as(player, "other")
    assert (folder / "own.toml").read_text() == theirs
    assert load_scheme("other").match.best_of == 3


def test_the_last_of_very_many_weapons_is_reached(player, folder):
    count = 250 - len(load_scheme().weapons)
    lines = (f'w{n} = {{ like = "bazooka", name = "Rocket {n}", ammo = 1 }}\n' for n in range(count))
    (folder / "many.toml").write_text("format = 2\n[weapons]\n" + "".join(lines))
    edit(player, folder, 'scheme = "many"')
    player.click("weapons_tab")
    player.go_to("page")
    player.tap("LEFT")
    player.click(f"weapon_w{count - 1}")
    player.tap("RIGHT")
    save_as(player, "more")
    assert load_scheme("more").weapons[f"w{count - 1}"].ammo == 2

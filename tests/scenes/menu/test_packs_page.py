"""Packs in the window."""

from PIL import Image

from game.play.packs import library

from support import example_pack


def test_a_dropped_pack_is_listed_and_can_be_removed(player, tmp_path):
    player.open_menu()
    player.window.on_file_drop(0, 0, [str(example_pack(tmp_path / "moon"))])
    player.wait(2, 0.3)
    assert player.sees("Moon cheese, by Siva Siege")
    player.choose("remove_moon-cheese", "remove_it")
    assert not library.packs()


def test_a_bad_pack_that_is_dropped_names_its_file(player, tmp_path):
    player.open_menu()
    player.window.on_file_drop(0, 0, [str(example_pack(tmp_path / "moon", {"sounds/squelch.wav": "?"}))])
    player.wait(2)
    assert player.sees("squelch.wav")
    assert not library.packs()


def test_a_saved_picture_shows_without_a_restart(player, tmp_path):
    def green():
        player.wait(3, 0.6)
        return (player.screenshot()[..., :3] == (0, 255, 0)).all(axis=2).sum()

    player.open_menu()
    player.window.on_file_drop(0, 0, [str(example_pack(tmp_path / "moon"))])
    assert green() == 0
    Image.new("RGB", (40, 40), (0, 255, 0)).save(library.packs()[0].folder / "sprites" / "cheese.png")
    assert green() > 500

"""Packs: what is let in, what is refused, and what travels with a match."""

import io
import json
import zipfile

import pytest
from online.simulation import World
from PIL import Image

from game.engine import GameError
from game.play import Options, Session, Setup
from game.play.missions.campaign import find_mission
from game.play.packs import gathering, library
from game.play.packs.contents import MOST_FILES
from game.recording import read_recording
from game.recording.verify import verify
from game.rules import load_scheme
from game.storage import assets
from game.terrain import find_map
from game.terrain.theme import load_theme

from support import assert_refused, cli, example_pack, flat, forget_packs, map_of, recorded

EXAMPLE = assets.shipped("packs") / "example"
CHEESE = (EXAMPLE / "sprites" / "cheese.png").read_bytes()


def png(size, colour="red"):
    Image.new("RGBA", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zipped(folder, name=lambda name: name, more=()):
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w") as archive:
        for file in (file for file in folder.rglob("*") if file.is_file()):
            archive.writestr(name(file.relative_to(folder).as_posix()), file.read_bytes())
        for extra in more:
            archive.writestr(extra, b"x")
    return path


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    def move():
        monkeypatch.setenv("SIVA_SIEGE_HOME", str(tmp_path / "friend"))
        forget_packs()

    yield move
    forget_packs()


@pytest.mark.parametrize(
    ("name", "litter"),
    [
        (lambda name: name, ()),
        (lambda name: f"Moon cheese/{name}", ("__MACOSX/Moon cheese/._pack.toml", "Moon cheese/.DS_Store")),
        (lambda name: f"moon/{name}".replace("/", "\\"), ("moon\\sprites\\Thumbs.db",)),
        (str.upper, ("README.txt", "LICENSE")),
    ],
)
def test_a_zip_as_each_system_makes_it_gives_the_same_pack(tmp_path, name, litter):
    pack = library.install(zipped(example_pack(tmp_path / "moon"), name, litter))
    assert pack.things()["sprites"] == ["moon-cheese:cheese", "moon-cheese:moon_dog"]
    cheese = load_scheme("moon-cheese:moon").weapons["cheese"]
    assert (cheese.look, cheese.sound) == ("moon-cheese:cheese", "moon-cheese:squelch")
    assert assets.find("sprites", cheese.look, ".png").read_bytes() == CHEESE


@pytest.mark.parametrize(
    ("file", "content", "phrase"),
    [
        ("pack.toml", 'author = "Me"', "name"),
        ("sprites/cheese.png", b"not a picture", "not a picture"),
        ("sprites/huge.png", png((1100, 8)), "1024"),
        ("hats/cut.png", CHEESE[:200], "damaged"),
        ("sounds/squelch.wav", b"RIFF", "WAV"),
        ("sounds/run.py", "print()", "only data"),
        ("code/a.toml", "", "only folders"),
        ("themes/moon.png", png((10, 10)), "10"),
        ("schemes/bad.toml", "[physics]\ngravity = 0", "gravity"),
        ("schemes/bad.toml", 'format = 2\nlike = "other:scheme"', "other:scheme"),
        ("schemes/bad.toml", '[weapons.grenade]\nlook = "chese"', "chese"),
        ("missions/bad.mission.toml", 'name = "x"\nmap = "../../secret.png"', "secret"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_bad_pack_is_refused_whole_and_its_file_is_named(tmp_path, home, file, content, phrase):
    source = zipped(example_pack(tmp_path / "moon", {file: content}))
    with pytest.raises(GameError) as refusal:
        library.install(source)
    assert f"moon.zip/{file}" in str(refusal.value).replace("\\", "/")
    assert phrase in str(refusal.value)
    assert not [path for path in (home / "packs").rglob("*") if path.is_file()]


@pytest.mark.parametrize("extra", ["../out.txt", "maps/../../out.txt", "/out.txt", "C:\\out.txt"])
def test_a_name_that_leads_out_of_the_pack_is_refused(tmp_path, extra):
    with pytest.raises(GameError, match=r"out\.txt"):
        library.install(zipped(example_pack(tmp_path / "moon"), more=[extra]))
    assert not list(tmp_path.rglob("out.txt"))


def test_too_many_files_are_refused(tmp_path):
    with pytest.raises(GameError, match="limits"):
        library.install(zipped(example_pack(tmp_path / "moon"), more=[f"{n}.txt" for n in range(MOST_FILES)]))


def test_two_packs_of_one_name_keep_their_own_things_and_no_seed_changes(tmp_path):
    def hashes():
        setups = [Setup.load(Options(None, seed)) for seed in range(3)]
        return [(Session(setup).match.hash(), setup.map.layout.theme) for setup in setups]

    before, blue = hashes(), png((20, 20), "blue")
    files = {"pack.toml": 'name = "Moon cheese"', "sprites/cheese.png": blue, "schemes/classic.toml": ""}
    packs = [library.install(EXAMPLE), library.install(example_pack(tmp_path / "rival", files))]
    looks = [load_scheme(f"{pack.id}:moon").weapons["cheese"].look for pack in packs]
    assert [assets.find("sprites", look, ".png").read_bytes() for look in looks] == [CHEESE, blue]
    assert hashes() == before


def test_a_new_edition_takes_the_place_of_the_old_which_is_put_aside(tmp_path, home):
    library.install(EXAMPLE)
    library.install(example_pack(tmp_path / "new", {"sprites/cheese.png": png((9, 9))}))
    assert [pack.id for pack in library.packs()] == ["moon-cheese"]
    assert [path.read_bytes() for path in (home / "removed packs").rglob("cheese.png")] == [CHEESE]


def test_the_commands_make_check_install_list_and_remove_a_pack(tmp_path):
    folder = tmp_path / "Zap"
    for words in (("new", folder), ("check", folder), ("install", folder)):
        assert cli("pack", *words).returncode == 0
    assert json.loads(cli("pack", "list", "--json").stdout)[0]["missions"] == ["zap:cheese_run"]
    assert cli("pack", "remove", "Zap").returncode == 0
    assert_refused(cli("pack", "remove", "Zap"), "No pack called 'Zap'")


def test_a_recording_brings_its_art_to_someone_without_the_pack(tmp_path, move_house):
    library.install(EXAMPLE)
    path = recorded(tmp_path / "moon.siva", scheme="moon-cheese:moon", theme="moon-cheese:moon", worms=1)
    theme = load_theme("moon-cheese:moon")
    move_house()
    assert not assets.find("sprites", "moon-cheese:cheese", ".png")
    verify(read_recording(path))
    assert assets.find("sprites", "moon-cheese:cheese", ".png").read_bytes() == CHEESE
    assert assets.find("sounds", "moon-cheese:squelch", ".wav")
    assert load_theme("moon-cheese:moon") == theme
    assert not library.packs()


@pytest.mark.usefixtures("display")
def test_it_is_drawn_with_that_art(tmp_path, move_house):
    library.install(example_pack(tmp_path / "moon", {"sprites/moon_dog.png": png((40, 40), (0, 255, 0))}))
    path = recorded(tmp_path / "moon.siva", scheme="moon-cheese:moon", map="pound", worms=1, sivas=20)
    move_house()
    assert cli("replay", path, "--export", tmp_path / "still.png", "--from", 1).returncode == 0
    assert (0, 255, 0) in {
        colour for _, colour in Image.open(tmp_path / "still.png").convert("RGB").getcolors(1 << 24)
    }


def test_a_watched_recording_adds_nothing_to_a_pack_of_the_same_id(tmp_path, home):
    library.install(example_pack(tmp_path / "moon", {"sprites/cheese.icon.png": png((9, 9))}))
    art = assets.bundle([("sprites", "moon-cheese:cheese")])
    library.install(EXAMPLE).folder.rename(home / "packs" / "Moon-Cheese")
    assets.carry(art)
    assets.set_down()
    look = load_scheme("moon-cheese:moon").weapons["cheese"].look
    names = zipfile.ZipFile(io.BytesIO(assets.bundle([("sprites", look)]))).namelist()
    assert names == ["moon-cheese/pack.toml", "moon-cheese/sprites/cheese.png"]


def test_a_zip_that_could_unpack_without_limit_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("pack.toml", 'name = "P"')
    with pytest.raises(GameError, match="usual way"):
        library.install(tmp_path / "p.zip")


def test_a_guest_is_sent_the_art_of_the_hosts_pack(tmp_path, move_house):
    library.install(EXAMPLE)
    world = World(tmp_path, scheme="moon-cheese:moon")
    world.start("ann", "bob")
    world.run(1)
    move_house()
    verify(read_recording(world.guests["ann"].copy.path))
    assert assets.find("sprites", "moon-cheese:cheese", ".png").read_bytes() == CHEESE


def test_sharing_gathers_all_that_a_mission_needs_for_a_second_data_folder(tmp_path, home, move_house):
    library.install(EXAMPLE)
    (home / "schemes").mkdir()
    (home / "schemes" / "mine.toml").write_text('format = 2\nlike = "moon-cheese:moon"\n[worm]\nhealth = 77')
    (mission := tmp_path / "plain.mission.toml").write_text(
        'name = "Plain"\nmap = "plain.png"\nscheme = "mine"\ngoals = [{ type = "defeat", say = "Win" }]\n'
        'teams = [{ worms = 1 }, { player = "bot:1", worms = 1 }]'
    )
    gathering.share(
        map_of(flat(), theme="moon-cheese:moon"), "Plain", "Me", mission, out := tmp_path / "p.zip"
    )
    top = load_theme("moon-cheese:moon").top
    move_house()
    library.install(out)
    setup = find_mission("plain:plain").set_up(seed=1)
    assert (setup.scheme.worm.health, load_theme(setup.map.layout.theme).top) == (77, top)
    assert assets.find("sprites", setup.scheme.weapons["cheese"].look, ".png").read_bytes() == CHEESE
    assert (find_map("plain:plain", 0).land().solid == setup.map.land().solid).all()

"""What an importer may choose, and the names that a map carries through every tool."""

import json

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from game.cli.terrain import main
from game.engine import GameError
from game.terrain.formats.air import Keying
from game.terrain.formats.opening import import_map, open_map

EYE, SKY, HAZE = (100, 200), (10, 10), (30, 30)  # as [y, x]


def face(path, **options):
    picture = Image.new("RGB", (400, 300), "white")
    draw = ImageDraw.Draw(picture)
    draw.rectangle((20, 200, 380, 299), "#33aa77")
    draw.ellipse((130, 60, 270, 220), "#cc3333")
    draw.ellipse((180, 80, 220, 120), "white")
    draw.rectangle((20, 20, 60, 40), "#e8e8e8")
    picture.save(path, **options)
    return path


def terrain(*words):
    main([str(word) for word in words])


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_white_eyes_are_holes_unless_only_the_outer_sky_is_air(tmp_path, suffix):
    path = face(tmp_path / f"face.{suffix}")
    assert not open_map(path).map.solid()[EYE]
    terrain("convert", path, tmp_path / "out.png", "--outer")
    kept = open_map(tmp_path / "out.png").map
    assert (kept.solid()[EYE], kept.solid()[SKY]) == (True, False)
    assert kept.colours[EYE].min() > 240


def test_the_tolerance_and_the_scale_are_obeyed(tmp_path):
    path = face(tmp_path / "face.png")
    assert open_map(path).map.solid()[HAZE]
    terrain("convert", path, tmp_path / "out.png", "--tolerance", 30, "--scale", "200%")
    solid = open_map(tmp_path / "out.png").map.solid()
    assert (solid.shape, solid[60, 60], solid[500, 400]) == ((600, 800), False, True)


def test_choices_that_cannot_apply_are_refused_by_name(tmp_path, capsys):
    with pytest.raises(GameError, match=r"face\.png has no #cc3333 at its edges"):
        import_map(face(tmp_path / "face.png"), Keying((0xCC, 0x33, 0x33), is_outer_only=True))
    with pytest.raises(SystemExit) as stop:
        terrain("convert", "cake", tmp_path / "out.png", "--outer")
    assert "cake.png: its air is transparent pixels" in f"{stop.value}{capsys.readouterr().err}"


def metadata(kind):
    if kind == "text":
        text = PngImagePlugin.PngInfo()
        text.add_text("Author", "Zoë")
        text.add_text("Copyright", "CC BY\n4.0")
        return {"pnginfo": text}
    if kind == "exif":
        exif = Image.Exif()
        exif[315], exif[33432] = "Zoë".encode(), "CC BY 4.0"
        return {"exif": exif}
    xmp = "<dc:creator><rdf:Seq><rdf:li>Zoë</rdf:li></rdf:Seq></dc:creator>"
    return {"xmp": f'{xmp}<dc:rights><rdf:li xml:lang="x-default">CC BY 4.0</rdf:li></dc:rights>'.encode()}


@pytest.mark.parametrize(("suffix", "kind"), [("png", "text"), ("jpg", "exif"), ("webp", "xmp")])
def test_a_pictures_credits_last_through_every_command(tmp_path, capsys, suffix, kind):
    terrain("convert", face(tmp_path / f"face.{suffix}", **metadata(kind)), tmp_path / "a.png", "--scale", 90)
    terrain("carve", tmp_path / "a.png", tmp_path / "b.zip", "--circle", "50,250,9")
    terrain("fill", tmp_path / "b.zip", tmp_path / "c.png", "--circle", "50,50,9")
    capsys.readouterr()
    terrain("info", tmp_path / "c.png", "--json")
    facts = json.loads(capsys.readouterr().out)
    assert (facts["author"], facts["credits"]) == ("Zoë", "CC BY 4.0")


def test_a_maps_own_file_comes_before_its_pictures_metadata(tmp_path):
    (tmp_path / "face.toml").write_text('author = "Kim"')
    layout = open_map(face(tmp_path / "face.png", **metadata("text"))).map.layout
    assert (layout.author, layout.credits) == ("Kim", "CC BY 4.0")


def test_other_games_credits_are_kept_and_cut_to_length(tmp_path):
    face(tmp_path / "map.png")
    (tmp_path / "map.cfg").write_text("Nature")
    (tmp_path / "credit.txt").write_text("Trees by\nAnn \x1b" + "x" * 900)
    assert open_map(tmp_path).map.layout.credits == ("Trees by Ann \\u001b" + "x" * 900)[:600]
    (tmp_path / "config.xml").write_text(
        '<r><surface name="map" file="map.png"/><author><name>Yann</name><email>y@b.c</email></author></r>'
    )
    assert open_map(tmp_path).map.layout.author == "Yann"

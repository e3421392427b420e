import re
import struct
import subprocess
import sys
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image

from game.engine import GameError
from game.terrain import Spawn
from game.terrain.formats.opening import open_map

ROWS, COLUMNS = np.indices((120, 200))
LAND = (70 + 15 * np.sin(COLUMNS / 20) < ROWS) | (np.hypot(ROWS - 30, COLUMNS - 50) < 18)
SKY, WHITE, BLACK, MAGENTA = (150, 210, 240), (255, 255, 255), (0, 0, 0), (255, 0, 255)


def drawing(air, land=None, mask=LAND):
    stripes = np.where((ROWS // 8 % 2)[..., None], (150, 90, 40), (60, 140, 50)) if land is None else land
    picture = Image.fromarray(np.where(mask[..., None], stripes, air or BLACK).astype(np.uint8))
    if air is None:
        picture.putalpha(Image.fromarray(mask).convert("L"))
    return picture


def saved(picture, path, *args, **options):
    path.parent.mkdir(exist_ok=True)
    picture.save(path, *args, **options)
    return path


@pytest.mark.parametrize(
    ("name", "picture", "options", "rule"),
    [
        ("alpha.png", drawing(None), {}, "transparent"),
        ("alpha.tga", drawing(None), {"compression": "tga_rle"}, "transparent"),
        ("alpha.gif", drawing(None), {}, "transparent"),
        ("lossless.webp", drawing(SKY), {"lossless": True}, "top row"),
        ("key.bmp", drawing(MAGENTA), {}, "magenta"),
        ("opaque-alpha.png", drawing(WHITE).convert("RGBA"), {}, "top row"),
        ("cavern.png", drawing(BLACK, mask=~LAND).quantize(), {}, "palette"),
        ("one-bit.png", Image.fromarray(LAND), {}, "black"),
        ("deep.png", Image.fromarray(LAND * np.uint16(40000)), {}, "black"),
        ("really-a-png.jpg", drawing(SKY), {"format": "PNG"}, "top row"),
    ],
)
def test_a_lossless_picture_gives_exactly_its_land(tmp_path, name, picture, options, rule):
    battlefield, told, _ = open_map(saved(picture, tmp_path / name, **options))
    assert np.array_equal(battlefield.solid(), ~LAND if name == "cavern.png" else LAND)
    assert rule in told


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "RGB"), ("b.jpg", "CMYK"), ("c.webp", "RGB")])
def test_a_lossy_picture_from_a_phone_held_sideways(tmp_path, name, mode):
    exif = Image.Exif()
    exif[274] = 6
    picture = drawing(SKY).transpose(Image.Transpose.ROTATE_90).convert(mode)
    solid = open_map(saved(picture, tmp_path / name, exif=exif, quality=80)).map.solid()
    assert (solid == LAND).mean() > 0.985
    assert not solid[:45, 90:].any()


def test_a_plain_mask_is_painted_by_the_theme_and_a_drawing_keeps_its_colours(tmp_path):
    assert open_map(saved(drawing(None, (9, 80, 200)), tmp_path / "m.png")).map.soil.any()
    coloured = open_map(saved(drawing(WHITE), tmp_path / "d.png")).map
    assert not coloured.soil.any()
    assert tuple(coloured.colours[112, 0]) == (60, 140, 50, 255)


def test_an_ambiguous_picture_asks_and_takes_its_answer_from_an_option_or_its_toml(tmp_path):
    path = saved(drawing(WHITE, BLACK), tmp_path / "ink.png")
    with pytest.raises(GameError, match=r"black.*white.*--air"):
        open_map(path)
    assert np.array_equal(open_map(path, WHITE).map.solid(), LAND)
    (tmp_path / "ink.toml").write_text('air = "black"')
    assert np.array_equal(open_map(path).map.solid(), ~LAND)


def test_a_photograph_names_its_commonest_colours(tmp_path):
    noise = Image.fromarray(np.random.default_rng(0).integers(1, 255, (50, 50, 3), dtype=np.uint8))
    with pytest.raises(GameError, match=r"commonest are #\w{6}.*--air"):
        open_map(saved(noise, tmp_path / "n.png"))


@pytest.mark.parametrize("size", [(16385, 10), (9000, 9000), (60000, 60000)])
def test_a_huge_picture_is_refused_by_its_header(tmp_path, size):
    data = bytearray(saved(Image.new("L", (1, 1)), tmp_path / "h.png").read_bytes())
    data[16:24] = struct.pack(">II", *size)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "h.png").write_bytes(data)
    with pytest.raises(GameError, match="16,384 px a side and 64 megapixels"):
        open_map(tmp_path / "h.png")


def test_the_companions_are_read_from_disk_or_from_a_zip_with_a_folder_in_it(tmp_path):
    path = saved(drawing(None), tmp_path / "m" / "Hill.v2.png")
    saved(Image.fromarray(ROWS > 100), path.with_name("Hill.v2.rock.png"))
    text = 'water = 110\r\nedges = "walled"\r\n[[spawns]]\r\nx = 5\r\ny = 6\r\nteam = 2\r\n'
    path.with_suffix(".toml").write_bytes(text.encode("utf-8-sig"))
    with zipfile.ZipFile(tmp_path / "m.zip", "w") as archive:
        archive.writestr("__MACOSX/m/._Hill.png", "junk")
        for file in path.parent.iterdir():
            archive.write(file, f"m/{file.name}")
    for source in (path, path.with_suffix(".toml"), path.parent, tmp_path / "m.zip"):
        battlefield = open_map(source).map
        assert (battlefield.water, battlefield.layout.walled, battlefield.layout.spawns) == (
            110,
            True,
            (Spawn(5, 6, 2),),
        )
        assert np.array_equal(battlefield.rock, ROWS > 100)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('theme = "../x"', "meadow"),
        ("watre = 5", "watre"),
        ('air = "skyish"', "not a colour"),
        ("water = ", "TOML"),
    ],
)
def test_a_mistake_in_the_toml_is_named(tmp_path, text, told):
    (tmp_path / "m.toml").write_text(text)
    with pytest.raises(GameError, match=f"m.toml.*{told}"):
        open_map(saved(drawing(None), tmp_path / "m.png"))


def test_a_hedgewars_mask_overrides_the_shape_and_red_is_rock(tmp_path):
    saved(drawing(None, mask=ROWS > 20), tmp_path / "map.png")
    saved(drawing(None, np.where((ROWS > 100)[..., None], (255, 0, 0), WHITE)), tmp_path / "mask.png")
    battlefield = open_map(tmp_path).map
    assert np.array_equal(battlefield.solid(), LAND)
    assert np.array_equal(battlefield.rock, ROWS > 100)


def test_a_hedgewars_folder_with_only_a_script_says_so(tmp_path):
    (tmp_path / "map.lua").touch()
    with pytest.raises(GameError, match="a script and no picture"):
        open_map(tmp_path)


def test_a_warmux_folder_names_its_land_but_only_inside_itself(tmp_path):
    saved(drawing(None), tmp_path / "outside.png")
    folder = saved(drawing(None), tmp_path / "w" / "fg.png").parent
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    config = '<resources><surface name="sky" file="no.jpg"/><surface name="map" file="{}"/></resources>'
    (folder / "config.xml").write_text(config.format("fg.png"))
    assert np.array_equal(open_map(folder).map.solid(), LAND)
    for escape in ("../outside.png", tmp_path / "outside.png", "link.png"):
        (folder / "config.xml").write_text(config.format(escape))
        with pytest.raises(GameError, match="not in its folder"):
            open_map(folder)


def keyed_png(path, depth, air, land):
    """Grey or RGB at this depth, with `air` named as its transparent colour."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    samples = np.where(LAND[..., None], land, air).reshape(len(LAND), -1, 1)
    rows = np.packbits(
        (samples >> np.arange(depth)[::-1] & 1).reshape(len(LAND), -1).astype(np.uint8), axis=1
    )
    head = struct.pack(">IIBBBBB", *LAND.shape[::-1], depth, 2 * (len(air) == 3), 0, 0, 0)
    pixels = zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes())
    chunks = (b"IHDR", head), (b"tRNS", struct.pack(f">{len(air)}H", *air)), (b"IDAT", pixels), (b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*parts) for parts in chunks))
    return path


@pytest.mark.parametrize(
    ("depth", "air", "land"),
    [
        (1, [1], [0]),
        (2, [2], [0]),
        (4, [15], [0]),
        (4, [0], [5]),
        (8, [200], [0]),
        (16, [0x1234], [0x1235]),
        (8, [1, 2, 3], [0, 0, 0]),
        (16, [0x1234, 0x5678, 0x9ABC], [0x1234, 0x5678, 0x9ABD]),
    ],
)
def test_a_transparent_colour_counts_at_every_depth_of_png(tmp_path, depth, air, land):
    battlefield, rule, _ = open_map(keyed_png(tmp_path / "m.png", depth, air, land))
    assert (rule, np.array_equal(battlefield.solid(), LAND)) == ("transparent pixels", True)


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-16", "utf-8"])
def test_a_warmux_map_may_be_in_any_encoding_that_it_names(tmp_path, encoding):
    saved(drawing(None), tmp_path / "m" / "land.png")
    xml = (
        f'<?xml version="1.0" encoding="{encoding}"?><r><surface name="map" file="land.png"/><n>Café</n></r>'
    )
    (tmp_path / "m" / "config.xml").write_text(xml, encoding=encoding)
    assert np.array_equal(open_map(tmp_path / "m").map.solid(), LAND)


def test_a_whole_picture_of_a_kind_that_cannot_be_read_is_not_called_damaged(tmp_path):
    head = struct.pack("<IiiHHIIiiII3I", 40, 1, 1, 1, 32, 3, 4, 0, 0, 0, 0, 0xFF000000, 0xFF0, 0xFF0000)
    (path := tmp_path / "m.bmp").write_bytes(b"BM" + struct.pack("<III", 70, 0, 66) + head + bytes(4))
    with pytest.raises(GameError, match=r"cannot be read.*Save it as PNG"):
        open_map(path)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_inspecting_the_largest_map_takes_under_a_gigabyte(tmp_path):
    picture = Image.new("RGB", (8000, 8000), SKY)
    picture.paste((150, 90, 40), (0, 2000, 8000, 8000))
    picture.putpixel((5, 7000), (1, 2, 3))
    picture.save(tmp_path / "m.png", compress_level=1)
    code = "import sys, game.cli.terrain as t; t.main(['info', sys.argv[1]]); "
    code += "print(open('/proc/self/status').read())"
    result = subprocess.run(
        [sys.executable, "-c", code, tmp_path / "m.png"], capture_output=True, text=True, check=True
    )
    assert "48000000" in result.stdout
    assert int(re.search(r"VmHWM:\s*(\d+)", result.stdout)[1]) < 1_000_000


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_that_could_unpack_without_limit_is_refused(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "m.zip", "w", method) as archive:
        archive.write(saved(drawing(None), tmp_path / "Hill.png"), "Hill.png")
    with pytest.raises(GameError, match=r"m\.zip.*usual way"):
        open_map(tmp_path / "m.zip")

"""Maps of things that have grown far too large."""

from sources.maps.easel import Easel, crumbs, planks, stripes
from sources.maps.forms import blob, box, corners, curve, hoop, oval, rod, slab, union, within, without

_WHITE, _DARK, _OAK, _VINE = "#f4faff", "#3a3050", "#b8783f", "#5c9c3c"


def whale() -> Easel:
    """Its mouth leads to a furnished belly, and its spout holds up a boat."""
    easel, blue = Easel((2500, 1200), "snow"), "#4c94dc"
    easel.soil(
        blob(-20, 1300, 40, 990, 200, 970, 450, 960, 480, 1300),
        blob(2060, 1300, 2100, 1020, 2300, 950, 2460, 1000, 2520, 1300),
    )
    whole = union(
        blob(
            400, 1000, 380, 540, 900, 500, 1350, 620, 1700, 860, 1900, 760, 1930, 520, 2040, 520, 2060, 900,
            1750, 1220, 600, 1240,
        ),
        blob(1990, 600, 1990, 600, 1800, 560, 1720, 400, 1720, 400, 1900, 400, 1990, 500, 1990, 500),
        blob(1980, 600, 1980, 600, 2180, 560, 2260, 400, 2260, 400, 2080, 400, 1980, 500, 1980, 500),
    )  # fmt: skip
    inside = union(
        blob(340, 800, 340, 800, 640, 860, 860, 860, 860, 950, 640, 980, 340, 970, 340, 970),
        rod(34, 780, 905, 960, 930),
        blob(900, 980, 900, 980, 920, 760, 1250, 740, 1560, 900, 1560, 980),
        curve(21, 1020, 800, 950, 720, 900, 620, 900, 500),
    )
    for x in range(450, 680, 62):
        easel.paint(slab(x, 810 + (x - 450) // 8, x + 38, 862 + (x - 450) // 8, 14), _WHITE)
    arch = rod(24, 1860, 760, 2080, 752)  # a way through its tail
    easel.paint(body := without(whole, inside, arch), blue)
    easel.mark(
        body,
        belly := blob(300, 960, 300, 960, 900, 1000, 1600, 1040, 1960, 900, 1900, 1300, 300, 1300),
        "#dcecf8",
    )
    easel.mark(
        within(body, belly),
        union(*(curve(2, 380, y, 900, y + 40, 1500, y + 60, 1950, y - 30) for y in (1010, 1044, 1078))),
        "#9cb8dc",
    )
    freckles = (
        (1080, 620, 16), (1150, 660, 11), (1200, 630, 9), (1290, 700, 13), (1900, 860, 14), (1950, 790, 10),
        (560, 620, 12), (610, 590, 8),
    )  # fmt: skip
    easel.mark(body, union(*(oval(*freckle) for freckle in freckles)), "#84c0f0")
    easel.mark(body, oval(790, 815, 40, 22), "#f0a0b8")
    easel.paint(oval(720, 730, 44, 48), _WHITE)
    easel.paint(oval(710, 736, 24, 28), _DARK)
    easel.paint(oval(702, 724, 8), _WHITE, outlined=False)
    easel.paint(curve(5, 670, 664, 720, 646, 770, 670), _DARK)
    easel.paint(oval(640, 972, 130, 30), "#e8708a")
    easel.paint(blob(1000, 1020, 1180, 1010, 1290, 1150, 1290, 1150, 1080, 1130), "#3c78c0")
    for x, y in ((1000, 810), (1090, 850)):
        easel.paint(slab(x - 30, y, x + 30, y + 14, 5), _OAK)
    easel.paint(union(slab(1040, 935, 1130, 982, 10), slab(1030, 904, 1058, 982, 12)), "#d04c58", crumbs)
    easel.paint(union(slab(1230, 922, 1350, 938, 5), box(1280, 930, 1300, 982)), _OAK)
    easel.paint(slab(1276, 892, 1304, 924, 8), "#ffe070")
    spray = (
        (700, 440, 56), (770, 370, 60), (900, 345, 90), (1030, 370, 60), (1100, 440, 56), (1190, 510, 44),
        (556, 492, 40),
    )  # fmt: skip
    easel.paint(union(*(oval(x, y, size, size * 5 // 10) for x, y, size in spray)), "#c4f0fc")
    hull = blob(740, 230, 740, 230, 1070, 230, 1070, 230, 1010, 320, 790, 320)
    easel.paint(without(hull, slab(790, 200, 1010, 266, 16)), _OAK, planks)
    shoal = (
        (2130, 776), (2250, 843), (2130, 910), (2250, 709), (2370, 642),
        (290, 905), (170, 838), (290, 771), (170, 704), (290, 637), (400, 570),
    )  # fmt: skip
    for x, y in shoal:
        way = 1 if x > 1250 else -1
        fish = union(
            oval(x, y + 20, 46, 22), corners(x + way * 34, y + 20, x + way * 70, y, x + way * 70, y + 42)
        )
        easel.paint(fish, "#ff9c48" if y % 2 else "#ffd050")
        easel.paint(oval(x - way * 26, y + 16, 4), _DARK)
    easel.prop("igloo", 120, 900)
    easel.prop("snowman", 2390, 900)
    ribs = union(*(curve(9, x, 740, x + 40, 850, x + 10, 990) for x in range(980, 1500, 100)))
    easel.backdrop(within(ribs, inside), "#a87088")
    easel.backdrop(without(within(inside, whole), ribs), "#68304c")
    easel.backdrop(within(arch, whole), "#3870b8")
    easel.backdrop(hull, "#5c3a30", planks)
    easel.backdrop(corners(884, 540, 850, 370, 950, 370, 916, 540), "#c4f0fc", stripes, sheer=True)
    easel.place("shiba", (900, 220), (1180, 940), (1480, 660), (2290, 930))
    easel.place("kuro", (1985, 440))
    return easel


def pumpkin() -> Easel:
    """A lantern whose eyes, nose and grin are caves. Its vines climb to the lid."""
    easel = Easel((2400, 1200), "autumn")
    easel.mirror(True)
    easel.soil(blob(-40, 1400, 50, 960, 260, 930, 480, 1040, 900, 1060, 1300, 1060, 1300, 1400))
    leaves = (
        (600, 950), (480, 875), (610, 800), (480, 725), (610, 650), (500, 575), (640, 505), (760, 435),
        (340, 650), (200, 600),
    )  # fmt: skip
    for index, (x, y) in enumerate(leaves):
        leaf = blob(
            x - 70, y + 8, x - 70, y + 8, x - 20, y - 8, x + 56, y - 2, x + 62, y + 30, x - 10, y + 44
        )
        easel.paint(leaf, ("#6cb040", "#a8c040")[index % 2])
        easel.mark(leaf, rod(2, x - 50, y + 12, x + 56, y + 18), "#48843c")
    easel.prop("scarecrow", 160, 800)
    easel.prop("pumpkin", 320, 800)
    easel.mirror(False)
    easel.paint(
        blob(1140, 400, 1170, 300, 1160, 220, 1160, 220, 1260, 190, 1260, 190, 1235, 300, 1270, 400),
        _VINE,
        stripes,
    )
    eyes = (corners(1200 + way * 110, 640, 1200 + way * 330, 640, 1200 + way * 250, 480) for way in (-1, 1))
    teeth = union(box(1040, 760, 1110, 850), box(1290, 760, 1360, 850), box(1165, 910, 1235, 980))
    grin = blob(820, 740, 820, 740, 1000, 820, 1400, 820, 1580, 740, 1580, 740, 1480, 960, 920, 960)
    face = union(*eyes, corners(1140, 750, 1260, 750, 1200, 650), without(grin, teeth))
    burrows = union(
        *(rod(26, 1200 + way * 300, 614, 1200 + way * 520, 614) for way in (-1, 1)),
        *(rod(30, 1200 + way * 290, 850, 1200 + way * 400, 775, 1200 + way * 540, 762) for way in (-1, 1)),
    )
    ribs = ((-290, 210, 300), (290, 210, 300), (-160, 210, 340), (160, 210, 340), (0, 170, 352))
    lobes = [oval(1200 + across, 715, half, tall) for across, half, tall in ribs]
    for lobe, colour in zip(lobes, ("#ec7824", "#ec7824", "#f88828", "#f88828", "#ff9830"), strict=True):
        easel.paint(without(lobe, face, burrows), colour)
    easel.paint(without(hoop(1320, 290, 70, 56, 14), box(1240, 290, 1320, 360)), _VINE)
    easel.backdrop(face, "#ffe060")
    easel.backdrop(without(within(burrows, union(*lobes)), face), "#c4601c")
    easel.mirror(True)
    vine = union(
        curve(8, 540, 1060, 570, 900, 520, 760, 570, 620, 560, 540, 760, 450),
        curve(6, 530, 760, 400, 690, 200, 620),
    )
    easel.backdrop(vine, "#58784c")
    easel.spawns(
        (240, 880), (430, 960), (610, 770), (200, 560), (640, 470), (960, 610), (1030, 900), (1020, 330),
        sides=True,
    )  # fmt: skip
    easel.place("shiba", (720, 1010), (345, 620))
    easel.mirror(False)
    easel.place("kuro", (1200, 725))
    return easel

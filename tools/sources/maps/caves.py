"""Maps that are underground."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel
from sources.maps.forms import blob, box, slab, union

# The maze's left half: each storey's ceiling, and then its walls. # is rock, + soil and / a step under a gap.
_STOREYS = (
    ("## #+## ", "+ / # +/"),
    ("# ##+ ##", "#/ + /# "),
    ("+## ##+ ", "+ #/  +/"),
    ("# #+# ##", " /+ #/  "),
)


def maze() -> Easel:
    """Walls of rock stop every blast, so grenades must be banked round corners. Soil plugs are short cuts."""
    easel = Easel((2240, 1000), "desert")
    easel.mirror(True)
    easel.soil(slab(20, 864, 1300, 1100, 30))
    for row, (floor, walls) in enumerate(_STOREYS):
        top = 288 + row * 144
        for column, (under, beside) in enumerate(zip(floor, walls, strict=True)):
            left = 96 + column * 128
            if beside == "/":
                easel.soil(slab(left + 36, top + 76, left + 92, top + 160, 14))
            elif beside != " ":
                (easel.rock if beside == "#" else easel.soil)(box(left, top + 16, left + 48, top + 160))
            if under != " ":
                (easel.rock if under == "#" else easel.soil)(box(left, top, left + 128, top + 32))
    easel.prop("obelisk", 160, 100)
    easel.prop("cactus", 800, 100)
    easel.prop("urn", 690, 800)
    easel.backdrop(box(96, 288, 1120, 864), "#523c42", brick_light)
    easel.place("kuro", (1060, 840))
    easel.place("shiba", (560, 250), (440, 680))
    return easel


def grotto() -> Easel:
    """Perches far apart over lava, under a roof with rock teeth to swing from."""
    easel = Easel((2800, 1100), "volcano", "walled")
    easel.mirror(True)
    easel.soil(
        blob(
            -200, -100, -200, 330, 120, 250, 330, 130, 560, 210, 800, 110, 1050, 190, 1300, 110, 1600,
            130, 1600, -100,
        )
    )  # fmt: skip
    teeth = (
        blob(x - 110, 0, x + 110, 0, x + 40, tip - 130, x, tip, x, tip, x - 40, tip - 130)
        for x, tip in ((430, 370), (830, 330), (1190, 400))
    )
    easel.rock(union(box(0, 0, 1400, 64), *teeth))
    easel.soil(
        blob(
            -200, 470, 260, 490, 330, 540, 120, 620, 60, 760, 380, 790, 450, 860, 300, 960, 360, 1300,
            -200, 1300,
        ),
        blob(
            470, 600, 800, 590, 810, 650, 660, 730, 700, 900, 780, 1300, 520, 1300, 610, 900, 590, 730,
            460, 660,
        ),
        blob(860, 850, 1130, 840, 1140, 900, 1050, 970, 1100, 1300, 900, 1300, 950, 970, 850, 900),
        blob(900, 520, 1130, 520, 1110, 570, 1010, 650, 910, 570),
    )  # fmt: skip
    for name, x, y in (("snag", 60, 400), ("vent", 1050, 780), ("crystal", 560, 500)):
        easel.prop(name, x, y)
    easel.spawns(
        (150, 420), (235, 440), (190, 740), (310, 740), (640, 540), (730, 540), (950, 800), (1015, 470),
        sides=True,
    )  # fmt: skip
    easel.mirror(False)
    easel.soil(blob(1210, 690, 1590, 690, 1580, 760, 1400, 900, 1220, 760))
    easel.prop("skull", 1400, 600)
    easel.place("shiba", (1310, 660), (1490, 660))
    return easel

"""What several countries have: suns, stars, clouds, mountains and trees."""

from collections.abc import Iterator
from random import Random

from sources.themes.freehand import FLOOR, Ground, jagged, spread, trace, under
from sources.themes.pen import at, box, disc, faint, glow, inside, line, marked, mix, shape


def sun(x: float, y: float, radius: float, core: str, halo: str) -> str:
    rings = "".join(disc(x, y, radius * size, core, 0.16) for size in (1.25, 1.58))
    return glow(x, y, 420, 395 - y, halo, 0.75) + rings + disc(x, y, radius, core)


def moon(x: float, y: float, radius: float, halo: str) -> str:
    pits = (
        (-0.35, -0.3, 0.22),
        (0.3, 0.25, 0.28),
        (-0.3, 0.45, 0.13),
        (0.35, -0.45, 0.11),
        (-0.72, 0.1, 0.09),
    )
    face = "".join(disc(x + a * radius, y + b * radius, size * radius, "#d4d4ea", 0.7) for a, b, size in pits)
    lit = disc(x + radius * 0.14, y - radius * 0.1, radius, "#fffbea")
    return glow(x, y, 270, 270, halo, 0.6) + marked(disc(x, y, radius, "#dcdcf0"), lit + face)


def sparkle(x: float, y: float, size: float, colour: str = "#ffffff", opacity: float = 1) -> str:
    return at(x, y, shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10", colour, opacity), size / 10)


def stars(dice: Random, count: int) -> Iterator[str]:
    for x in spread(dice, count):
        y = dice.uniform(0, 380)
        light = (1 - y / 420) * dice.uniform(0.45, 1)
        yield (
            sparkle(x, y, 5.5, opacity=light)
            if dice.random() < 0.1
            else disc(x, y, dice.uniform(0.7, 1.5), "#ffffff", light)
        )


def cloud(dice: Random, x: float, y: float, width: float, light: str, shade: str, height: float = 1) -> str:
    """A heap of puffs on a flat base, lit from the upper right. They are drawn 100 wide."""
    heap = ((-40, -3, 9), (-26, -9, 13), (-7, -19, 18), (14, -15, 14), (29, -7, 11), (41, -2, 7))
    puffs = [
        (a + dice.uniform(-2, 2), b * height, r * dice.uniform(0.92, 1.12) * height**0.5) for a, b, r in heap
    ]
    way = dice.choice((-1, 1))
    body = "".join(disc(a * way, b, r, shade) for a, b, r in puffs) + box(-42, -9, 84, 20, shade)
    lit = "".join(disc(a * way + r * 0.1, b - r * 0.3, r * 0.97, light) for a, b, r in puffs)
    half_lit = "".join(
        disc(a * 0.9 + 3, abs(a) * 0.04 - 6, 7.5, mix(light, shade, 0.45)) for a in range(-36, 37, 12)
    )
    return at(x, y, inside(box(-60, -60, 120, 64, shade), marked(body, half_lit + lit)), width / 100)


def wisp(x: float, y: float, width: float, colour: str, opacity: float) -> str:
    bars = ((0, 0, 1), (0.22, -11, 0.5), (-0.12, 11, 0.62))
    return faint(
        "".join(box(x + a * width, y + b, c * width, 12, colour, radius=6) for a, b, c in bars), opacity
    )


def mountain(
    dice: Random,
    x: float,
    y: float,
    flare: float,
    rock: str,
    shade: str,
    snow: float = 0,
    cap: str = "#ffffff",
) -> str:
    """`flare` is how far each flank goes out for each step down, and `snow` how far down the cap comes."""
    drop = FLOOR - y
    left, right = (
        jagged(dice, (x, y), (x + way * drop * flare * dice.uniform(0.9, 1.15), FLOOR), 0.075, 4)
        for way in (-1, 1)
    )
    spine = jagged(dice, (x, y), (x + drop * dice.uniform(-0.05, 0.2), FLOOR), 0.17, 4)
    markings = ""
    if snow:
        hem = [
            (x + step * 17, y + snow * (dice.uniform(0.62, 0.85) if step % 2 else dice.uniform(0.9, 1.25)))
            for step in range(-22, 23)
        ]
        markings += shape([(x - 400, y - 40), *hem, (x + 400, y - 40)], cap)
    shadow = shape([*spine, (x - 2000, FLOOR), (x - 2000, y - 40), (x, y - 40)], shade)
    for a, b in right[2:12:3]:
        length = dice.uniform(70, 150)
        gully = jagged(dice, (a, b), (a + length * 0.12, b + length), 0.14, 2)
        shadow += shape([*gully, (a - length * 0.2, b + length * 0.38)], shade)
    return marked(shape([*reversed(left), *right], rock), markings + faint(shadow, 0.42))


def hill(ground: Ground, fill: str, rim: str, markings: str = "") -> str:
    crest = trace(ground)
    return marked(shape(under(crest), fill), markings + line(crest, rim, 7))


def fir(x: float, y: float, height: float, light: str, dark: str, snow: str = "") -> str:
    art = box(-3, -12, 6, 40, dark)
    for top, half, drop in ((-58, 30, 50), (-80, 23, 42), (-100, 15, 32)):
        waist, hem = top + drop * 0.65, top + drop
        right = f"M0 {top}Q{half * 0.4} {waist} {half} {hem}"
        tier = shape(f"{right}Q0 {hem + 7} {-half} {hem}Q{-half * 0.4} {waist} 0 {top}", dark)
        cover = (
            shape(f"M-30 {top}H30V{top + drop * 0.8}l-16 2-7-7-7 6-7-7-7 5-16-4", snow, 0.9) if snow else ""
        )
        art += marked(tier, box(1, top, 40, 60, light) + cover)
    return at(x, y, art, height / 100)


def tree(x: float, y: float, height: float, light: str, dark: str) -> str:
    lobes = ((0, -74, 26), (-22, -52, 22), (22, -54, 23), (0, -44, 24))
    crown = "".join(disc(a, b, r, dark) for a, b, r in lobes)
    lit = "".join(disc(a + 6, b - 7, r * 0.88, light) for a, b, r in lobes[:3])
    return at(x, y, box(-4, -30, 8, 60, dark) + marked(crown, lit), height / 100)


def cottage(x: float, y: float, wall: str, roof: str, window: str, scale: float = 1) -> str:
    """Its chimney's top is 11 to the right of (x, y) and 44 above."""
    art = (
        box(8, -44, 6, 16, mix(wall, roof, 0.5))
        + box(-22, -22, 44, 40, wall)
        + box(-22, -22, 15, 40, roof, 0.25)
    )
    art += shape("M-27-20-16-38H17L27-20", roof) + box(-2, -15, 7, 8, window) + box(10, -15, 7, 8, window)
    return at(x, y, art, scale)

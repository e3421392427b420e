"""The Siva Hunt's island."""

from maps.easel import Easel
from maps.forms import blob, slab


def hunt() -> Easel:
    """Gentle enough to run across, deep enough to last, with a sea at each end to knock Sivas into."""
    easel = Easel((1700, 900), "meadow")
    easel.soil(
        blob(
            *(60, 960, 90, 720, 150, 610, 300, 600, 430, 540, 560, 560, 680, 610, 850, 590, 1000, 610),
            *(1130, 540, 1270, 530, 1400, 600, 1550, 610, 1610, 720, 1640, 960),
        )
    )
    easel.soil(slab(720, 470, 980, 500, 14))
    easel.spawns((850, 560))
    return easel

"""The Siva Hunt's island."""

from sources.maps.easel import Easel
from sources.maps.forms import blob, slab


def hunt() -> Easel:
    """Gentle enough to run across, deep enough to last, with a sea at each end to knock Sivas into."""
    easel = Easel((1800, 800), "meadow")
    easel.soil(
        blob(
            *(-40, 880, 60, 730, 250, 620, 380, 600, 500, 545, 620, 560, 740, 610, 900, 595, 1060, 610),
            *(1180, 550, 1310, 540, 1430, 600, 1550, 620, 1740, 730, 1840, 880),
        )
    )
    # Bombs roll into their own craters. This keeps such a well shallow enough to jump out of.
    easel.rock(
        blob(260, 860, 330, 700, 520, 655, 720, 700, 900, 680, 1080, 700, 1280, 655, 1470, 700, 1540, 860)
    )
    easel.soil(slab(790, 478, 1010, 504, 12))
    easel.spawns((900, 560))
    return easel

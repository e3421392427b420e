"""Load an SVG file, pose its parts by id, and render it.

Every drawing has its anchor at the origin. `data-reach` on the root says how far from there it may extend.
"""

import copy
import io
import math
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from sources.art.frame import Frame

SOURCES = Path(__file__).resolve().parent / "svg"
FONT = SOURCES.parents[3] / "assets" / "fonts" / "Quicksand-Bold.ttf"
SPRITE_SCALE = 2  # pixels to one of the game's, so that zooming in stays sharp


class Drawing:
    def __init__(self, name: str) -> None:
        self.root = ElementTree.parse(SOURCES / f"{name}.svg").getroot()

    def part(self, part_id: str) -> ElementTree.Element:
        found = self.root.find(f".//*[@id='{part_id}']")
        if found is None:
            raise KeyError(f"the drawing has no part {part_id!r}")
        return found

    def shape(self, part_id: str, path: str) -> None:
        self.part(part_id).set("d", path)

    def place(self, part_id: str, at: complex = 0, turn: float = 0, scale: float = 1) -> None:
        """Move a part's origin to `at`, turned clockwise by `turn` degrees."""
        transform = f"translate({at.real:.2f} {at.imag:.2f}) rotate({turn:.2f}) scale({scale:.3f})"
        self.part(part_id).set("transform", transform)

    def show(self, part_id: str, visible: bool) -> None:
        self.part(part_id).set("display", "inline" if visible else "none")

    def choose(self, part_id: str, variant: str) -> None:
        """Of a part's children, show only the one with the id PART-VARIANT."""
        for child in self.part(part_id):
            child.set("display", "none")
        self.show(f"{part_id}-{variant}", True)

    def render(self, scale: float) -> Frame:
        """Render at `scale` pixels to a drawing unit."""
        half = math.ceil(float(self.root.attrib["data-reach"]) * scale)
        reach = half / scale
        root = copy.copy(self.root)
        root.attrib = root.attrib | {
            "viewBox": f"{-reach} {-reach} {2 * reach} {2 * reach}",
            "width": str(2 * half),
            "height": str(2 * half),
        }
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"), skip_system_fonts=True, font_files=[str(FONT)]
        )
        return Frame(Image.open(io.BytesIO(png)).convert("RGBA"), (half, half)).trimmed()

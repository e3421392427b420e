"""From a drawing that uses the parts in landmarks.svg to a picture."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from sources.themes.pen import at

INK = "#3a1f2b"
_PARTS = Path(__file__).with_name("landmarks.svg")


def part(name: str, x: float, y: float, scale: float = 1, turn: float = 0, fill: str = "none") -> str:
    """A large one keeps a fine outline."""
    pen = f'stroke="{INK}" stroke-width="{2 / max(scale, 1) ** 0.6:.2f}" fill="{fill}"'
    return at(x, y, f'<use href="#{name}" {pen}/>', scale, turn)


def render(art: str, box: tuple[int, int, int, int], density: float) -> Image.Image:
    """`box` is the left, the top, the width and the height of what to show."""
    size = f'width="{round(box[2] * density)}" height="{round(box[3] * density)}"'
    view = f'viewBox="{" ".join(map(str, box))}" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>{_PARTS.read_text("utf-8")}{art}</svg>'
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))).convert("RGB")

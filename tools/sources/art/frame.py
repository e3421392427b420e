"""Rendered pictures, and the animations made of them."""

from dataclasses import dataclass, field

from PIL import Image


@dataclass(frozen=True)
class Frame:
    """A picture, and the pixel in it that the game puts at the sprite's position."""

    image: Image.Image
    anchor: tuple[int, int]

    def trimmed(self) -> "Frame":
        """Crop to what is drawn, plus one clear pixel so that edges stay smooth when the sprite turns."""
        box = self.image.getbbox()
        if box is None:
            raise ValueError("the frame is empty")
        left, top, right, bottom = box
        if min(left, top, self.image.width - right, self.image.height - bottom) == 0:
            raise ValueError("the drawing runs off its canvas: raise its data-reach")
        x, y = self.anchor
        return Frame(self.image.crop((left - 1, top - 1, right + 1, bottom + 1)), (x - left + 1, y - top + 1))

    def standing(self) -> Image.Image:
        """The picture cropped so that the anchor is at its bottom centre."""
        x, y = self.anchor
        half = max(x, self.image.width - x)
        return self.image.crop((x - half, 0, x + half, y))


@dataclass(frozen=True)
class Animation:
    frames: list[Frame]
    fps: int = 1
    loop: bool = True
    heads: list[tuple[float, float, float]] = field(default_factory=list)  # where a hat goes in each frame
    traits: tuple[str, ...] = ()

"""The kinds of file that a clip can be."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.engine import GameError
from game.engine.language import tr

LEAST_SIZE, LARGEST_SIZE = (160, 90), (3840, 2160)
SHAREABLE_BYTES = 8_000_000


class ClipFormat(NamedTuple):
    suffix: str
    size: tuple[int, int]
    fps: int
    fastest: int  # frames a second
    longest: int | None = None  # seconds

    def fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        """The H.264 that browsers play has one colour for each four pixels, and so needs even sides."""
        return (size[0] + size[0] % 2, size[1] + size[1] % 2) if self is MP4 else size

    def check(self, seconds: float) -> None:
        """Refuses a clip that cannot be written."""
        if self is MP4 and not has_video():
            raise GameError(how_to_get_video())
        if self.longest and seconds > self.longest:
            raise GameError(
                tr(
                    "A {suffix} clip can be at most {seconds} s long. Shorten it, or make a video.",
                    suffix=self.suffix,
                    seconds=self.longest,
                )
            )


MP4 = ClipFormat(".mp4", (1280, 720), 30, 1000)
GIF = ClipFormat(".gif", (720, 404), 20, 50, 120)  # its delays are in hundredths, and at least two
WEBP = ClipFormat(".webp", (720, 404), 20, 120, 120)
PNG = ClipFormat(".png", (1280, 720), 1, 1)
FORMATS = {kind.suffix: kind for kind in (MP4, GIF, WEBP, PNG)}


def has_video() -> bool:
    return find_spec("av") is not None


def how_to_get_video() -> str:
    return tr(
        "Video is an optional extra. In the game's folder, run `{uv}` or `{pip}`.",
        uv="uv sync --extra video",
        pip='pip install ".[video]"',
    )


def format_of(path: Path) -> ClipFormat:
    if kind := FORMATS.get(path.suffix.lower()):
        return kind
    raise GameError(f"{path}: a clip's name must end in .mp4, .gif, .webp or .png.")

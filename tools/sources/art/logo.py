"""The title and the window icon, which reuse the characters."""

import base64
import io
from dataclasses import replace

from PIL import Image, ImageOps

from sources.art import siva, siva_rig, worm
from sources.art.drawing import SPRITE_SCALE, Drawing
from sources.art.frame import Animation


def data_url(image: Image.Image) -> str:
    png = io.BytesIO()
    image.save(png, "PNG")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def title() -> Animation:
    dog = siva_rig.posed(replace(siva.SIT, nod=-8), "shiba")
    soldier = worm.posed(replace(worm.KEEN, mouth="grin"))
    soldier.part("band").set("fill", "#e5484d")
    drawing = Drawing("logo")
    # Pictures, not nested drawings, because the two files use some of the same ids.
    drawing.part("siva").set("href", data_url(dog.render(2.2).image))
    drawing.part("worm").set("href", data_url(ImageOps.mirror(soldier.render(2.2).image)))
    return Animation([drawing.render(SPRITE_SCALE)])


def window_icon() -> Image.Image:
    drawing = siva_rig.posed(siva_rig.Pose(), "shiba")
    drawing.part("dog")[:] = [drawing.part("head")]
    return ImageOps.pad(drawing.render(2).image, (64, 64), Image.Resampling.LANCZOS)

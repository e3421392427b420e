"""A whole match as one picture, drawn with no display."""

from dataclasses import replace

from msgspec import structs
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from game.play.looks import chosen
from game.rules import Frame, Lineup, Thing
from game.storage import assets
from game.terrain import Map, Mask
from game.terrain.land.map import erase
from game.terrain.painting.preview import preview
from game.view.gl import sprites


def still_of(battlefield: Map, solid: Mask, frame: Frame, lineup: Lineup, width: int | None) -> Image.Image:
    """`solid` is the land as it is now."""
    before, colours = battlefield.solid(), battlefield.colours.copy()
    erase(colours, before != solid)
    soil = solid & (battlefield.soil | ~before)
    layout = structs.replace(battlefield.layout, water=frame.hud.water)
    picture = preview(replace(battlefield, soil=soil, colours=colours, layout=layout)).convert("RGB")
    pen = ImageDraw.Draw(picture)
    font = ImageFont.truetype(assets.shipped("fonts") / "Quicksand-Bold.ttf", 16)
    for thing in frame.things:
        colour = lineup.teams[thing.team].colour if thing.team >= 0 else "white"
        if name := sprites.first_known(*_names_of(thing, lineup), ""):
            _paste(picture, name, thing, "white")
        if f"{name}.band" in sprites.animations():
            _paste(picture, f"{name}.band", thing, colour)
        if thing.kind == "worm":
            words, fill = f"{thing.look} {thing.health}", "yellow" if thing.id == frame.hud.worm else "white"
            pen.text((thing.x, thing.y - 44), words, fill, font, "ms", stroke_width=3, stroke_fill=colour)
    if not width:
        return picture
    return picture.resize((width, max(picture.height * width // picture.width, 1)), reducing_gap=2)


def _names_of(thing: Thing, lineup: Lineup) -> tuple[str, ...]:
    if thing.kind == "grave":
        return (f"grave/{chosen(lineup.teams[thing.team], 'grave')}",)
    return {
        "worm": ("worm/idle",),
        "siva": (f"{thing.look}/idle", "shiba/idle"),
        "shot": (f"shot/{thing.look}", "shot/bazooka"),
    }.get(thing.kind, (f"object/{thing.look}",))


def _paste(picture: Image.Image, name: str, thing: Thing, colour: str) -> None:
    cell = sprites.animations()[name].frames[0]
    shrink = sprites.DENSITY * (2 if thing.kind == "grave" else 1)  # which is drawn close up
    sprite, left = sprites.picture(cell, shrink).convert("RGBA"), cell.anchor_x // shrink
    sprite = ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, colour))
    if thing.facing < 0:
        sprite, left = ImageOps.mirror(sprite), sprite.width - left
    picture.paste(sprite, (thing.x - left, thing.y - cell.anchor_y // shrink), sprite)

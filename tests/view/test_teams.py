"""Teams can be told apart, and their hats stay on."""

import math
from itertools import combinations

import numpy as np
import pytest
from msgspec import structs

from game.rules import pick_teams
from game.view.cast import Cast, emblem, hats
from game.view.gl import sprites
from game.view.palette import PLATE

STOCK = pick_teams(["human"] * 8, 8)
# On linear light, from Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "full colour": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]


def light_of(stored):
    stored = np.asarray(stored)
    return np.where(stored <= 0.04045, stored / 12.92, ((stored + 0.055) / 1.055) ** 2.4)


def as_seen(colour, eye):
    """In Oklab, where about 0.02 is just noticeable and black is 1 from white."""
    light = light_of(np.array(list(bytes.fromhex(colour[1:]))) / 255)
    return TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(EYES[eye] @ light, 0, 1))


@pytest.mark.parametrize("eye", EYES)
def test_every_two_stock_colours_are_far_apart(eye):
    for one, other in combinations(STOCK, 2):
        assert math.dist(as_seen(one.colour, eye), as_seen(other.colour, eye)) > 0.1, (one.name, other.name)


@pytest.mark.parametrize("colour", [*(team.colour for team in STOCK), "#000000", "#0000ff"])
def test_a_name_has_a_contrast_of_7_with_its_plate_even_over_snow(colour):
    lettering = Cast([structs.replace(STOCK[0], colour=colour)], {}).pale_colour(0)[:3]
    plate = np.array(PLATE[:3]) * PLATE[3] + 1 - PLATE[3]
    ink, paper = (light_of(each) @ (0.2126, 0.7152, 0.0722) + 0.05 for each in (lettering, plate))
    assert ink / paper >= 7


def test_each_stock_team_has_its_own_emblem_and_one_of_forty_hats():
    assert len({sprites.animations()[emblem(team)].frames[0] for team in range(8)}) == 8
    assert len({team.hat for team in STOCK} & set(hats())) == 8
    assert len(hats()) == 40


def test_every_frame_of_a_worm_says_where_its_head_is():
    poses = [name for name in sprites.animations() if name.startswith("worm/") and "." not in name]
    assert len(poses) > 20
    for name in poses:
        animation = sprites.animations()[name]
        for cell, (x, y, nod) in zip(animation.frames, animation.heads, strict=True):
            alpha = sprites.picture(cell, 1).getchannel("A")
            for turn in (-50, 0, 50):  # the crown of the head is 9.4 px from its middle
                way = math.sin(math.radians(nod + turn)), -math.cos(math.radians(nod + turn))
                inside, outside = (
                    (cell.anchor_x + (x + way[0] * reach) * 2, cell.anchor_y + (y + way[1] * reach) * 2)
                    for reach in (8, 11)
                )
                assert alpha.crop((*inside, inside[0] + 1, inside[1] + 1)).getbbox(), name
                assert not alpha.crop((*outside, outside[0] + 1, outside[1] + 1)).getbbox(), name


def test_a_hat_turns_and_spins_with_its_worm(window):
    from game.view.gl.capture import read_screen
    from game.view.palette import DANGER
    from game.view.world.portrait import draw_worm

    canvas = window.app.canvas
    target = canvas.ctx.framebuffer(color_attachments=[canvas.ctx.texture((100, 100))])

    def picture(**how):
        with target.activate():
            target.clear()
            canvas.begin(100, 100, (100, 100))
            draw_worm(canvas, "worm/flip", 0, 50, 66, DANGER, "wizard", **how)
            return np.asarray(read_screen(canvas), dtype=np.int16)

    upright = picture()
    assert upright.max() > 200
    assert np.abs(picture(facing=-1) - upright[:, ::-1]).max() < 16
    assert np.abs(picture(spin=90) - np.rot90(upright, -1)).max() < 16

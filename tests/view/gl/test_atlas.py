import random

import numpy as np
from PIL import Image


def test_every_picture_in_a_full_atlas_is_whole_and_has_a_clear_border(window):
    from game.view.gl.atlas import SIZE, Atlas

    atlas, dice, colours = Atlas(window.ctx), random.Random(1), {}
    sizes = [(3 * SIZE, 9), (1, 1), (6, SIZE), (0, 5)]
    sizes += [(dice.randint(1, 300), dice.randint(1, 200)) for _ in range(600)]
    for key, size in enumerate(sizes):
        colours[key] = (key % 256, key // 256, 7, 255)
        if not atlas.add(key, Image.new("RGBA", size, colours[key])):
            break
    assert len(atlas.regions) < len(sizes)
    assert sum(region.width * region.height for region in atlas.regions.values()) > 0.6 * SIZE**2

    texture = np.frombuffer(atlas.texture.read(), dtype=np.uint8).reshape(SIZE, SIZE, 4)
    assert (texture[:4, :4] == 255).all()
    for key, region in atlas.regions.items():
        left, top, right, bottom = (round(edge * SIZE) for edge in region[2:])
        assert (texture[top:bottom, left:right] == colours[key]).all()
        framed = texture[top - 1 : bottom + 1, left - 1 : right + 1, 3]
        assert np.count_nonzero(framed) == region.width * region.height

    atlas.empty()
    assert atlas.add("largest", Image.new("RGBA", (SIZE, SIZE)))

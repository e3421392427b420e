import numpy as np
import pytest
from PIL import Image

from game.play import Session
from game.play.missions.campaign import find_mission

from support import GROUND, flat

REACH = '{ type = "reach", say = "Go" }'


@pytest.fixture
def staged(tmp_path):
    """A mission on level ground, with the player's worm at x = 200."""

    def set_up(goal=REACH, objects=(("flag", 300),), teams="{}", more="", mode="real_time", mask=None):
        mask = flat() if mask is None else mask
        Image.fromarray(np.dstack([mask * np.uint8(255)] * 4)).save(tmp_path / "land.png")
        placed = ", ".join(f'{{ kind = "{kind}", x = {x}, y = {GROUND - 1} }}' for kind, x in objects)
        spawns = "{ x = 200, y = 390, team = 1 }, { x = 900, y = 390, team = 2 }"
        path = tmp_path / "trial.mission.toml"
        path.write_text(
            f'name = "Trial"\nmap = "land.png"\nmode = "{mode}"\nseed = 1\n'
            f"goals = [{goal}]\nteams = [{teams}]\n"
            f"layout = {{ objects = [{placed}], spawns = [{spawns}] }}\n{more}"
        )
        return Session(find_mission(str(path)).set_up())

    return set_up

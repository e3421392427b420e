"""What the screen shows for each turn order. A new one needs a row here, and no change elsewhere."""

from typing import NamedTuple

from game.rules import Hud


class HudStyle(NamedTuple):
    turns: bool  # the banners, the standings, who is next, and turns' numbers
    aids: bool  # for a slow aim: the last shot's path, and whom each Siva is after
    chatter: bool  # quips on firing and on being hunted
    crowd: bool  # there are many Sivas: each gets a marker off screen, and only the nearest a ring
    panel_pauses: bool  # the weapon panel stops the clock, and opens while a weapon is busy


_STYLES = {
    "turns": HudStyle(turns=True, aids=True, chatter=True, crowd=False, panel_pauses=False),
    "real_time": HudStyle(turns=False, aids=False, chatter=False, crowd=True, panel_pauses=True),
}


def style_of(hud: Hud) -> HudStyle:
    return _STYLES.get(hud.mode, _STYLES["turns"])

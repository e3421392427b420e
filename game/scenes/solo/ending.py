"""The campaign's ending: a picnic, with the player's own squad."""

from game.engine.language import tr
from game.play.missions.progress import Progress
from game.play.missions.story import story
from game.rules import Team
from game.scenes.solo.cards import STARS
from game.ui import skin
from game.ui.widgets import Ui
from game.view.gl import sprites
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, WHITE, faded, tint
from game.view.world.portrait import draw_worm
from game.view.world_map import ENDING_SIZE, ending_picture

_LINE_GAP = 1.6  # seconds
_WORM_SEATS = ((330, 296), (262, 306), (192, 302), (300, 252), (236, 256), (130, 290))
_SIVA_SEATS = (("akita", 650, 256), ("shiba", 592, 302), ("kuro", 690, 306), ("mame", 760, 284))


def draw_ending(ui: Ui, progress: Progress, hero: Team) -> bool:
    """Returns whether it stays."""
    canvas, ending = ui.canvas, story().ending
    panel = ui.panel(940, 570, tr(ending.name), skin.GREEN)
    picture = Rect(panel.x + 20, panel.y + 56, *ENDING_SIZE)
    skin.framed(canvas, "ending", ending_picture, picture)
    guests = max(len(progress.squad.members), 3)
    for index, (x, y) in reversed(list(enumerate(_WORM_SEATS[:guests]))):
        frame, hat = sprites.animations()["worm/cheer"].index(ui.clock + 0.23 * index), hero.hat_of(index)
        draw_worm(
            canvas, "worm/cheer", frame, picture.x + x, picture.y + y, tint(hero.colour), hat, scale=1.7
        )
    for breed, x, y in _SIVA_SEATS:
        canvas.sprite(f"{breed}/idle", picture.x + x, picture.y + y, age=ui.clock + x, scale=1.7, facing=-1)
    for index, line in enumerate(ending.lines):
        ink = faded(WHITE, 2 * (ui.clock - _LINE_GAP * index))
        canvas.text(tr(line), panel.centre[0], picture.bottom + 24 + 28 * index, 18, ink, room=picture.width)
    earned, total = sum(map(progress.stars_of, story().stops)), STARS * len(story().stops)
    canvas.sprite("ui/star", picture.x + 22, panel.bottom - 48, scale=0.7, tint=GOLD)
    words = tr("{earned} of {stars}", earned=earned, stars=total)
    canvas.text(words, picture.x + 46, panel.bottom - 48, 18, GOLD, align=0)
    return not ui.button("the_end", tr("The end"), Rect.around(panel.centre[0], panel.bottom - 48, 240, 48))

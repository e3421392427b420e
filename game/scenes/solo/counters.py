"""How the player stands against a mission's stars, while it is being played."""

from collections.abc import Iterator

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, translatable, trn
from game.recording.reader import clock_time
from game.rules.missions.progress import MissionProgress
from game.rules.tables.missions import Mission
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import width_of
from game.view.palette import GOLD, MUTED, PLATE, RAISED, WHITE

_WORDS = {
    "turns": translatable("turn {figure}/{limit}"),
    "shots": translatable("shots {figure}/{limit}"),
    "pushes": translatable("pushes {figure}/{limit}"),
    "wounds": translatable("damage {figure}/{limit}"),
    "losses": translatable("worms lost {figure}/{limit}"),
}


def counters(mission: Mission, progress: MissionProgress) -> Iterator[tuple[str, bool]]:
    """For each thing that stars are given for: it against its next limit, and whether that is in reach."""
    for name in dict.fromkeys(name for star in mission.stars for name in star.terms):
        limits = sorted(star.terms[name] for star in mission.stars if name in star.terms)
        figure: int = getattr(progress, name)
        limit = next((limit for limit in limits if figure <= limit), limits[-1])
        if name == "score":
            yield trn("{count:,} point", "{count:,} points", limit), True
        elif name == "seconds":
            yield f"{clock_time(figure * TICK_RATE)} / {clock_time(limit * TICK_RATE)}", figure <= limit
        else:
            yield tr(_WORDS[name], figure=figure, limit=limit), figure <= limit


def draw_counters(
    canvas: Canvas, mission: Mission, progress: MissionProgress, left: float, top: float
) -> list[Rect]:
    """Returns the plates that it drew."""
    plates = []
    for row, (words, is_in_reach) in enumerate(counters(mission, progress)):
        # Measured with zeros, so that a running clock does not shake its plate.
        width = width_of("".join("0" if letter.isdigit() else letter for letter in words), 15)
        plates.append(plate := Rect(left, top + 32 * row, width + 48, 28))
        canvas.box(plate, PLATE, 14)
        canvas.sprite("ui/star", left + 18, plate.centre[1], scale=0.4, tint=GOLD if is_in_reach else RAISED)
        canvas.text(words, left + 34, plate.centre[1], 15, WHITE if is_in_reach else MUTED, align=0)
    return plates

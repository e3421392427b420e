"""A line of a mission's story, in a bubble over whoever says it."""

from typing import NamedTuple

from game.engine.language import tr_name
from game.rules import Frame, Thing
from game.rules.events import EventKind
from game.view.camera import Camera, Framing
from game.view.cast import Cast
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph, shortened, width_of
from game.view.palette import GOLD, INK, PANEL, WHITE, faded
from game.view.spring import wobble
from game.view.world.figures import Figure

_SIZE, _ROW, _NAME_SIZE = 21, 28, 16
_WIDEST, _MOST_ROWS = 470, 6
_PADDING, _EDGE, _TAIL = 20, 16, 20
_HEAD = 42  # above the feet of a worm or a Siva
_HEADROOM = 110  # that the camera leaves for the bubble
_LETTERS_A_SECOND = 14


class Speech(NamedTuple):
    words: str
    name: str
    speaker: Thing | None  # None for a caption
    age: float = 0  # seconds

    @property
    def reading_time(self) -> float:
        return 1.6 + width_of(self.words, 2) / _LETTERS_A_SECOND  # a letter is about half an em wide

    @property
    def talker(self) -> int:
        """The id of whoever's mouth is moving."""
        return self.speaker.id if self.speaker and self.age < self.reading_time / 3 else 0


def speeches_in(frame: Frame, cast: Cast) -> list[Speech]:
    speeches = []
    for event in frame.events:
        if event.kind == EventKind.SAY and (line := cast.line(event.amount)):
            speaker = next((thing for thing in frame.things if thing.id == event.subject), None)
            speeches.append(Speech(line.words, _name_of(line.who, speaker, cast), speaker))
    return speeches


def _name_of(who: int | str | None, speaker: Thing | None, cast: Cast) -> str:
    if speaker and cast.boss_of(speaker):
        return cast.teams[speaker.team].worms[0]
    if speaker and speaker.kind == "worm":
        return speaker.look
    if speaker and who == speaker.look:  # any of its breed
        return ""
    return cast.name(who - 1) if isinstance(who, int) else who or ""


def _height(speaker: Thing, cast: Cast) -> float:
    boss = cast.boss_of(speaker)
    return boss.size[1] * 1.15 if boss else _HEAD


def framing_of(speech: Speech, cast: Cast) -> Framing | None:
    if not (speaker := speech.speaker):
        return None
    top = speaker.y - _height(speaker, cast)
    sights = [(speaker.x, top), (speaker.x, top - _HEADROOM), (speaker.x, speaker.y)]
    return Framing(sights, (), ("speech", speaker.id), is_a_worm=True)


def draw_speech(
    canvas: Canvas, camera: Camera, cast: Cast, speech: Speech, figures: dict[int, Figure]
) -> None:
    page, speaker = canvas.page, speech.speaker
    lines, size = paragraph(speech.words, _SIZE, min(_WIDEST, page.width - 100), _MOST_ROWS)
    name = shortened(speech.name and tr_name(speech.name), _NAME_SIZE, 240)
    width = max(*(width_of(line, size) for line in (*lines, "")), width_of(name, _NAME_SIZE) + 40)
    bubble = Rect.around(page.width / 2, page.height * 0.3, width + 2 * _PADDING, len(lines) * _ROW + 30)
    mouth = None
    if speaker and speaker.id in figures:
        x, y = camera.to_page(speaker.x, speaker.y - _height(speaker, cast))
        feet = camera.to_page(speaker.x, speaker.y + 6)[1]
        is_above = y - _TAIL - bubble.height > 2 * _EDGE
        mouth = x, y if is_above else feet
        top = y - _TAIL - bubble.height if is_above else feet + _TAIL
        bubble = bubble._replace(
            x=min(max(x - bubble.width / 2, _EDGE), page.width - _EDGE - bubble.width),
            y=min(max(top, 2 * _EDGE), page.height - camera.covered - bubble.height - 70),
        )
    bubble = bubble._replace(y=bubble.y + 10 * wobble(speech.age, 12, 18))
    paper, ink = (WHITE, INK) if mouth else (PANEL, WHITE)
    canvas.box(bubble._replace(y=bubble.y + 5), faded(INK, 0.3), 22)
    canvas.box(bubble, paper, 22)
    canvas.box(bubble, INK if mouth else GOLD, 22, line=2.5)
    if mouth and page.contains(*mouth):
        _draw_tail(canvas, bubble, *mouth)
    for row, line in enumerate(lines):
        canvas.text(line, bubble.centre[0], bubble.y + 17 + _ROW * (row + 0.5), size, ink)
    if name:
        tag = Rect(bubble.x + 18, bubble.y - 14, width_of(name, _NAME_SIZE) + 24, 27)
        canvas.box(tag, PANEL, 13)
        canvas.text(name, *tag.centre, _NAME_SIZE, cast.pale_colour(speaker.team) if speaker else GOLD)


def _draw_tail(canvas: Canvas, bubble: Rect, x: float, y: float) -> None:
    way, is_above = 1 if bubble.centre[0] > x else -1, y > bubble.centre[1]
    root = min(max(x + 14 * way, bubble.x + 34), bubble.right - 34)
    if is_above:
        canvas.sprite("ui/bubble_tail", root, bubble.bottom - 0.5, scale=1.7, facing=way)
    else:
        canvas.sprite("ui/bubble_tail", root, bubble.y + 0.5, scale=1.7, facing=-way, angle=180)

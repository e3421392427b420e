"""The tab for the terms of a mission's second and third stars."""

from game.engine.language import tr, translatable
from game.scenes.editor.mission.form import PITCH, Desk, figures
from game.scenes.solo import cards
from game.ui import value_widgets
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED

_TERMS = {
    "seconds": (translatable("Most seconds"), (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)),
    "turns": (translatable("Most turns"), (*range(1, 11), 12, 15, 20)),
    "shots": (translatable("Most shots"), (*range(11), 12, 15, 20, 30)),
    "pushes": (translatable("Most pushes"), (*range(1, 21), 25, 30, 40, 50)),
    "wounds": (translatable("Most damage taken"), (0, 10, 25, 50, 75, 100, 150, 200)),
    "losses": (translatable("Most worms lost"), tuple(range(8))),
}


class StarsTab:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def draw(self, area: Rect) -> None:
        width = (area.width - 16) / 2
        for index in range(cards.STARS - 1):
            self._star(index, area._replace(x=area.x + (width + 16) * index, width=width))

    def _star(self, index: int, column: Rect) -> None:
        ui, stars = self._desk.ui, self._desk.draft.mission.stars
        terms = stars[index].terms if index < len(stars) else {}
        cards.draw_stars(ui.canvas, index + 2, column.centre[0], column.y + 20, 0.8)
        words = cards.wording(stars[index]) if terms else tr("It comes with the win")
        ui.canvas.text(
            words, column.centre[0], column.y + 60, 16, GOLD if terms else MUTED, room=column.width
        )
        if index > len(stars):  # a file lists the third only after the second
            return
        for row, (term, (label, usual)) in enumerate(_TERMS.items()):
            rect = column._replace(y=column.y + 88 + PITCH * row, height=PITCH - 5)
            options, old = {None: tr("Any")} | figures(usual, terms.get(term)), terms.get(term)
            id, colour = f"star_{index + 2}_{term}", MUTED if old is None else GOLD
            if (new := value_widgets.chooser(ui, id, tr(label), options, old, rect, colour, room=170)) != old:
                self._set(index, term, new)

    def _set(self, index: int, term: str, figure: int | None) -> None:
        draft = self._desk.draft
        if index == len(draft.mission.stars):
            draft.add("stars", {term: figure})
        elif figure is None and len(draft.mission.stars[index].terms) == 1:
            draft.remove("stars", index)
        else:
            draft.change(("stars", index), **{term: figure})

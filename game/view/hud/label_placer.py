"""Finding room on the page, so that no label covers another."""

from collections.abc import Iterable

from game.view.gl.canvas import Rect


class LabelPlacer:
    """The rectangles that are taken in one frame. The first to ask is the best served."""

    def __init__(self, page: Rect) -> None:
        self._width, self._height = page.width, page.height
        self._taken: list[tuple[float, float, float, float]] = []  # left, top, right and bottom

    def reserve(self, x: float, y: float, width: float, height: float) -> None:
        """Take a rectangle, by its centre, whether or not it is free."""
        self._taken.append((x - width / 2, y - height / 2, x + width / 2, y + height / 2))

    def find(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        shifts: Iterable[tuple[float, float]] = ((0, 0),),
    ) -> Rect | None:
        """Take the first free rectangle whose centre is x, y plus a shift. It is kept on the page."""
        x, y = x - width / 2, y - height / 2
        last_left, last_top = self._width - width - 2, self._height - height - 2
        for across, down in shifts:
            left, top = x + across, y + down
            left = 2 if left < 2 else last_left if left > last_left else left
            top = 2 if top < 2 else last_top if top > last_top else top
            right, bottom = left + width, top + height
            for other_left, other_top, other_right, other_bottom in self._taken:
                if left < other_right and other_left < right and top < other_bottom and other_top < bottom:
                    break
            else:
                self._taken.append((left - 0.5, top - 0.5, right + 0.5, bottom + 0.5))
                return Rect(left, top, width, height)
        return None

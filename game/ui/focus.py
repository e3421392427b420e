"""Where an arrow key leads, among the controls on a page."""

from collections.abc import Sequence

from game.view.gl.canvas import Rect


def neighbour(places: Sequence[Rect], start: int, dx: int, dy: int) -> int:
    """The nearest control that way, best of all one in line. Past the last, it wraps round to the first."""
    here = places[start]

    def remoteness(index: int) -> tuple[int, float]:
        there = places[index]
        across, down = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        gap_across = abs(across) - (here.width + there.width) / 2
        gap_down = abs(down) - (here.height + there.height) / 2
        along, gap, aside = (across * dx, gap_across, gap_down) if dx else (down * dy, gap_down, gap_across)
        if gap < -2:  # it lies beside this one, and not before or behind
            return 2, index != start
        slant = 3 * max(aside + 8, 0) + 0.02 * abs(down if dx else across)
        return (0, gap + slant) if along > 0 else (1, slant - gap)

    return min(range(len(places)), key=remoteness)

"""The brush that smooths or roughens."""

import math

from game.engine.language import translatable
from game.scenes.editor.tools import Tool, ToolKit
from game.terrain.editing.edges import work_edge
from game.terrain.editing.shapes import Spot

_LEAST_RADIUS = 8


class EdgeBrush(Tool):
    hint = translatable("Drag along an edge of the land. Go over it again for more")

    def __init__(self, kit: ToolKit, *, roughens: bool) -> None:
        super().__init__(kit)
        self._roughens, self._last = roughens, (0, 0)

    @property
    def _radius(self) -> float:
        return max(self.kit.size / 2, _LEAST_RADIUS)

    def press(self, spot: Spot) -> None:
        self._last = spot
        work_edge(self.kit.document, spot, self._radius, roughen=self._roughens)

    def drag(self, spot: Spot) -> None:
        """Dabs are evenly spaced, so a slow stroke does no more than a quick one."""
        step = self._radius * 0.6
        while (gap := math.dist(self._last, spot)) >= step:
            x, y = (round(a + (b - a) * step / gap) for a, b in zip(self._last, spot, strict=True))
            self.press((x, y))

    def preview(self, spot: Spot) -> None:
        self._ring(spot, self._radius)

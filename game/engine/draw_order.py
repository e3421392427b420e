"""What is drawn over what."""

Place = tuple[int, int]  # a layer, and an order within it


class DrawOrder:
    """Sorts ids by layer and then by order, and only when those have changed.

    >>> DrawOrder().arrange({7: (2, 0), 8: (1, 5), 9: (1, 4)})
    [9, 8, 7]
    """

    def __init__(self) -> None:
        self._places: dict[int, Place] = {}
        self._sorted: list[int] = []

    def arrange(self, places: dict[int, Place]) -> list[int]:
        if places != self._places:
            self._places = dict(places)
            self._sorted = sorted(places, key=places.__getitem__)
        return self._sorted

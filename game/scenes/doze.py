"""A screen on which nothing happens is left as it is, to spare the battery."""

_DROWSY = 3.0  # seconds in which anything that is still gliding comes to rest
_BETWEEN_LOOKS = 0.5  # it is still drawn now and then, for what changes on disk or is uncovered


class Doze:
    def __init__(self) -> None:
        self._quiet = self._undrawn = 0.0

    def wake(self) -> None:
        self._quiet = 0.0

    def frame_length(self, seconds: float, *, is_quiet: bool) -> float | None:
        """The time that this frame should show passing, or None if it need not be drawn."""
        self._quiet = self._quiet + min(seconds, _BETWEEN_LOOKS) if is_quiet else 0.0
        self._undrawn += seconds
        if self._quiet < _DROWSY:
            self._undrawn = 0.0
            return seconds
        if self._undrawn < _BETWEEN_LOOKS:
            return None
        self._undrawn = 0.0
        return 0.0

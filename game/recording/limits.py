"""How much a recording may ask of whoever opens it: a little for free, and more for each byte that it has.

Bytes of real play never compress to nothing, so real matches stay far inside these.
"""

from collections.abc import Iterable

from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.recording.records import Stretch
from game.recording.tracks import count_things
from game.terrain import Edit

LARGEST_FILE = 512 << 20
LONGEST_MATCH = 24 * 3600 * TICK_RATE
LARGEST_THUMBNAIL = (1024, 1024)
_FREE_INFLATION, _INFLATION = 16 << 20, 100  # bytes; real recordings inflate about 6 times
_FREE_THINGS, _BYTES_A_THING = 1500, 20  # in one stretch
# Work is counted in pixels of crater to paint.
_FREE_WORK, _WORK_A_BYTE = 1_000_000_000, 4000
_EVENT, _EDIT, _ADDED_PIXEL = 5000, 8000, 10


class Allowance:
    """Each method raises ValueError once a limit is passed."""

    def __init__(self) -> None:
        self._size, self._inflation, self._work = 0, _FREE_INFLATION, _FREE_WORK

    def take_bytes(self, stored: int, inflated: int = 0) -> None:
        self._size += stored
        self._inflation += _INFLATION * stored - inflated
        if self._size > LARGEST_FILE - (1 << 20):
            raise ValueError(tr("it is over the limit of {most} MB", most=LARGEST_FILE >> 20))
        if self._inflation < 0:
            raise ValueError(tr("it claims far more than a file of its size can hold"))

    def take_stretch(self, stretch: Stretch, stored: int) -> None:
        if stretch.tick > LONGEST_MATCH:
            raise ValueError(tr("it is over the limit of 24 hours"))
        if count_things(stretch) > _FREE_THINGS + stored // _BYTES_A_THING:
            raise ValueError(tr("it shows far more things than a file of its size can hold"))
        self._work += _WORK_A_BYTE * stored - _EVENT * len(stretch.events)
        self.take_edits(edit for _, edit in stretch.edits)

    def take_edits(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            self._work -= _EDIT + edit.area * (_ADDED_PIXEL if edit.adds else 1)
        if self._work < 0:
            raise ValueError(tr("it changes far more land than a file of its size can hold"))

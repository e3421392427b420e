"""Telling the player of a puzzle of boxes that it is ruined. The search runs a little in each frame."""

from functools import cached_property

from game.play import Session
from game.play.missions.ruin import Board, Search, is_puzzle
from game.rules.actors.box import CELL
from game.rules.events import EventKind

_POSITIONS_A_FRAME = 25


class RuinWatch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.is_ruined = False  # which only undo can mend
        self._search: Search | None = None
        self._searched: object = None  # the squares from which the last search began

    @cached_property
    def _board(self) -> Board:
        return Board(self._session.setup)

    @property
    def is_puzzle(self) -> bool:
        return is_puzzle(self._session.match) and not self._session.is_over

    def tick(self) -> None:
        kinds = {event.kind for event in self._session.frame.events}
        if kinds & {EventKind.UNDO, EventKind.PUSH}:
            self._search = self._searched = None
            self.is_ruined &= EventKind.UNDO not in kinds

    def update(self) -> None:
        if self.is_ruined or not self.is_puzzle:
            return
        squares = [(thing.x // CELL, thing.y // CELL) for thing in self._session.frame.things]
        if not self._search and squares != self._searched:
            self._search = self._board.search(self._session.match)
            self._searched = squares if self._search else None
        try:
            for _ in range(_POSITIONS_A_FRAME):
                if self._search:
                    next(self._search)
        except StopIteration as verdict:
            self._search, self.is_ruined = None, verdict.value

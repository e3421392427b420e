"""Following a match as it is played, for the achievements and the teams' records."""

from collections.abc import Callable, Iterator

from game.play.history.achievements import Achievement, achievements, cabinet_store
from game.play.history.deeds import Deed, deed_of, last_deeds
from game.play.history.records import enemies_of, mark_of, records_store
from game.play.session import Session
from game.rules import EventKind


class Chronicle:
    def __init__(
        self,
        session: Session,
        notify: Callable[[str], object],
        *,
        is_online: bool = False,
        is_test: bool = False,
    ) -> None:
        """A test of a map, a take-over, and a match that nobody here plays in, earn nothing."""
        self._session, self._is_online = session, is_online
        self._is_closed = is_test or session.setup.lineup.taken_over
        self._records, self._store = records_store(notify), cabinet_store(notify)
        self._cabinet = self._saved = self._store.load()
        self._own: set[int] = set()  # online, a stand-in may have one of them as the match ends
        self._turn: list[Deed] = []
        self._weapon, self._turns_seen = "", len(session.history)
        self._note_the_players()
        is_fresh = not (self._is_closed or session.match.tick_count)
        if is_fresh and self._own and mark_of(session.setup) in self._records.load().counted:
            self._records.update(lambda old: old.afresh(session.setup))

    def follow(self) -> list[Achievement]:
        """Call after each tick. Returns what has just been earned."""
        session, before = self._session, self._cabinet
        if self._is_closed or not (session.match.events or session.is_over or self._has_turn_ended):
            return []
        self._note_the_players()
        for team, deed in self._deeds():
            self._turn.append(deed)
            self._cabinet = self._cabinet.after(self._turn, session.setup.lineup.teams[team].name)
        news = self._cabinet.earned.keys() - before.earned.keys()
        earned = [achievement for key, achievement in achievements().items() if key in news]
        if earned or self._is_closed:
            self.save()
        return earned

    def save(self) -> None:
        """What has only been tried waits for this, since writing a file would cost a frame."""
        if self._cabinet != self._saved:
            self._store.update(lambda old: old.joined(self._cabinet))
            self._saved = self._cabinet

    def _note_the_players(self) -> None:
        self._own |= {team for team, player in enumerate(self._session.players) if player.is_at_this_screen}

    @property
    def _has_turn_ended(self) -> bool:
        return len(self._session.history) > self._turns_seen

    def _deeds(self) -> Iterator[tuple[int, Deed]]:
        """Those of the players at this screen, each after its team."""
        session, match = self._session, self._session.match
        if self._has_turn_ended:
            turn, self._turns_seen = session.history[-1], len(session.history)
            if turn.team in self._own and match.uses_end_turns:
                yield turn.team, Deed("damage", turn.enemy_damage, weapon=turn.weapon)
            self._turn, self._weapon = [], "" if match.uses_end_turns else self._weapon
        for event in match.events if session.is_human_turn and not match.turns.is_nobodys_doing else ():
            if event.kind is EventKind.FIRE and event.subject != match.turns.worm:
                continue  # a sentry's, or a mission's own
            if event.kind is EventKind.FIRE:
                self._weapon = event.weapon
            yield match.turns.team, deed_of(event, self._weapon, match)
        if session.is_over:
            self._is_closed = True
            yield from self._count_the_match() if self._own else ()

    def _count_the_match(self) -> Iterator[tuple[int, Deed]]:
        session, teams = self._session, self._session.setup.lineup.teams
        local = self._own if self._is_online else set(range(len(teams)))
        records = self._records.update(lambda old: old.after(session, local))
        for team in sorted(self._own):
            record, enemies = records.of(teams[team].number), enemies_of(session.setup, team, local)
            meetings = max((record.rival(enemy).played for _, enemy in enemies), default=0)
            yield from ((team, deed) for deed in last_deeds(session, team, meetings))

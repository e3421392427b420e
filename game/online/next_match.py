"""What the host has chosen to play next, and how the guests are shown it."""

import io
from pathlib import Path

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr, translatable
from game.online.messages import Preview, Terms
from game.play import Options, Session, Setup
from game.play.setup import new_seed
from game.rules import Team
from game.storage.names import printable
from game.terrain.painting.preview import preview

_PREVIEW_SIZE = (480, 200)


class NextMatch:
    def __init__(self, options: Options, setup: Setup | None = None) -> None:
        setup = self._setup = setup or Setup.load(options)
        rules, picture = setup.scheme.match, io.BytesIO()
        if rules.turn_order != "turns":
            raise GameError(tr("Online play needs a scheme that has turns."))
        preview(setup.map, _PREVIEW_SIZE).convert("RGB").save(picture, "JPEG", quality=80)
        self.preview = Preview(picture.getvalue())
        land, scheme = (printable(name)[:60] for name in (setup.map.name, Path(options.scheme).stem))
        health, seconds = setup.scheme.worm.health, round(rules.turn_time)
        self.terms = Terms(land, scheme, options.worms, health, seconds, rules.best_of)
        self.last: Session | None = None  # that was played on these terms

    @classmethod
    def after(cls, resumed: Session) -> "NextMatch":
        worms = max(len(team.worms) for team in resumed.setup.lineup.teams)
        next_match = cls(Options(scheme=translatable("The same"), worms=worms), resumed.setup)
        next_match.last = resumed
        return next_match

    @property
    def is_in_series(self) -> bool:
        return self.last is not None and not self.last.is_series_over

    def session(self, teams: tuple[Team, ...], played: int) -> Session:
        """A series goes on only with the same teams. `played` counts the room's matches so far."""
        if self.last and self.is_in_series and self.last.setup.lineup.teams == teams:
            return self.last.next_match()
        seed = new_seed() if played else self._setup.lineup.seed
        lineup = structs.replace(self._setup.lineup, seed=seed, teams=teams, winners=(), rematches=played)
        return Session(structs.replace(self._setup, lineup=lineup))

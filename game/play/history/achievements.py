"""The achievements of config/achievements.toml, and how far the player has come with them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta, field, structs

from game.play.history.deeds import KINDS, Deed, Whom
from game.play.history.records import today
from game.rules.tables.units import Name, Word
from game.storage.files import CONFIG, Table, read_toml
from game.storage.formats import Format
from game.storage.store import Store

FORMAT = Format()
_MOST_TRIED = 200


class Achievement(Table, frozen=True):
    name: str
    about: str
    icon: str
    deed: str
    hat: str = ""  # that it brings
    # What the deed must be like. An empty one allows any.
    reasons: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    whom: Whom = ""
    least: int | None = None
    most: int | None = None
    after: str = ""  # another deed, earlier in the turn
    times: int = 1  # in one turn. What happens twice to one Siva counts once.
    different: Annotated[int, Meta(le=_MOST_TRIED)] = 0  # reasons or else weapons, in any number of matches

    def __post_init__(self) -> None:
        if unknown := {self.deed, self.after or self.deed} - KINDS:
            raise ValueError(f"there is no deed {unknown.pop()!r}")

    def counts(self, deed: Deed) -> bool:
        return (
            deed.kind == self.deed
            and deed.reason in (self.reasons or (deed.reason,))
            and deed.weapon in (self.weapons or (deed.weapon,))
            and self.whom in ("", deed.whom)
            and (self.least is None or deed.amount >= self.least)
            and (self.most is None or deed.amount <= self.most)
        )

    def is_met_by(self, turn: Sequence[Deed]) -> bool:
        kinds = [deed.kind for deed in turn]
        if self.after and self.after not in kinds:
            return False
        counted = filter(self.counts, turn[kinds.index(self.after) if self.after else 0 :])
        return len({deed.siva or -place for place, deed in enumerate(counted)}) >= self.times


@cache
def achievements() -> dict[str, Achievement]:
    return read_toml(CONFIG / "achievements.toml", dict[str, Achievement])


class Earned(Table, frozen=True):
    team: Name
    date: Word


class Cabinet(Table, frozen=True):
    """It only ever gains, so what is seen twice changes nothing."""

    earned: dict[Word, Earned] = field(default_factory=dict)
    tried: dict[Word, Annotated[tuple[Word, ...], Meta(max_length=_MOST_TRIED)]] = field(default_factory=dict)

    def after(self, turn: Sequence[Deed], team: str) -> "Cabinet":
        """The last deed of the turn is the new one. Returns itself if that changes nothing."""
        cabinet, deed = self, turn[-1]
        for key, achievement in achievements().items():
            if key in self.earned or not achievement.counts(deed):
                continue
            tried, word = self.tried.get(key, ()), deed.reason or deed.weapon
            if achievement.different and word and word not in tried:
                cabinet = cabinet.joined(Cabinet(tried={key: (tried := (*tried, word))}))
            if len(tried) >= achievement.different and achievement.is_met_by(turn):
                cabinet = cabinet.joined(Cabinet({key: Earned(team, today())}))
        return cabinet

    def joined(self, other: "Cabinet") -> "Cabinet":
        earned = other.earned | self.earned
        tried = {
            key: tuple(sorted({*self.tried.get(key, ()), *other.tried.get(key, ())}))[:_MOST_TRIED]
            for key in self.tried | other.tried
            if key not in earned
        }
        return structs.replace(self, earned=earned, tried=tried)

    @property
    def locked_hats(self) -> dict[str, Achievement]:
        return {one.hat: one for key, one in achievements().items() if one.hat and key not in self.earned}


def cabinet_store(notify: Callable[[str], object]) -> Store[Cabinet]:
    return Store("achievements", Cabinet(), FORMAT, notify)

"""The weapons on offer, by kind, and which comes next."""

from game.play.session import Session

ROW_LENGTH, _LONGEST_ROW = 5, 10


def has_choice(session: Session) -> bool:
    return any(not offer.hindrance for offer in session.weapons_on_offer().values())


def _by_kind(session: Session) -> list[list[str]]:
    """A kind keeps its number, and so its hotkey, while none of it is on offer."""
    kinds: dict[str, list[str]] = {weapon.kind: [] for weapon in session.setup.scheme.arsenal.values()}
    for key, offer in session.weapons_on_offer().items():
        kinds.setdefault(offer.weapon.kind, []).append(key)
    return list(kinds.values())


def rows_of(session: Session) -> list[tuple[int, list[str]]]:
    """A row for each kind of weapon, with its number. Rows grow longer before a kind takes a second."""
    kinds = _by_kind(session)
    length = max(min(max(map(len, kinds)), _LONGEST_ROW), ROW_LENGTH, -(-sum(map(len, kinds)) // 10))
    return [
        (number, keys[start : start + length])
        for number, keys in enumerate(kinds)
        for start in range(0, len(keys), length)
    ]


def _usable(keys: list[str], held: str, session: Session) -> list[str]:
    """Surrender is only in the panel, where it is not stumbled on."""
    offers = session.weapons_on_offer()
    return [
        key for key in keys if key == held or not (offers[key].weapon.is_giving_up or offers[key].hindrance)
    ]


def _beside(held: str, step: int, stock: list[str]) -> str | None:
    return stock[(stock.index(held) + step) % len(stock)] if held in stock else next(iter(stock), None)


def weapon_beside(held: str, step: int, session: Session) -> str:
    """The next or the last that can be used."""
    return _beside(held, step, _usable(list(session.weapons_on_offer()), held, session)) or held


def next_of_kind(held: str, kind: int, session: Session) -> str | None:
    """The first that can be used or, if one of that kind is in hand, the next.

    What is unlocked late comes last, so that a key gives the same weapon from one round to the next.
    """
    keys = [key for keys in _by_kind(session)[kind : kind + 1] for key in keys]
    keys.sort(key=lambda key: session.setup.scheme.weapons[key].delay)
    return _beside(held, 1, _usable(keys, held, session))

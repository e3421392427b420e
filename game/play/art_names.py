"""The art and sounds that a match names. One that the game does not have still plays, with a stand-in."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

import msgspec

from game.engine.language import tr, translatable
from game.play.looks import Kind, looks_of
from game.rules import Scheme, Team
from game.storage import assets

_SUBJECTS: dict[Kind, str] = {
    "grave": translatable("The grave of {name}"),
    "flag": translatable("The flag of {name}"),
    "dance": translatable("The dance of {name}"),
    "voice": translatable("The voice of {name}"),
}


@cache
def _own_sprites() -> list[str]:
    index = (assets.shipped("sprites") / "animations.json").read_bytes()
    return [name for name in msgspec.json.decode(index, type=dict[str, msgspec.Raw]) if "." not in name]


def _known(kind: str, *folders: str) -> set[str]:
    own = (name.partition("/") for name in _own_sprites())
    return {name for folder, _, name in own if folder in folders} | set(assets.of_packs(kind, carried=True))


def doubts_about(scheme: Scheme, teams: Sequence[Team] = ()) -> Iterator[str]:
    looks, sounds = _known("sprites", "icon", "shot"), _known("sounds") | set(assets.own("sounds"))
    coats = _known("sprites") | {
        name.removesuffix("/growl") for name in _own_sprites() if name.endswith("/growl")
    }
    for key, weapon in scheme.weapons.items():
        yield from _doubt(f"`weapons.{key}.look`", weapon.look, looks)
        yield from _doubt(f"`weapons.{key}.sound`", weapon.sound, sounds)
    for key, breed in scheme.sivas.breeds.items():
        yield from _doubt(f"`sivas.breeds.{key}.look`", breed.look, coats)
        yield from _doubt(f"`sivas.breeds.{key}.sound`", breed.sound, sounds)
    figures = coats | {name.removesuffix("/beaten") for name in _own_sprites() if name.endswith("/beaten")}
    for number, role in enumerate(scheme.mission.roles if scheme.mission else (), start=1):
        yield from _doubt(f"`teams[{number}].boss.look`", role.boss.look if role.boss else None, figures)
    hats = _known("hats", "hat")
    for team in teams:
        for hat in dict.fromkeys(map(team.hat_of, range(len(team.worms)))):
            yield from _doubt(tr("The hat of {name}", name=team.name), hat, hats)
        for kind, subject in _SUBJECTS.items():
            yield from _doubt(tr(subject, name=team.name), getattr(team, kind), looks_of(kind))


def _doubt(subject: str, name: str | None, known: Collection[str]) -> Iterator[str]:
    if name and name not in known:
        nearest = ", ".join(get_close_matches(name, known, cutoff=0))
        yield tr(
            "{subject} is {name!r}, which the game does not have. The nearest are {nearest}.",
            subject=subject,
            name=name,
            nearest=nearest,
        )

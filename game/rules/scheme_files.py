"""Finding a scheme's file, and laying what it changes over the scheme that it is like."""

import os
from pathlib import Path
from typing import Any

from msgspec import field, structs, to_builtins

from game.engine import GameError
from game.engine.language import tr
from game.rules.effects import AnyEffect
from game.rules.modes.twists import check_twists
from game.rules.scheme import DEFAULT_SCHEME, Rules, Scheme
from game.rules.scheme_upgrades import FIRST_SCHEMES, FIRST_WEAPONS, FORMAT
from game.rules.tables.units import AssetName, Name
from game.rules.tables.weapons import Weapon
from game.rules.tables.world import Breed, SivaRules
from game.storage import assets
from game.storage.files import CONFIG, Table, merged, read_toml, user_folder
from game.storage.names import as_spelt, printable
from game.storage.validation import validate

WholeScheme = Scheme[AnyEffect]  # what a file is read as
Tables = dict[str, Any]
_LONGEST_LIKENESS = 10  # schemes, each like the next


class _Shorthand(Table, frozen=True):
    """The keys of a file that say what it starts from."""

    like: AssetName | None = None
    only: tuple[Name, ...] | None = None
    every_weapon: Tables = field(default_factory=dict)


def _base(folder: Path) -> Tables:
    parts: Tables = to_builtins(read_toml(folder / "rules.toml", Rules[AnyEffect]))
    parts["weapons"] = to_builtins(read_toml(folder / "weapons.toml", dict[Name, Weapon[AnyEffect]]))
    parts["sivas"] = to_builtins(read_toml(folder / "sivas.toml", SivaRules))
    return parts


def shipped_schemes() -> dict[str, Path]:
    """Classic first."""
    paths = sorted(
        assets.shipped("schemes").glob("*.toml"), key=lambda path: (path.stem != DEFAULT_SCHEME, path)
    )
    return {path.stem: path for path in paths}


def named_schemes() -> dict[str, Path]:
    """The game's, the player's and the packs'. The player's keep any name that the game took later."""
    own = {printable(path.stem): path for path in sorted(user_folder("schemes").glob("*.toml"))}
    own = {f"my {name}" if name.lower() in FIRST_SCHEMES else name: path for name, path in own.items()}
    taken = {name.lower() for name in own}
    of_packs = {printable(name): Path(str(file)) for name, file in assets.of_packs("schemes").items()}
    shipped = {f"stock {name}" if name in taken else name: path for name, path in shipped_schemes().items()}
    return shipped | own | of_packs


def load_scheme(name: str = DEFAULT_SCHEME, folder: Path = CONFIG) -> Scheme:
    """A scheme by its name or its path. Its file lists only what it changes in the files of `folder`."""
    named = named_schemes()
    path = named.get(as_spelt(printable(name), named), Path(name))
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        raise GameError(
            tr(
                "There is no scheme {name!r}. Give the path of one, or a name: {named_schemes}.",
                name=name,
                named_schemes=", ".join(named_schemes()),
            )
        )
    return _from_file(path, folder, ())


def _from_file(path: Path, folder: Path, heirs: tuple[Path, ...]) -> Scheme:
    changes = read_toml(path, Tables, FORMAT)
    if (like := _shorthand(changes, path).like) is None:
        return _laid_over(_base(folder), changes, path)
    # Only by name, since the file may be a stranger's. Its own name means the game's scheme of that name.
    models = shipped_schemes() | {
        name: p for name, p in named_schemes().items() if p.resolve() != path.resolve()
    }
    model = models.get(as_spelt(like, models)) or shipped_schemes().get(like.lower().removeprefix("stock "))
    if not model or model in (*heirs, path) or len(heirs) == _LONGEST_LIKENESS:
        others = ", ".join(name for name, other in models.items() if other not in (*heirs, path))
        raise GameError(
            tr(
                "{source}: `like` is {like!r}, and must be one of {others}.",
                source=path,
                like=like,
                others=others,
            )
        )
    del changes["like"]
    return _laid_over(to_builtins(_from_file(model, folder, (*heirs, path))), changes, path)


def _shorthand(changes: Tables, source: object) -> _Shorthand:
    return validate(
        {key: changes[key] for key in _Shorthand.__struct_fields__ if key in changes}, _Shorthand, source
    )


def _laid_over(base: Tables, changes: Tables, source: object) -> Scheme:
    keys = [*(key for key in Scheme.__struct_fields__ if key != "mission"), "only", "every_weapon"]
    for key in changes.keys() - set(keys):
        raise GameError(
            tr(
                "{source}: there is no key `{key}`. The keys there are {keys}.",
                source=source,
                key=key,
                keys=", ".join(keys),
            )
        )
    shorthand = _shorthand(changes, source)
    changes = {key: value for key, value in changes.items() if key not in _Shorthand.__struct_fields__}
    base = base | {"weapons": _inherited(base["weapons"], shorthand, source)}
    if isinstance(weapons := changes.get("weapons"), dict):
        base = base | {"weapons": _changed_weapons(base["weapons"], changes.pop("weapons"), source)}
    if isinstance(sivas := changes.get("sivas"), dict) and isinstance(breeds := sivas.get("breeds"), dict):
        breeds = _respelt(breeds, base["sivas"]["breeds"], Breed)
        changes = changes | {"sivas": sivas | {"breeds": breeds}}
    scheme = merged(base, changes)
    if isinstance(scheme["sivas"], dict) and isinstance(breeds := scheme["sivas"]["breeds"], dict):
        scheme["sivas"] = scheme["sivas"] | {"breeds": _with_likenesses(breeds, {}, "sivas.breeds", source)}
    if isinstance(weapons, dict):
        scheme["weapons"] = _with_likenesses(scheme["weapons"], base["weapons"], "weapons", source)
    check_twists(whole := validate(scheme, WholeScheme, source), source)
    return whole


def _inherited(weapons: Tables, shorthand: _Shorthand, source: object) -> Tables:
    """The ways to pass and to give up, and the pieces of weapons, are always left as they are."""
    only = {as_spelt(key, weapons) for key in shorthand.only or ()}
    if unknown := sorted(only - {*weapons, *FIRST_WEAPONS}):
        raise GameError(
            tr(
                "{source}: `only` has {key!r}. Use {known}.",
                source=source,
                key=unknown[0],
                known=", ".join(weapons),
            )
        )
    kept = {}
    for key, table in weapons.items():
        if key in ("skip", "surrender") or table["aim"] == "fragment":
            kept[key] = table
        elif shorthand.only is None or key in only:
            kept[key] = merged(table, shorthand.every_weapon)
    return kept


def _changed_weapons(inherited: Tables, tables: Tables, source: object) -> Tables:
    weapons = dict(inherited)
    for key, table in _respelt(tables, inherited, Weapon).items():
        if key not in inherited and isinstance(table, dict) and {"name", "like"}.isdisjoint(table):
            raise GameError(
                tr(
                    "{source}: `weapons.{key}` is not one of {known}. A new weapon needs a `name`.",
                    source=source,
                    key=key,
                    known=", ".join(inherited),
                )
            )
        # A whole weapon of the player's stays theirs when the game adds one of that name.
        is_own = key not in FIRST_WEAPONS and _is_whole(table, Weapon)
        is_like_another = isinstance(table, dict) and table.get("like", key) != key
        weapons = weapons | {key: table} if is_own or is_like_another else merged(weapons, {key: table})
    return weapons


def _is_whole(table: object, model: type[Table]) -> bool:
    return isinstance(table, dict) and all(f.name in table for f in structs.fields(model) if f.required)


def _respelt(tables: Tables, known: Tables, model: type[Table]) -> Tables:
    """`[weapons.Bazooka]` changes the bazooka, unless it is whole, and so a new thing of that name."""
    respelt: Tables = {}
    for key, table in tables.items():
        is_new = _is_whole(table, model) or (isinstance(table, dict) and "like" in table)
        name = key if is_new else as_spelt(key, known)
        respelt[key if name in tables else name] = table
    return respelt


def _with_likenesses(tables: Tables, later: Tables, where: str, source: object) -> Tables:
    """A breed or a weapon may be `like` an earlier one, or a plain one of `later`."""
    whole: Tables = {}
    plain = {key: table for key, table in later.items() if isinstance(table, dict) and "like" not in table}
    for key, table in tables.items():
        if isinstance(table, dict) and "like" in table:
            models = plain | whole
            if not isinstance(model := models.get(like := as_spelt(str(table["like"]), models)), dict):
                raise GameError(
                    tr(
                        "{source}: `{where}.{key}.like` must be one of {whole}.",
                        source=source,
                        where=where,
                        key=key,
                        whole=", ".join(models),
                    )
                )
            art = {"look": model.get("look") or like} if where == "weapons" else {}
            table = merged(model | art, {name: value for name, value in table.items() if name != "like"})
        whole[key] = table
    return whole


def amended(scheme: Scheme, changes: Tables, source: object) -> Scheme:
    """`changes` is laid out as a scheme's file is, and cannot be `like` another."""
    return _laid_over(to_builtins(scheme), changes, source) if changes else scheme


def revive_scheme(stored: Tables, source: object) -> Scheme:
    """A scheme from a recording. Numbers that have been invented since take today's values."""
    today = _base(CONFIG)
    # Weapons that came later are not added: the match was not played with them.
    return validate(merged(today | {"weapons": {}}, stored), WholeScheme, source)

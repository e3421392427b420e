"""A scheme: every number that a match is played by."""

import os
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, structs, to_builtins

from game.engine import GameError
from game.engine.language import tr
from game.rules.tables.missions import Mission
from game.rules.tables.units import Build, Line, Name
from game.rules.tables.weapons import Effect, Fire, Fragments, LayMine, Weapon
from game.rules.tables.world import (
    BarrelRules,
    Breed,
    CrateRules,
    FireRules,
    MatchRules,
    MineRules,
    Physics,
    SivaRules,
    WormRules,
)
from game.storage.files import CONFIG, Table, merged, read_toml, user_folder
from game.storage.formats import Format
from game.storage.names import as_spelt, printable
from game.storage.validation import validate

FORMAT = Format()  # a recording holds a whole scheme too, so a step here needs one in its upgrades
DEFAULT_SCHEME = "classic"
MOST_PIECES = 200  # that one use of a weapon may become, counting fragments of fragments and flames
_DEEPEST = 5


class _RulesFile(Table, frozen=True):
    match: MatchRules
    physics: Physics
    worm: WormRules
    grave: Build
    mine: MineRules
    barrel: BarrelRules
    crate: CrateRules
    fire: FireRules


Arsenal = Annotated[dict[Name, Weapon], Meta(min_length=1, max_length=100)]


class Scheme(_RulesFile, frozen=True):
    weapons: Arsenal
    sivas: SivaRules
    about: Line = ""
    mission: Mission | None = None  # being here, it is recorded with the rest

    def __post_init__(self) -> None:
        by_goals, order = self.match.victory == "goals", self.match.turn_order
        if by_goals != bool(self.mission) or order != (self.mission.mode if self.mission else "turns"):
            raise ValueError(
                '`match.victory = "goals"` and `match.turn_order = "real_time"` come with a mission'
            )
        # These appear where a worm stands, which is the only room that is sure to be free.
        builds = {
            f"weapons.{key}.travel.build": w.travel.build for key, w in self.weapons.items() if w.travel
        }
        for key, build in (builds | {"grave": self.grave}).items():
            if not build.fits_in(self.worm.build):
                raise ValueError(f"`{key}` must be no larger than `worm.build`")
        if not any(weapon.ammo == "unlimited" and not weapon.delay for weapon in self.arsenal.values()):
            raise ValueError("At least one weapon must have unlimited `ammo` and no `delay`")
        packs: tuple[tuple[str, ...], ...] = ()
        if self.mission and (waves := self.mission.waves):
            packs = tuple(tuple(as_spelt(kind, self.sivas.breeds) for kind in pack) for pack in waves.packs)
            structs.force_setattr(waves, "packs", packs)
        if unknown := sorted({kind for pack in packs for kind in pack} - set(self.sivas.breeds)):
            raise ValueError(
                f"`waves.packs` has {unknown[0]!r}, but the breeds are {', '.join(self.sivas.breeds)}"
            )
        sources = {
            "mine.effects": self.mine.effects,
            "barrel.effects": self.barrel.effects,
            "worm.last_blast": self.worm.last_blast,
        }
        for key, effects in sources.items():
            self._count_pieces(effects, (key,))
        for key, weapon in self.weapons.items():
            pieces = 1 + self._count_pieces(weapon.effects, (f"weapons.{key}",))
            if (
                pieces
                * (weapon.drop.count if weapon.drop else 1)
                * (weapon.burst.count if weapon.burst else 1)
                > MOST_PIECES
            ):
                raise ValueError(f"`weapons.{key}` becomes more than {MOST_PIECES} pieces")

    def _count_pieces(self, effects: tuple[Effect, ...], chain: tuple[str, ...]) -> int:
        if chain[-1] in chain[:-1]:
            raise ValueError(f"`{chain[-1]}` spawns itself ({' → '.join(chain)}), and would never end")
        if len(chain) > _DEEPEST:
            raise ValueError(f"`{chain[0]}` has fragments more than {_DEEPEST - 1} deep")
        pieces = 0
        for effect in effects:
            if isinstance(effect, Fire):
                pieces += effect.flames
            elif isinstance(effect, LayMine):
                pieces += 1 + self._count_pieces(self.mine.effects, (*chain, "mine.effects"))
            elif isinstance(effect, Fragments):
                structs.force_setattr(effect, "weapon", as_spelt(effect.weapon, self.weapons))
                piece = self.weapons.get(effect.weapon)
                if not piece or not piece.travel:
                    flying = ", ".join(key for key, weapon in self.weapons.items() if weapon.travel)
                    raise ValueError(
                        f"`{chain[-1]}` has fragments of {effect.weapon!r}, which must be one of {flying}"
                    )
                inner = self._count_pieces(piece.effects, (*chain, f"weapons.{effect.weapon}"))
                pieces += max(effect.count, 1) * (1 + inner)
            if pieces > MOST_PIECES:
                raise ValueError(f"`{chain[0]}` becomes more than {MOST_PIECES} pieces")
        return pieces

    @property
    def arsenal(self) -> dict[str, Weapon]:
        """The weapons that a worm can hold, in the panel's order."""
        return {key: weapon for key, weapon in self.weapons.items() if weapon.aim != "fragment"}

    def retreat_time(self, key: str) -> float:
        """The seconds to run after using this weapon."""
        own = self.weapons[key].retreat
        return self.match.retreat_time if own is None else own

    @property
    def weapon_names(self) -> dict[str, str]:
        return {key: weapon.name for key, weapon in self.weapons.items()}


def _base(folder: Path) -> dict[str, Any]:
    parts: dict[str, Any] = to_builtins(read_toml(folder / "rules.toml", _RulesFile))
    parts["weapons"] = to_builtins(read_toml(folder / "weapons.toml", Arsenal))
    parts["sivas"] = to_builtins(read_toml(folder / "sivas.toml", SivaRules))
    return parts


def named_schemes() -> dict[str, Path]:
    """The shipped schemes, Classic first, and then the player's own."""
    shipped = sorted(
        (CONFIG / "schemes").glob("*.toml"), key=lambda path: (path.stem != DEFAULT_SCHEME, path)
    )
    named = {path.stem: path for path in shipped}
    for path in sorted(user_folder("schemes").glob("*.toml")):
        name = printable(path.stem)
        named[f"my {name}" if name.lower() in named else name] = path
    return named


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
    return _laid_over(_base(folder), read_toml(path, dict[str, Any], FORMAT), path)


def _laid_over(base: dict[str, Any], changes: dict[str, Any], source: object) -> Scheme:
    keys = [key for key in Scheme.__struct_fields__ if key != "mission"]
    for key in changes.keys() - set(keys):
        raise GameError(
            tr(
                "{source}: there is no key `{key}`. The keys there are {keys}.",
                source=source,
                key=key,
                keys=", ".join(keys),
            )
        )
    if isinstance(weapons := changes.get("weapons"), dict):
        changes = changes | {"weapons": (weapons := _respelt(weapons, base["weapons"], Weapon))}
        for key, table in weapons.items():
            if key not in base["weapons"] and isinstance(table, dict) and "name" not in table:
                known = ", ".join(base["weapons"])
                raise GameError(
                    tr(
                        "{source}: `weapons.{key}` is not one of {known}. A new weapon needs a `name`.",
                        source=source,
                        key=key,
                        known=known,
                    )
                )
    if isinstance(sivas := changes.get("sivas"), dict) and isinstance(breeds := sivas.get("breeds"), dict):
        breeds = _respelt(breeds, base["sivas"]["breeds"], Breed)
        changes = changes | {"sivas": sivas | {"breeds": breeds}}
    scheme = merged(base, changes)
    if isinstance(scheme["sivas"], dict) and isinstance(breeds := scheme["sivas"]["breeds"], dict):
        scheme["sivas"] = scheme["sivas"] | {"breeds": _with_likenesses(breeds, source)}
    return validate(scheme, Scheme, source)


def _respelt(tables: dict[str, Any], known: dict[str, Any], model: type[Table]) -> dict[str, Any]:
    """`[weapons.Bazooka]` changes the bazooka, unless it is whole, and so a new thing of that name."""
    required = {field.name for field in structs.fields(model) if field.required}
    respelt: dict[str, Any] = {}
    for key, table in tables.items():
        is_new = isinstance(table, dict) and ("like" in table or required <= set(table))
        name = key if is_new else as_spelt(key, known)
        respelt[key if name in tables else name] = table
    return respelt


def _with_likenesses(breeds: dict[str, Any], source: object) -> dict[str, Any]:
    """A new breed may be `like` an earlier one, and list only how it differs."""
    whole: dict[str, Any] = {}
    for key, table in breeds.items():
        if isinstance(table, dict) and "like" in table:
            if not isinstance(model := whole.get(as_spelt(str(table["like"]), whole)), dict):
                raise GameError(
                    tr(
                        "{source}: `sivas.breeds.{key}.like` must be one of {whole}.",
                        source=source,
                        key=key,
                        whole=", ".join(whole),
                    )
                )
            table = merged(model, {name: value for name, value in table.items() if name != "like"})
        whole[key] = table
    return whole


def amended(scheme: Scheme, changes: dict[str, Any], source: object) -> Scheme:
    """`changes` is laid out as a scheme's file is."""
    return _laid_over(to_builtins(scheme), changes, source) if changes else scheme


def revive_scheme(stored: dict[str, Any], source: object) -> Scheme:
    """A scheme from a recording. Numbers that have been invented since take today's values."""
    today = _base(CONFIG)
    # Weapons that came later are not added: the match was not played with them.
    return validate(merged(today | {"weapons": {}}, stored), Scheme, source)

"""A scheme: every number that a match is played by."""

from collections.abc import Sequence
from typing import Annotated, Generic

from msgspec import Meta, structs

from game.engine.language import tr
from game.rules.tables.effect import Effect, EffectT
from game.rules.tables.missions import Mission
from game.rules.tables.units import Build, Line, Name
from game.rules.tables.weapons import Load, Weapon
from game.rules.tables.world import (
    BarrelRules,
    CrateRules,
    FireRules,
    MatchRules,
    MineRules,
    Physics,
    SivaRules,
    WormRules,
)
from game.storage.files import Table
from game.storage.names import as_spelt

DEFAULT_SCHEME = "classic"
MOST_PIECES = 200  # that one use of a weapon may become, counting fragments of fragments and flames
_DEEPEST = 5


class Rules(Table, Generic[EffectT], frozen=True):
    """What config/rules.toml holds."""

    match: MatchRules
    physics: Physics
    worm: WormRules[EffectT]
    grave: Build
    mine: MineRules[EffectT]
    barrel: BarrelRules[EffectT]
    crate: CrateRules
    fire: FireRules


class Scheme(Rules[EffectT], Generic[EffectT], frozen=True):
    weapons: Annotated[dict[Name, Weapon[EffectT]], Meta(min_length=1, max_length=250)]
    sivas: SivaRules
    about: Line = ""
    mission: Mission | None = None  # being here, it is recorded with the rest

    def __post_init__(self) -> None:
        by_goals, order = self.match.victory == "goals", self.match.turn_order
        if by_goals != bool(self.mission) or order != (self.mission.mode if self.mission else "turns"):
            raise ValueError(
                tr('`match.victory = "goals"` and `match.turn_order = "real_time"` come with a mission')
            )
        # These appear where a worm stands, which is the only room that is sure to be free.
        builds = {
            f"weapons.{key}.travel.build": w.travel.build for key, w in self.weapons.items() if w.travel
        }
        for key, build in (builds | {"grave": self.grave}).items():
            if not build.fits_in(self.worm.build):
                raise ValueError(tr("`{key}` must be no larger than `worm.build`", key=key))
        if not any(weapon.ammo == "unlimited" and not weapon.delay for weapon in self.arsenal.values()):
            raise ValueError(tr("At least one weapon must have unlimited `ammo` and no `delay`"))
        packs: tuple[tuple[str, ...], ...] = ()
        if self.mission and (waves := self.mission.waves):
            packs = tuple(tuple(as_spelt(kind, self.sivas.breeds) for kind in pack) for pack in waves.packs)
            structs.force_setattr(waves, "packs", packs)
        if unknown := sorted({kind for pack in packs for kind in pack} - set(self.sivas.breeds)):
            raise ValueError(
                tr(
                    "`waves.packs` has {name!r}, but the breeds are {choices}",
                    name=unknown[0],
                    choices=", ".join(self.sivas.breeds),
                )
            )
        if self.mission and not self.mission.fits(self.weapons, self.sivas.breeds):
            raise ValueError(tr("The mission names a weapon, a breed or a team that the match does not have"))
        sources = {
            "mine.effects": self.mine.effects,
            "barrel.effects": self.barrel.effects,
            "worm.last_blast": self.worm.last_blast,
        }
        for key, effects in sources.items():
            self._count_pieces(effects, (key,))
        for key, weapon in self.weapons.items():
            copies = (weapon.drop.count if weapon.drop else 1) * (weapon.burst.count if weapon.burst else 1)
            if copies * self._pieces_of_shot(key, ()) > MOST_PIECES:
                raise ValueError(
                    tr("`weapons.{key}` becomes more than {most} pieces", key=key, most=MOST_PIECES)
                )

    def _pieces_of_shot(self, key: str, chain: tuple[str, ...]) -> int:
        """Itself included."""
        weapon, chain = self.weapons[key], (*chain, f"weapons.{key}")
        pieces, travel = 1 + self._count_pieces(weapon.effects, chain), weapon.travel
        if travel and (load := travel.carries):
            return pieces * travel.repeats + load.count * self._pieces_of_shot(
                self._flier(load, chain), chain
            )
        return pieces * (travel.repeats if travel else 1)

    def _flier(self, table: Effect | Load, chain: tuple[str, ...]) -> str:
        """The weapon that a table names, which it then spells as the scheme does."""
        key = as_spelt(structs.asdict(table)["weapon"], self.weapons)
        structs.force_setattr(table, "weapon", key)
        if key not in self.weapons or not self.weapons[key].travel:
            flying = ", ".join(key for key, weapon in self.weapons.items() if weapon.travel)
            raise ValueError(
                tr(
                    "`{weapon}` has fragments of {key!r}, which must be one of {flying}",
                    weapon=chain[-1],
                    key=key,
                    flying=flying,
                )
            )
        return key

    def _count_pieces(self, effects: Sequence[Effect], chain: tuple[str, ...]) -> int:
        if chain[-1] in chain[:-1]:
            raise ValueError(
                tr(
                    "`{weapon}` spawns itself ({chain}), and would never end",
                    weapon=chain[-1],
                    chain=" → ".join(chain),
                )
            )
        if len(chain) > _DEEPEST:
            raise ValueError(
                tr("`{weapon}` has fragments more than {most} deep", weapon=chain[0], most=_DEEPEST - 1)
            )
        total = 0
        for effect in effects:
            if not (pieces := effect.pieces()):
                continue
            if pieces.weapon:
                total += max(pieces.number, 1) * self._pieces_of_shot(self._flier(effect, chain), chain)
            elif pieces.are_mines:
                total += pieces.number * (1 + self._count_pieces(self.mine.effects, (*chain, "mine.effects")))
            else:
                total += pieces.number
            if total > MOST_PIECES:
                raise ValueError(
                    tr("`{weapon}` becomes more than {most} pieces", weapon=chain[0], most=MOST_PIECES)
                )
        return total

    @property
    def arsenal(self) -> dict[str, Weapon[EffectT]]:
        """The weapons that a worm can hold, in the panel's order."""
        return {key: weapon for key, weapon in self.weapons.items() if weapon.aim != "fragment"}

    @property
    def all_effects(self) -> list[EffectT]:
        own = (effect for weapon in self.weapons.values() for effect in weapon.effects)
        return [*self.mine.effects, *self.barrel.effects, *self.worm.last_blast, *own]

    @property
    def piece_keys(self) -> set[str]:
        """The weapons that others, or mines, barrels and dying worms, send out."""
        loads = {w.travel.carries.weapon for w in self.weapons.values() if w.travel and w.travel.carries}
        return loads | {
            made.weapon for effect in self.all_effects if (made := effect.pieces()) and made.weapon
        }

    def retreat_time(self, key: str) -> float:
        """The seconds to run after using this weapon."""
        own = self.weapons[key].retreat
        return self.match.retreat_time if own is None else own

    @property
    def weapon_names(self) -> dict[str, str]:
        return {key: weapon.name for key, weapon in self.weapons.items()}

"""From a mission to the match that it makes."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs, to_builtins

from game.engine import GameError
from game.engine.language import tr
from game.play.missions.checks import mission_problems
from game.play.missions.file import IDLE, MissionFile, Squad
from game.play.missions.trigger_checks import weapons_fired, weapons_given
from game.play.players import DUMMY, HUMAN
from game.play.setup import Setup, new_seed, usual_sivas
from game.rules import Lineup, Scheme, Team, load_scheme, pick_teams
from game.rules.modes.twists import check_twists, weapons_of_twists
from game.rules.scheme_files import amended, named_schemes
from game.rules.setup.population import with_known_objects
from game.rules.tables.missions import Mission, MissionTerms, Role
from game.rules.tables.weapons import Weapon
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.storage.files import merged
from game.storage.names import as_spelt
from game.storage.validation import validate
from game.terrain import Layout, Map, find_map
from game.terrain.formats.catalogue import map_names
from game.terrain.formats.opening import open_map
from game.terrain.theme import theme_names

# Unless a mission names a scheme, nothing is on its land but what its author put there.
_STAGED: dict[str, Any] = {
    "mine": {"count": 0},
    "barrel": {"count": 0},
    "crate": {"chance": 0},
    "sivas": {"count": 0},
    "match": {"sudden_death_round": 1000},
}


def set_up(
    mission: MissionFile, key: str, path: Path, hero: Team | None = None, seed: int | None = None
) -> Setup:
    """`hero` gives the player's team its names and looks."""
    seed = next((number for number in (seed, mission.seed) if number is not None), new_seed())
    scheme, battlefield = _scheme(mission, path), _map(mission, path, seed)
    teams = _teams(mission, hero)
    layout = with_known_objects(replace(battlefield, name=str(path)), scheme).layout
    battlefield, mission = replace(battlefield, layout=layout), _with_known_weapons(mission, scheme)
    sivas = usual_sivas(battlefield, scheme) if mission.sivas is None else mission.sivas
    if problem := next(mission_problems(mission, scheme, battlefield, teams, sivas), None):
        raise GameError(f"{path}: {problem}.")
    terms = {name: getattr(mission, name) for name in MissionTerms.__struct_fields__}
    roles = tuple(
        Role(squad.weapons, squad.player == IDLE, squad.vital, squad.boss) for squad in mission.teams
    )
    changes: dict[str, Any] = {
        "match": structs.replace(scheme.match, turn_order=mission.mode, victory="goals", best_of=1),
        "weapons": _weapons_in_play(mission, scheme, path),
        "mission": Mission(**terms, key=key, roles=roles),
    }
    try:
        scheme = Scheme(**structs.asdict(scheme) | changes)
    except ValueError as error:
        raise GameError(f"{path}: {error}.") from None
    check_twists(scheme, path)
    return Setup(battlefield, scheme, Lineup(seed, teams, sivas))


def _with_known_weapons(mission: MissionFile, scheme: Scheme) -> MissionFile:
    """With each spelt as the scheme spells it."""

    def respelt(squad: Squad) -> Squad:
        stock = squad.weapons and {as_spelt(key, scheme.weapons): n for key, n in squad.weapons.items()}
        return structs.replace(squad, weapons=stock)

    finds = {as_spelt(key, scheme.weapons): count for key, count in mission.finds.items()}
    return structs.replace(mission, teams=tuple(map(respelt, mission.teams)), finds=finds)


def _scheme(mission: MissionFile, path: Path) -> Scheme:
    if mission.scheme and as_spelt(mission.scheme, named_schemes()) not in named_schemes():
        raise GameError(
            tr(
                "{path}: `scheme` is {scheme!r}. Use one of {named_schemes}.",
                path=path,
                scheme=mission.scheme,
                named_schemes=", ".join(named_schemes()),
            )
        )
    base, changes = (load_scheme(mission.scheme), {}) if mission.scheme else (load_scheme(), _STAGED)
    return amended(base, merged(changes, mission.rules), tr("{path}, under [rules]", path=path))


def _weapons_in_play(mission: MissionFile, scheme: Scheme, path: Path) -> dict[str, Weapon]:
    """The panel shows only these, and none that a team is given waits for a later round."""
    named = {key for squad in mission.teams for key in squad.weapons or ()}
    if unknown := sorted(named - set(scheme.arsenal)):
        raise GameError(
            tr(
                "{path}: `weapons` has {unknown!r}. Use {arsenal}.",
                path=path,
                unknown=unknown[0],
                arsenal=", ".join(scheme.arsenal),
            )
        )
    is_all_named = all(squad.weapons is not None or squad.player == IDLE for squad in mission.teams)
    named |= weapons_given(mission)
    needed = named | scheme.piece_keys | weapons_of_twists(scheme) | weapons_fired(mission)
    return {
        key: structs.replace(weapon, delay=0) if key in named else weapon
        for key, weapon in scheme.weapons.items()
        if not is_all_named or key in needed or weapon.is_pass
    }


def _map(mission: MissionFile, path: Path, seed: int) -> Map:
    """A picture beside the file, or else a map that the game knows. Never a path that leads elsewhere."""
    neighbours = [file.name for file in path.parent.glob("*") if file.is_file() and not file.is_symlink()]
    if (name := as_spelt(mission.map, neighbours)) in neighbours:
        beside = path.parent / name
        if beside.with_suffix(".toml") == path:
            raise GameError(
                tr(
                    "{path} would be read as part of its map. Call it {name}.mission.toml.",
                    path=path,
                    name=path.stem,
                )
            )
        battlefield = open_map(beside).map
    elif (name := as_spelt(re.sub(r"(?i)\.png$", "", mission.map), map_names())) in map_names():
        theme = as_spelt(
            str(mission.layout.get("theme")), theme_names()
        )  # it decides the props of generated land
        battlefield = find_map(name, seed, theme=theme if theme in theme_names() else None)
    else:
        known = ", ".join(map_names())
        raise GameError(
            tr(
                "{path}: `map` is {map!r}. Name a picture in the same folder, or one of {known}.",
                path=path,
                map=mission.map,
                known=known,
            )
        )
    layout = merged(to_builtins(battlefield.layout), mission.layout)
    return replace(battlefield, layout=validate(layout, Layout, tr("{path}, under [layout]", path=path)))


def _teams(mission: MissionFile, hero: Team | None) -> tuple[Team, ...]:
    stock = list(pick_teams([HUMAN] * MOST_TEAMS, MOST_WORMS))
    if hero:
        stock = [hero, *(team for team in stock[1:] + stock[:1] if team.colour != hero.colour)]
    return tuple(
        structs.replace(
            usual.with_worms(
                (usual.worms * MOST_WORMS)[: squad.worms] if isinstance(squad.worms, int) else squad.worms
            ),
            name=squad.name or usual.name,
            colour=squad.colour or usual.colour,
            player=DUMMY if squad.player == IDLE else squad.player,
            allied=squad.allied,
            health=squad.health,
            guide=squad.guide,
            clock=100,
            temper="",
            **({"hat": squad.hat.lower(), "hats": ()} if squad.hat else {}),
        )
        for squad, usual in zip(mission.teams, stock, strict=False)
    )

"""A match on a map that is still in the editor, by whatever rules its maker wants to try."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, structs

from game.engine import GameError
from game.play.missions.campaign import SUFFIX
from game.play.missions.file import MissionFile
from game.play.missions.setup import set_up
from game.play.players import DUMMY, HUMAN
from game.play.setup import Options, Setup
from game.rules import Team
from game.rules.scheme import DEFAULT_SCHEME
from game.terrain import Map
from game.terrain.formats.saving import save_map

_KEY = "test"  # neither a shipped mission's nor a player's, so that no recording of it earns their stars


class Trial(Struct, frozen=True):
    plays_mission: bool = True  # if the map has one, which then decides all the rest
    scheme: str = DEFAULT_SCHEME
    mode: str = ""  # empty for the scheme's
    opponent: str = DUMMY
    worms: int = 2

    def set_up(self, battlefield: Map, mission: MissionFile | None, hero: Team | None = None) -> Setup:
        if mission and self.plays_mission:
            return _set_up_mission(mission, battlefield, hero)
        teams = max([2, *(spawn.team or 0 for spawn in battlefield.layout.spawns)])
        options = Options(
            players=(HUMAN, *[self.opponent] * (teams - 1)),
            worms=self.worms,
            scheme=self.scheme,
            changes={"match": {"victory": self.mode}} if self.mode else {},
        )
        return Setup.load(options, battlefield)


def _set_up_mission(mission: MissionFile, battlefield: Map, hero: Team | None) -> Setup:
    """A mission reads its map from a file, so it is given a copy for the moment."""
    with TemporaryDirectory() as folder:
        picture, path = Path(folder, "land.png"), Path(folder, f"trial{SUFFIX}")
        save_map(battlefield, picture)
        try:
            setup = set_up(structs.replace(mission, map=picture.name), _KEY, path, hero)
        except GameError as error:
            raise GameError(str(error).replace(str(path), mission.name)) from None
    return structs.replace(setup, map=replace(setup.map, name=battlefield.name))

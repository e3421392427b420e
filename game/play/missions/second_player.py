"""A second player, who takes over the bot that fights beside the first."""

from msgspec import structs

from game.play.missions.file import MissionFile
from game.play.players import HUMAN, bot_skills
from game.play.setup import Setup


def has_room_for_two(mission: MissionFile) -> bool:
    allies = (squad for squad in mission.teams[1:2] if squad.allied)
    return mission.mode == "turns" and any(ally.player in bot_skills() for ally in allies)


def joined(setup: Setup) -> Setup:
    first, ally, *others = setup.lineup.teams
    teams = (first, structs.replace(ally, player=HUMAN), *others)
    return structs.replace(setup, lineup=structs.replace(setup.lineup, teams=teams))

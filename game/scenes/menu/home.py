"""Where a player goes on leaving a match: the title screen or, from the campaign, its world map."""

from game.play.missions.story import CAMPAIGN, story
from game.scenes.menu.screen import MainMenu
from game.scenes.screen import App, Screen


def home(app: App, mission: str | None) -> Screen:
    if mission and (mission == CAMPAIGN or mission in story().stops):
        from game.scenes.solo.world_screen import WorldScreen

        return WorldScreen(app, mission)
    return MainMenu(app, mission)

"""The tab for a mission's teams."""

from game.engine.language import tr, trn
from game.play.missions.draft import LONGEST_NAME, USUAL_ENEMY, usual_goal
from game.play.missions.file import IDLE, Squad
from game.play.players import HUMAN, player_titles
from game.rules.tables.missions import Defeat
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.scenes.editor.mission.form import Desk, Form, Picklist, figures
from game.scenes.editor.mission.stock import StockPage
from game.ui import skin
from game.view.gl.canvas import Rect

_HEALTHS = (1, 10, 25, 40, 50, 60, 75, 100, 125, 150, 200, 300, 500)


def _size(squad: Squad) -> int:
    return squad.worms if isinstance(squad.worms, int) else len(squad.worms)


class TeamsTab:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._list = desk, Picklist(desk.ui, "team")
        self._players = player_titles() | {HUMAN: tr("You"), IDLE: tr("Idle")}

    def draw(self, area: Rect) -> None:
        teams = self._desk.draft.mission.teams
        # A team's number ties it to its starts on the map, so only the last can go.
        is_last = 0 < self._list.chosen == len(teams) - 1
        add = self._add if len(teams) < MOST_TEAMS else None
        self._list.buttons(area, len(teams), add, self._remove if is_last else None)
        captions = [
            trn("{who}: {count} worm", "{who}: {count} worms", _size(squad), who=self._who(squad))
            for squad in self._desk.draft.mission.teams
        ]
        rest = self._list.draw(captions, area)
        self._details(self._list.chosen, rest)

    def _who(self, squad: Squad) -> str:
        return squad.name or self._players.get(squad.player, squad.player)

    def _add(self) -> None:
        draft = self._desk.draft
        draft.add("teams", {"player": IDLE if draft.mission.is_timed else USUAL_ENEMY})
        self._list.select(len(draft.mission.teams) - 1)

    def _remove(self) -> None:
        draft, last = self._desk.draft, self._list.chosen
        for index, goal in reversed(list(enumerate(draft.mission.goals))):
            if isinstance(goal, Defeat) and (last == 1 or goal.team == last + 1):  # nobody is left for it
                if len(draft.mission.goals) == 1:
                    draft.add("goals", usual_goal("reach" if last == 1 else "defeat"))
                draft.remove("goals", index)
        draft.remove("teams", last)
        self._list.select(last - 1)

    def _details(self, index: int, area: Rect) -> None:
        desk, mission = self._desk, self._desk.draft.mission
        squad, form = mission.teams[index], Form(desk, ("teams", index), area)
        form.words("name", tr("Name"), squad.name or "", LONGEST_NAME)
        if index:
            offered = [IDLE] if mission.is_timed else [key for key in self._players if key != HUMAN]
            form.choose("player", tr("Played by"), {key: self._players[key] for key in offered}, squad.player)
        sizes = {size: str(size) for size in range(1, MOST_WORMS + 1)}
        if (size := form.pick("worms", tr("Worms"), sizes, _size(squad))) != _size(squad):
            names = () if isinstance(squad.worms, int) else squad.worms
            more = (tr("Worm {number}", number=number + 1) for number in range(len(names), size))
            form.change(worms=[*names[:size], *more] if names else size)
        healths = figures(_HEALTHS, squad.health, lambda share: tr("{share}%", share=share))
        form.choose("health", tr("Health"), healths, squad.health)
        if index:
            form.switch("allied", tr("Allied with team {team}", team=index), squad.allied)
            form.switch("vital", tr("Losing it loses the mission"), squad.vital)
        else:
            form.switch("guide", tr("Aim guide"), squad.guide)
        label = tr("Weapons: the scheme's")
        if squad.weapons is not None:
            label = trn("Weapons: {count} kind", "Weapons: {count} kinds", len(squad.weapons))
        if desk.ui.button("weapons", label, form.row(), 17, icon="ui/crosshair", colour=skin.BLUE):
            desk.ui.attempt(lambda: desk.modal.open(StockPage(desk, index).draw))

"""The tab for a mission's words and its rules."""

from game.engine.language import tr, trn
from game.play.missions.draft import LONGEST_NAME
from game.play.missions.file import IDLE
from game.play.setup import new_seed
from game.rules.scheme_files import named_schemes
from game.scenes.editor.mission.form import Desk, Form, figures
from game.scenes.solo import cards
from game.storage.names import title_of
from game.ui import skin, value_widgets
from game.view.gl.canvas import Rect

_LONGEST_BRIEF = 400
_TURNS = (*range(1, 11), 12, 15, 20, 30)
_SECONDS = (15, 30, 45, 60, 90, 120, 180, 300, 600)


class StoryTab:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._schemes = desk, {name: tr(title_of(name)) for name in named_schemes()}

    def draw(self, area: Rect) -> None:
        ui, mission = self._desk.ui, self._desk.draft.mission
        form = Form(self._desk, (), area._replace(width=520))
        form.words("name", tr("Name"), mission.name, LONGEST_NAME, is_needed=True)
        form.words("brief", tr("Briefing"), mission.brief, _LONGEST_BRIEF)
        modes = {"turns": tr("In turns"), "real_time": tr("In real time")}
        if mission.is_timed:
            limits = figures(_SECONDS, mission.limit, lambda n: tr("{seconds} s", seconds=n))
        else:
            limits = figures(_TURNS, mission.limit, lambda n: trn("{count} turn", "{count} turns", n))
        mode = form.pick("mode", tr("Played"), modes, mission.mode)
        form.choose("limit", tr("Lost after"), {None: tr("No limit")} | limits, mission.limit)
        schemes = {None: tr("Classic, bare")} | self._schemes
        form.choose("scheme", tr("Scheme"), schemes, mission.scheme)
        is_fixed = mission.seed is not None
        if value_widgets.switch(ui, "seed", tr("The same luck each time"), is_fixed, form.row()) != is_fixed:
            form.change(seed=None if is_fixed else new_seed())
        if mode != mission.mode:
            form.change(mode=mode, limit=None)  # its figure was in the other unit
            self._rest_the_others()
        self._draw_briefing(Rect(area.x + 534, area.y, area.width - 534, area.height))

    def _rest_the_others(self) -> None:
        draft = self._desk.draft
        if draft.mission.is_timed and any(squad.player != IDLE for squad in draft.mission.teams[1:]):
            for index in range(1, len(draft.mission.teams)):
                draft.change(("teams", index), player=IDLE)
            self._desk.ui.notify(tr("In real time only your team acts, so the others now stand idle."))

    def _draw_briefing(self, card: Rect) -> None:
        canvas, mission, inside = self._desk.ui.canvas, self._desk.draft.mission, card.grown(-18)
        skin.well(canvas, card)
        canvas.text(mission.name, inside.x, inside.y + 12, 22, align=0, room=inside.width)
        cards.draw_brief(canvas, mission.brief, inside._replace(y=inside.y + 36, height=200))
        terms = inside._replace(y=inside.bottom - cards.LINE * (1 + len(mission.stars)))
        cards.draw_terms(canvas, mission, [True] * cards.STARS, terms)

"""A mission that is being played."""

from pathlib import Path

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, translatable, trn
from game.play import Session
from game.play.missions.campaign import MissionEntry, following, story_entry
from game.play.missions.daily import day_of
from game.play.missions.progress import Progress, progress_store
from game.play.missions.second_player import joined
from game.play.players import HUMAN
from game.play.roster import Roster
from game.recording.reader import clock_time
from game.rules.missions.progress import MissionProgress
from game.rules.tables.missions import Mission
from game.scenes.match.hints import caps
from game.scenes.match.screen import MatchScreen, Overlay
from game.scenes.screen import App
from game.scenes.solo import cards
from game.scenes.solo.conversation import Conversation, with_keys
from game.scenes.solo.counters import draw_counters
from game.scenes.solo.ruin_watch import RuinWatch
from game.scenes.solo.sharing import draw_best
from game.scenes.solo.squad_page import draw_news, news
from game.ui import skin
from game.ui.hint_plate import Hint
from game.ui.widgets import Action, Choice
from game.view.gl.canvas import Rect
from game.view.gl.lettering import wrapped
from game.view.hud.objectives import MARGIN
from game.view.hud_style import style_of
from game.view.palette import DANGER, GOLD, MUTED, Tint, faded
from game.view.spring import wobble

_STAR_GAP = 0.35  # seconds between one star's arrival and the next
_STAR_PITCHES = (1, 1.26, 1.5)  # a major chord
_RUINED = translatable("The puzzle cannot be solved from here. {undo} takes back a push.")


def screen_for(
    app: App,
    session: Session,
    record: Path | None = None,
    *,
    briefed: bool = True,
    back_to: Action | None = None,
) -> MatchScreen:
    mission, progress = session.setup.scheme.mission, session.mission_progress
    if mission and progress:
        return SoloScreen(app, session, record, mission, progress, briefed=briefed, back_to=back_to)
    return MatchScreen(app, session, record, back_to)


def start(app: App, entry: MissionEntry, *, briefed: bool, together: bool = False) -> None:
    def screen() -> MatchScreen:
        setup = progress_store(app.ui.warn).load().set_up(entry, Roster(app.ui.warn).hero)
        return screen_for(app, Session(joined(setup) if together else setup), briefed=briefed)

    app.open(screen)


class SoloScreen(MatchScreen):
    def __init__(
        self,
        app: App,
        session: Session,
        record: Path | None,
        mission: Mission,
        progress: MissionProgress,
        *,
        briefed: bool,
        back_to: Action | None = None,
    ) -> None:
        super().__init__(app, session, record, back_to)
        self._mission, self._mission_progress = mission, progress
        self._is_briefing = not briefed and bool(mission.brief)
        self._saved: Progress | None = None  # once this match has been added to it
        self._next = following(mission.key)
        self._is_of_story, self._day = bool(story_entry(mission.key)), day_of(mission.key)
        self._news: list[tuple[str, str, Tint]] = []  # of the squad
        self._ruin = RuinWatch(session)
        self._results_age = 0.0
        self._conversation = Conversation(app, self.view, moves_on=not session.has_human)
        self.knows_the_opening = False  # from an earlier try, so that its words are left out

    def update(self, seconds: float) -> None:
        if self._is_briefing:
            self.seconds = seconds
        elif self.overlay is not Overlay.SETTINGS and self.app.input.take(*self.app.input.keys.retry):
            self.restart()
        elif self._conversation.is_on and self.overlay is Overlay.NONE:
            self.seconds = seconds
            self._conversation.update(seconds)
            self._obey_keys()
            self._worm.listen(seconds, enabled=False)
        else:
            self._mind_the_puzzle()
            super().update(seconds)

    def _mind_the_puzzle(self) -> None:
        controls = self.app.input
        if self._ruin.is_puzzle and self.overlay is Overlay.NONE:
            self._worm.pilot.undo |= controls.take(*controls.keys.unshared("undo"))
            was_ruined = self._ruin.is_ruined
            self._ruin.update()
            if self._ruin.is_ruined and not was_ruined:
                self.app.ui.sound("refuse")

    @property
    def wants_pause(self) -> bool:
        return super().wants_pause or self._is_briefing or self._conversation.is_on

    def tick(self) -> None:
        before = self.session.frame.tick
        super().tick()
        self._ruin.tick()
        frame = self.session.frame
        if frame.tick > before and not (self.knows_the_opening and frame.tick == 1):
            self._conversation.hear(frame)
        if self.session.is_over and not (self._saved or self._back_to):  # a test earns nothing
            self._saved = progress_store(self.app.ui.warn).update(self._earn)

    def _earn(self, before: Progress) -> Progress:
        after = before.after(self.session)
        self._news = list(news(before, after, self.session.setup.lineup.teams[0].worms))
        return after

    def on_focus_lost(self) -> None:
        if not self._is_briefing:
            super().on_focus_lost()

    def restart(self) -> None:
        """A win may have changed the squad, so after one the mission is set up afresh."""
        entry, teams = story_entry(self._mission.key), self.session.setup.lineup.teams
        if entry and self._news:
            start(self.app, entry, briefed=True, together=any(team.player == HUMAN for team in teams[1:]))
        else:
            super().restart()

    def successor(self, session: Session) -> MatchScreen:
        screen = screen_for(self.app, session, back_to=self._back_to)
        if isinstance(screen, SoloScreen):
            screen.knows_the_opening = True
        return screen

    def _to_the_list(self) -> None:
        if self._back_to:
            self._back_to()
        else:
            self.app.go_home(mission=self._mission.key)

    def pause_menu(self) -> list[Choice]:
        *menu, way_out = super().pause_menu()
        briefing = Choice("briefing", tr("Briefing"), self._brief_again, "ui/flag")
        return [*menu, briefing, *[self._way_to_the_list] * (not self._back_to), way_out]

    @property
    def _way_to_the_list(self) -> Choice:
        if self._is_of_story:
            return Choice("world_map", tr("World map"), self._to_the_list, "ui/trophy")
        return Choice("single_player", tr("Single player"), self._to_the_list, "ui/trophy")

    def _brief_again(self) -> None:
        self._is_briefing, self.overlay = True, Overlay.NONE
        self.app.ui.reset()

    def hints(self) -> list[Hint]:
        if self._is_briefing or self.session.is_over or self._conversation.is_on:
            return []
        retry = [(caps(self.app.input.shown_keys.retry), tr("start again"))]
        retry += [(caps(self.app.input.shown_keys.undo), tr("undo"))] * self._ruin.is_puzzle
        # A mission's own hint is all that is needed, until the player asks for more.
        is_taught = any(goal.hint for goal in self._mission.goals) or not style_of(self.hud).turns
        is_asked = self.overlay is Overlay.PAUSE or self._helping
        return retry if is_taught and not is_asked else super().hints() + retry

    def draw_extras(self) -> None:
        if self._is_briefing:
            self._draw_briefing()
        elif self.overlay is Overlay.NONE and self._conversation.is_on:
            self._conversation.draw_keys()
        elif self.overlay is Overlay.NONE and not self.session.is_over:
            self._draw_counters()
            self._draw_hint()

    def _draw_counters(self) -> None:
        hud = self.view.hud
        top = max((plate.bottom for plate in hud.objectives), default=0) + 6
        with self.view.see_through.fading(hud.reserved):
            hud.reserved += draw_counters(self.app.canvas, self._mission, self._mission_progress, MARGIN, top)

    def _draw_hint(self) -> None:
        canvas, keys, progress = self.app.canvas, self.app.input.shown_keys, self._mission_progress
        hint = tr(self._mission.goals[progress.goals.index].hint)
        if is_ruined := self._ruin.is_ruined and self._ruin.is_puzzle:
            hint = tr(_RUINED)
        hint = with_keys(hint, keys)
        # A hunter needs the room, and has read it by then.
        if not hint.strip() or (progress.hunt and progress.ticks > 10 * TICK_RATE):
            return
        lines = wrapped(hint, 17, min(canvas.page.width - 80, 640))
        width, height = skin.note_size(lines, 17)
        plate = Rect((canvas.page.width - width) / 2, 66, width, height)
        for other in sorted(self.view.hud.plates + self.view.hud.reserved, key=lambda rect: rect.y):
            if plate.overlaps(other):
                plate = plate._replace(y=other.bottom + 10)
        with self.view.see_through.fading(self.view.hud.reserved):
            if is_ruined:
                canvas.box(plate.grown(7), DANGER, 24)
            skin.note(canvas, lines, 17, plate)
            self.view.hud.reserved.append(plate)

    def _draw_briefing(self) -> None:
        ui, mission = self.app.ui, self._mission
        text = 22 * len(wrapped(tr(mission.brief), 16, 500))
        terms = cards.LINE * (1 + len(mission.stars))
        panel = ui.panel(560, 180 + text + terms, tr(mission.name))
        cards.draw_brief(ui.canvas, tr(mission.brief), Rect(panel.x + 30, panel.y + 76, 500, text))
        cards.draw_terms(
            ui.canvas, mission, [True] * cards.STARS, Rect(panel.x + 30, panel.y + 88 + text, 500, terms)
        )
        go = Rect.around(panel.centre[0], panel.bottom - 50, 240, 48)
        if ui.button("go", tr("Go"), go) or ui.input.take("ESCAPE"):
            self._is_briefing = False

    def draw_results(self) -> None:
        ui, mission, progress = self.app.ui, self._mission, self._mission_progress
        stars = 0 if self.session.setup.lineup.taken_over else progress.stars(mission)
        scores = self._saved.scores.get(mission.key, ()) if self._saved and progress.hunt else None
        verdict = tr("Not this time") if progress.failure else tr("Well done!")
        title = trn("{count:,} point", "{count:,} points", progress.score) if progress.hunt else verdict
        is_wide = scores is not None or self._news or (self._day and self._saved)
        panel = ui.panel(900 if is_wide else 580, 400, title, skin.CORAL if progress.failure else skin.GREEN)
        side = panel._replace(width=500) if is_wide else panel
        x = side.centre[0]
        ui.canvas.text(tr(mission.name), x, panel.y + 66, 17, MUTED, room=side.width - 40)
        if stars:
            skin.rays(ui.canvas, x, panel.y + 130, 110, ui.clock, faded(GOLD, 0.5))
        self._draw_big_stars(stars, x, panel.y + 134)
        colour = DANGER if progress.failure else GOLD
        ui.canvas.text(self._account(), x, panel.y + 194, 16, colour, room=side.width - 40)
        earned = [stars > 0, *(stars > 0 and progress.earns(star) for star in mission.stars)]
        cards.draw_terms(
            ui.canvas, mission, earned, Rect(x - 170, panel.y + 220, 380, cards.STARS * cards.LINE)
        )
        if scores is not None:
            ui.canvas.text(tr("Best scores"), side.right + 185, panel.y + 66, 17, MUTED)
            cards.draw_scores(ui.canvas, scores, Rect(side.right, panel.y + 84, 370, 232), progress.score)
        ui.row(self._choices(stars), Rect(panel.x + 24, panel.bottom - 74, panel.width - 48, 48), 18)
        aside = Rect(side.right, panel.y + 66, 374, 246)
        if self._news:
            draw_news(ui.canvas, self._news, aside)
        elif self._day and self._saved:
            draw_best(self.app, self._day, mission, self._saved.daily.get(mission.key), aside)
        if ui.input.take("ESCAPE"):
            self._to_the_list()

    def _account(self) -> str:
        progress = self._mission_progress
        if self.session.setup.lineup.taken_over:
            return tr("A match that was taken over from a replay earns no stars.")
        if progress.failure:
            return progress.failure.words()
        figures = [
            (True, tr("time {time}", time=clock_time(progress.seconds * TICK_RATE))),
            (progress.turns, tr("turns {count}", count=progress.turns)),
            (progress.shots, tr("shots {count}", count=progress.shots)),
            (progress.pushes, tr("pushes {count}", count=progress.pushes)),
            (progress.wounds, tr("damage {count}", count=progress.wounds)),
        ]
        return "   ·   ".join(words for figure, words in figures if figure)

    def _draw_big_stars(self, stars: int, x: float, y: float) -> None:
        before, self._results_age = self._results_age, self._results_age + self.seconds
        for index in range(cards.STARS):
            place, due = (x + (index - 1) * 84, y - 10 * (index == 1)), _STAR_GAP * (index + 1)
            self.app.canvas.sprite("ui/star", *place, scale=1.7, tint=skin.WELL)
            if index < stars and (age := self._results_age - due) >= 0:
                swell = 1 - wobble(age, 10, 18)
                self.app.canvas.sprite("ui/star", *place, scale=1.8 * swell, tint=GOLD)
                if before < due:
                    self.app.speaker.play("star", pitch=_STAR_PITCHES[index])

    def _choices(self, stars: int) -> list[Choice]:
        way_out = self._way_out() if self._back_to else self._way_to_the_list
        choices = [Choice("again", tr("Again"), self.restart), way_out]
        if stars and self._is_of_story:  # the road goes on from there
            choices.reverse()
        elif stars and (entry := self._next):
            choices.insert(0, Choice("next", tr("Next"), lambda: start(self.app, entry, briefed=False)))
        return choices

"""A mission that is being played."""

import re
from pathlib import Path

from game.engine.fixed import TICK_RATE
from game.play import Session
from game.play.campaign import Entry, following
from game.play.mission_file import KEY_IN_HINT
from game.play.progress import Progress, progress_store
from game.play.roster import Roster
from game.recording.reader import clock_time
from game.rules.attempt import Attempt
from game.rules.tables.quest import Quest
from game.scenes import skin
from game.scenes.bindings import caption
from game.scenes.hint_plate import Hint
from game.scenes.match import MatchScreen, Overlay
from game.scenes.menu import MainMenu
from game.scenes.scene import Action, App
from game.scenes.solo import cards
from game.scenes.solo.counters import draw_counters
from game.view.canvas import Rect
from game.view.lettering import shortened, wrapped
from game.view.objectives import MARGIN
from game.view.palette import DANGER, GOLD, MUTED, faded
from game.view.spring import wobble

_STAR_GAP = 0.35  # seconds between one star's arrival and the next
_STAR_PITCHES = (1, 1.26, 1.5)  # a major chord


def screen_for(
    app: App, session: Session, record: Path | None = None, *, briefed: bool = True
) -> MatchScreen:
    quest, attempt = session.match.scheme.quest, session.match.attempt
    if quest and attempt:
        return SoloScreen(app, session, record, quest, attempt, briefed=briefed)
    return MatchScreen(app, session, record)


def start(app: App, entry: Entry, *, briefed: bool) -> None:
    app.open(lambda: screen_for(app, Session(entry.stage(Roster(app.ui.warn).hero)), briefed=briefed))


class SoloScreen(MatchScreen):
    def __init__(
        self,
        app: App,
        session: Session,
        record: Path | None,
        quest: Quest,
        attempt: Attempt,
        *,
        briefed: bool,
    ) -> None:
        super().__init__(app, session, record)
        self._quest, self._attempt = quest, attempt
        self._is_briefing = not briefed and bool(quest.brief)
        self._progress: Progress | None = None  # once this match has been added to it
        self._next = following(quest.key)
        self._results_age = 0.0

    def update(self, seconds: float) -> None:
        if self._is_briefing:
            self.seconds = seconds
        elif self.overlay is not Overlay.SETTINGS and self.app.input.take(*self.app.input.keys.retry):
            self.restart()
        else:
            super().update(seconds)

    @property
    def is_clock_stopped(self) -> bool:
        """Where the Sivas do not wait for turns, choosing a weapon stops it too."""
        is_choosing = self.overlay is Overlay.WEAPONS and not self.session.match.has_turns
        return super().is_clock_stopped or self._is_briefing or is_choosing

    def tick(self) -> None:
        super().tick()
        if self.session.match.is_over and not self._progress:
            self._progress = progress_store(self.app.ui.warn).update(lambda old: old.after(self.session))

    def on_focus_lost(self) -> None:
        if not self._is_briefing:
            super().on_focus_lost()

    def successor(self, session: Session) -> MatchScreen:
        return screen_for(self.app, session)

    def _to_the_list(self) -> None:
        self.app.open(lambda: MainMenu(self.app).show_solo(self._quest.key))

    def pause_menu(self) -> dict[str, Action]:
        menu = super().pause_menu()
        if not self.session.match.has_turns:
            menu.pop("Last shot again")
        way_out = menu.pop("Main menu")
        return menu | {
            "Briefing": self._brief_again,
            "Single player": self._to_the_list,
            "Main menu": way_out,
        }

    def _brief_again(self) -> None:
        self._is_briefing, self.overlay = True, Overlay.NONE
        self.app.ui.reset()

    def hints(self) -> list[Hint]:
        if self._is_briefing or self.session.match.is_over:
            return []
        retry = [(caption(self.app.input.shown_keys.retry), "start again")]
        # A mission's own hint is all that is needed, until the player asks for more.
        is_taught = any(goal.hint for goal in self._quest.goals) or not self.session.match.has_turns
        is_asked = self.overlay is Overlay.PAUSE or self._helping
        return retry if is_taught and not is_asked else super().hints() + retry

    def draw_extras(self) -> None:
        if self._is_briefing:
            self._draw_briefing()
        elif self.overlay is Overlay.NONE and not self.session.match.is_over:
            self._draw_counters()
            self._draw_hint()

    def _draw_counters(self) -> None:
        hud = self.view.hud
        top = max((plate.bottom for plate in hud.objectives), default=0) + 6
        hud.reserved += draw_counters(self.app.canvas, self._quest, self._attempt, MARGIN, top)

    def _draw_hint(self) -> None:
        canvas, keys, attempt = self.app.canvas, self.app.input.shown_keys, self._attempt

        def bound(found: re.Match[str]) -> str:
            return caption(getattr(keys, found[1])) if found[1] in keys.__struct_fields__ else found[0]

        hint = re.sub(KEY_IN_HINT, bound, self._quest.goals[attempt.goal].hint)
        # A hunter needs the room, and has read it by then.
        if not hint.strip() or (attempt.hunt and attempt.ticks > 10 * TICK_RATE):
            return
        lines = wrapped(hint, 17, min(canvas.page.width - 80, 640))
        width, height = skin.note_size(lines, 17)
        plate = Rect((canvas.page.width - width) / 2, 66, width, height)
        for other in sorted(self.view.hud.plates + self.view.hud.reserved, key=lambda rect: rect.y):
            if plate.overlaps(other):
                plate = plate._replace(y=other.bottom + 10)
        skin.note(canvas, lines, 17, plate)
        self.view.hud.reserved.append(plate)

    def _draw_briefing(self) -> None:
        ui, quest = self.app.ui, self._quest
        text = 22 * len(wrapped(quest.brief, 16, 500))
        terms = cards.LINE * (1 + len(quest.stars))
        panel = ui.panel(560, 180 + text + terms, quest.name)
        cards.draw_brief(ui.canvas, quest.brief, Rect(panel.x + 30, panel.y + 76, 500, text))
        cards.draw_terms(
            ui.canvas, quest, [True] * cards.STARS, Rect(panel.x + 30, panel.y + 88 + text, 500, terms)
        )
        go = Rect.around(panel.centre[0], panel.bottom - 50, 240, 48)
        if ui.button("Go", go) or ui.input.take("ESCAPE"):
            self._is_briefing = False

    def draw_results(self) -> None:
        ui, quest, attempt = self.app.ui, self._quest, self._attempt
        stars = 0 if self.session.setup.lineup.taken_over else attempt.stars(quest)
        scores = self._progress.scores.get(quest.key, ()) if self._progress and attempt.hunt else None
        verdict = "Not this time" if attempt.failure else "Well done!"
        title = f"{attempt.score:,} points" if attempt.hunt else verdict
        panel = ui.panel(
            580 if scores is None else 900, 400, title, skin.CORAL if attempt.failure else skin.GREEN
        )
        side = panel if scores is None else panel._replace(width=500)
        x = side.centre[0]
        ui.canvas.text(shortened(quest.name, 17, side.width - 40), x, panel.y + 66, 17, MUTED)
        if stars:
            skin.rays(ui.canvas, x, panel.y + 130, 110, ui.clock, faded(GOLD, 0.5))
        self._draw_big_stars(stars, x, panel.y + 134)
        ui.canvas.text(self._account(), x, panel.y + 194, 16, DANGER if attempt.failure else GOLD)
        earned = [stars > 0, *(stars > 0 and attempt.earns(star) for star in quest.stars)]
        cards.draw_terms(
            ui.canvas, quest, earned, Rect(x - 170, panel.y + 220, 380, cards.STARS * cards.LINE)
        )
        if scores is not None:
            ui.canvas.text("Best scores", side.right + 185, panel.y + 66, 17, MUTED)
            cards.draw_scores(ui.canvas, scores, Rect(side.right, panel.y + 84, 370, 232), attempt.score)
        choices = self._choices(stars)
        step = (panel.width - 36) / len(choices)
        for index, (label, action) in enumerate(choices.items()):
            if ui.button(label, Rect(panel.x + 24 + step * index, panel.bottom - 74, step - 12, 48), 18):
                action()
        if ui.input.take("ESCAPE"):
            self._to_the_list()

    def _account(self) -> str:
        attempt = self._attempt
        if self.session.setup.lineup.taken_over:
            return "A match that was taken over from a replay earns no stars."
        figures = {
            "turns": attempt.turns,
            "shots": attempt.shots,
            "pushes": attempt.pushes,
            "damage": attempt.wounds,
        }
        parts = [f"{name} {figure}" for name, figure in figures.items() if figure]
        return attempt.failure or "   ·   ".join([f"time {clock_time(attempt.seconds * TICK_RATE)}", *parts])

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

    def _choices(self, stars: int) -> dict[str, Action]:
        choices: dict[str, Action] = {}
        if stars and (entry := self._next):
            choices["Next"] = lambda: start(self.app, entry, briefed=False)
        return choices | {"Again": self.restart, "Single player": self._to_the_list}

"""What is announced at the top of the page: whose turn it is, news, advice and commentary."""

from contextlib import AbstractContextManager

from game.engine.fixed import TICK_RATE
from game.engine.language import tr, translatable, trn
from game.rules import NO_TEAM, Frame
from game.rules.events import Event, EventKind
from game.rules.frame import Forecast
from game.view.cast import Cast
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import fitted, shortened, width_of
from game.view.gl.sprites import first_known
from game.view.hud.see_through import SeeThrough
from game.view.hud_style import style_of
from game.view.palette import DANGER, GOLD, GOOD, INK, MUTED, PLATE, WHITE, Tint, faded
from game.view.spring import wobble
from game.view.world.commentary import SHOWN_FOR, Comment
from game.view.world.portrait import draw_flag, draw_portrait

_TASKS = {
    "draft": translatable("Draft: choose a weapon to keep"),
    "place_worms": translatable("Mark where this worm is to stand"),
    "choose_worm": translatable("Fire to change worms, or play on with this one"),
    "crate_first": translatable("Get a crate first"),
}
_TEMPERS = {
    "digger": translatable("Diggers"),
    "dog_lover": translatable("Dog lovers"),
    "daredevil": translatable("Daredevils"),
}
_HEADLINE = 110  # ticks. It is gone by the next turn, while its line stays to be read.
NEWS = (
    EventKind.SUDDEN_DEATH,
    EventKind.WAVE,
    EventKind.STEP_DONE,
    EventKind.NEWS,
)  # the events that get a banner


class Banners:
    def __init__(self, canvas: Canvas, cast: Cast, see_through: SeeThrough, plates: list[Rect]) -> None:
        """It adds all that it draws on to `plates`."""
        self._canvas, self._cast, self._see_through, self.plates = canvas, cast, see_through, plates
        self._pack = 0

    def _fading(self) -> AbstractContextManager[None]:
        return self._see_through.fading(self.plates)

    def _plate(self, rect: Rect, radius: float) -> Rect:
        self._canvas.box(rect, PLATE, radius)
        self.plates.append(rect)
        return rect

    def draw(self, frame: Frame, age: float) -> None:
        hud, forecast = frame.hud, frame.forecast
        if not style_of(hud).turns:
            return
        y = 102 if hud.goal else 46  # between a mission's goal and the line of commentary
        if hud.phase == "ready" and hud.team != NO_TEAM and len(self._cast.teams) > 1:
            mark = self._canvas.mark
            with self._fading():
                self._whose_turn(hud.team, hud.worm, y, age)
            self._canvas.fade_since(mark, min(age * 10, 1))  # it may slide in over a boss's bar
            y += 50
        elif hud.phase == "charge" and (pack := sum(bool(thing.target) for thing in frame.things)):
            self._pack = max(pack, self._pack * (age > 0.5))  # it does not count down as they bite
            self.announce(trn("A Siva is angry!", "The Sivas are angry!", self._pack), GOLD, age, y)
        elif forecast and forecast.call:
            with self._fading():
                self._advice(forecast, y)
            y += 50
        if hud.task in _TASKS and hud.is_aiming and not self._cast.is_a_bot(hud.team):
            with self._fading():
                self._tip(tr(_TASKS[hud.task]), GOLD, f"mode/{hud.task}", y)

    def _advice(self, forecast: Forecast, y: float) -> None:
        """What the treat or the whistle in hand would do."""
        friends = [harm for harm in forecast.harms if harm.is_friend]
        if friends:
            name, colour = self._cast.worm_name(friends[0].worm), DANGER
            is_whistle = forecast.call == "whistle"
            words = (
                tr("Careful! They would go for {name}", name=name)
                if is_whistle
                else tr("Careful! That leads them to {name}", name=name)
            )
        elif forecast.pack and forecast.call == "whistle":
            words, colour = (
                trn("{count} Siva will attack", "{count} Sivas will attack", len(forecast.pack)),
                GOLD,
            )
        elif forecast.pack and forecast.scores:
            count, colour = len(forecast.pack), GOOD
            words = trn(
                "{count} Siva will come to your kennel", "{count} Sivas will come to your kennel", count
            )
        elif forecast.pack:
            words, colour = trn("{count} Siva will come", "{count} Sivas will come", len(forecast.pack)), GOLD
        else:
            words, colour = (
                tr("No Siva would come"),
                MUTED,
            )
        self._tip(words, colour, "ui/paw", y)

    def _tip(self, words: str, colour: Tint, icon: str, y: float) -> None:
        words, size = fitted(words, 20, 400)
        plate = self._plate(Rect.around(self._canvas.page.width / 2, y, width_of(words, size) + 66, 40), 20)
        self._canvas.box(plate, colour, 20, line=2.5)
        icon = first_known(icon, "ui/flag")
        self._canvas.sprite(
            icon, plate.x + 26, y, scale=0.7, tint=colour if icon.startswith("ui/") else WHITE
        )
        self._canvas.text(words, plate.x + 46, y, size, colour, align=0)

    def comment(self, comment: Comment, now: float) -> None:
        canvas, age = self._canvas, now - comment.tick
        if not -1 <= age < SHOWN_FOR:
            return
        x, colour = canvas.page.width / 2, DANGER if comment.is_mishap else GOLD
        words, size = fitted(comment.words, 19, canvas.page.width - 120)
        mark, swell = canvas.mark, 1 - wobble(age / TICK_RATE, 11, 15)
        with self._fading():
            canvas.text(
                words, *self._plate(Rect.around(x, 146, width_of(words, size) + 40, 36), 18).centre, size
            )
            if age < _HEADLINE:
                ink = faded(colour, (_HEADLINE - age) / 10)
                canvas.text(comment.headline, x, 104, 36, ink, outline=4.5, swell=swell)
                self.plates.append(Rect.around(x, 104, width_of(comment.headline, 36), 44))
        canvas.fade_since(mark, min((SHOWN_FOR - age) / 15, 1))

    def _whose_turn(self, team: int, worm: int, y: float, age: float) -> None:
        canvas, colour = self._canvas, self._cast.colour(team)
        text = tr("{team} to play", team=shortened(self._cast.name(team), 24, 240))
        y -= 70 * wobble(age, 10, 13)
        plate = self._plate(Rect.around(canvas.page.width / 2, y, width_of(text, 24) + 140, 46), 23)
        canvas.box(plate, colour, 23, line=2.5)
        draw_portrait(canvas, plate.x + 40, y + 19, colour, self._cast.hat(team, worm), age, 1.15)
        draw_flag(canvas, plate.right - 56, y + 16, colour, self._cast.look(team, "flag"), age, 1.35)
        canvas.text(text, plate.x + 70, y, 24, align=0)
        if temper := _TEMPERS.get(self._cast.temper(team)):
            tab = Rect.around(plate.centre[0], plate.bottom + 4, width_of(tr(temper), 14) + 20, 20)
            canvas.box(tab, colour, 10)
            canvas.text(tr(temper), *tab.centre, 14, outline=1.5)

    def tell(self, news: Event, age: float) -> None:
        if news.kind == EventKind.SUDDEN_DEATH:
            self.announce(news.reason.words() if news.reason else "", DANGER, age, 196, 40)
        elif news.kind == EventKind.NEWS:
            self.announce(news.reason.words() if news.reason else "", GOLD, age, 196, 32)
        elif age < 1.3:
            text, colour = (
                (tr("Wave {wave}", wave=news.amount), GOLD)
                if news.kind == EventKind.WAVE
                else (tr("Well done!"), GOOD)
            )
            self.announce(text, colour, age, 196, 40)

    def announce(self, text: str, colour: Tint, age: float, y: float = 52, size: float = 32) -> None:
        x, swell = self._canvas.page.width / 2, 1 - wobble(age, 11, 15)
        with self._fading():
            self._canvas.text(text, x, y + 3, size, faded(INK, 0.35), outline=size / 8, swell=swell)
            self._canvas.text(text, x, y, size, colour, outline=size / 8, swell=swell)
            self.plates.append(Rect.around(x, y, width_of(text, size), size * 1.3))

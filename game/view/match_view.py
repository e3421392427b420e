"""A whole match on screen, from nothing but its map and its Frames."""

from collections.abc import Iterable, Sequence

from game.engine.fixed import TICK_RATE
from game.rules import Frame
from game.terrain import Edit, Map, Window
from game.terrain.painting.history import LandHistory
from game.terrain.painting.paint import paint
from game.terrain.theme import load_theme
from game.view.audio.speaker import Speaker
from game.view.camera import Camera, Framing
from game.view.cast import Cast
from game.view.comfort import Comfort
from game.view.director import Director, big_hits
from game.view.gl.canvas import USUAL_PAGE, Canvas, Rect
from game.view.hud.banners import NEWS
from game.view.hud.captions import draw_bubbles, draw_captions
from game.view.hud.forecast_view import ForecastView
from game.view.hud.hud_view import HudView
from game.view.hud.label_placer import LabelPlacer
from game.view.hud.labels import Labels, number_hoops
from game.view.hud.minimap import Minimap
from game.view.hud.offscreen_markers import draw_markers
from game.view.hud.see_through import SeeThrough
from game.view.hud.speech import Speech, draw_speech, framing_of
from game.view.hud_style import style_of
from game.view.palette import DANGER, GOLD, GOOD, Tint, tint
from game.view.scenery.land_texture import LandTexture
from game.view.scenery.layers import Scenery
from game.view.world import aim
from game.view.world.bodies import Bodies
from game.view.world.effects import LIFETIME, VisualEffect, VisualEffects
from game.view.world.fields import draw_storm
from game.view.world.figures import Figure, figures_between
from game.view.world.last_shots import LastShots
from game.view.world.moods import Moods
from game.view.world.particles import Particles
from game.view.world.quips import Quip
from game.view.world.trails import Trails

_TALKING = 45  # ticks for which a quip moves a worm's mouth
_COARSE = 4  # debris takes its colours from a copy of the first picture that is this much smaller


class MatchView:
    def __init__(
        self,
        canvas: Canvas,
        battlefield: Map,
        cast: Cast,
        first: Frame,
        speaker: Speaker | None,
        comfort: Comfort | None = None,
    ) -> None:
        self.comfort = comfort or Comfort()
        self._canvas, self.cast, self.speaker = canvas, cast, speaker
        self.history = LandHistory(
            paint(battlefield, premultiply=True), battlefield.rock, battlefield.layout.theme
        )
        self._swatches = self.history.picture[::_COARSE, ::_COARSE].copy()
        self._land = LandTexture(canvas.ctx, self.history.picture)
        self.camera = Camera(canvas, battlefield.width, battlefield.height)
        if battlefield.layout.walled:
            self.camera.overshoot = 30
        if self._land.roofed:
            self.camera.ceiling = -60
        if first.hud.goal:  # a mission's map is composed, and one that fits the screen is to be seen whole
            self.camera.overshoot = 0
            if battlefield.height <= USUAL_PAGE[1]:
                self.camera.ceiling = 0
        sea = tint(load_theme(battlefield.layout.theme).water)
        self.minimap = Minimap(canvas, self.camera, cast, self.history.picture, battlefield.water, sea)
        self.see_through = SeeThrough(canvas, self.camera)
        self.hud = HudView(canvas, cast, self.minimap, self.see_through)
        self._forecast = ForecastView(canvas, self.camera, cast)
        self._scenery = Scenery(canvas, self.camera, self._land, battlefield.layout)
        self._bodies, self._labels = Bodies(canvas, cast, self.comfort), Labels(canvas, self.camera, cast)
        self._effects = VisualEffects(cast, self._land_colour)
        self._particles = Particles(canvas, cast, self.comfort, sea)
        self._trails, self._last_shots = Trails(canvas), LastShots()
        self.speech: Speech | None = None  # for which a mission stands still
        self.frame = self._before = first
        self._cut = True  # the camera jumps to its subject, and does not glide there
        self._hits: list[
            tuple[float, float]
        ] = []  # the last big ones, until the camera has had its chance at them
        self.show(first)

    @property
    def pace(self) -> float:
        """How fast the match should run: 1, or less for a beat at a kill."""
        return self._effects.pace(self.frame.tick)

    def close(self) -> None:
        self._land.close()

    def _land_colour(self, x: int, y: int) -> Tint | None:
        row, column = y // _COARSE, x // _COARSE
        if not (0 <= row < self._swatches.shape[0] and 0 <= column < self._swatches.shape[1]):
            return None
        red, green, blue, alpha = self._swatches[row, column].tolist()
        return (red / 255, green / 255, blue / 255, 1) if alpha == 255 else None

    def show(self, frame: Frame, *, aloud: bool = True) -> None:
        """Move on by one tick."""
        self._before, self.frame = self.frame, frame
        self._upload(self.history.apply(edit) for edit in frame.edits)
        quip, self._hits = self._observe(frame), big_hits(frame) or self._hits
        if self.speaker and aloud:
            self.speaker.play_frame(frame, self._before, self.cast, self.camera.in_view)
            if quip and not quip.is_taunt:  # which is sung
                self.speaker.say(self.cast.voice(quip.team), quip.words, quip.x, self.camera.in_view)

    def speak(self, speech: Speech) -> None:
        self.speech, self.camera.is_free = speech, False
        if not (self.speaker and (who := speech.speaker)):
            return
        if who.kind == "siva":
            self.speaker.play(self.cast.bark_of(who.look))
        else:
            self.speaker.say(self.cast.voice(who.team), speech.words[:40], self.camera.x, self.camera.in_view)

    def jump(self, recent: Sequence[Frame], edits: Sequence[Edit], done: int) -> None:
        """Go to the last of these Frames, by which `done` of the match's edits have been made."""
        self._cut |= abs(recent[-1].tick - self.frame.tick) > TICK_RATE
        self._before, self.frame = recent[max(len(recent) - 2, 0)], recent[-1]
        self._upload(self.history.seek(edits, done))
        self._effects.clear()
        self._trails.clear()
        for frame in recent:
            self._observe(frame)

    def _observe(self, frame: Frame) -> Quip | None:
        self._trails.observe(frame)
        self._last_shots.observe(frame)
        return self._effects.observe(frame)

    def _upload(self, windows: Iterable[Window]) -> None:
        for window in windows:
            self._land.write(window, self.history.picture[window])
            self.minimap.is_stale = True

    def point_camera(self, figures: dict[int, Figure], now: float, seconds: float) -> bool:
        """Returns whether it had to cut to a big hit, which it does rather than miss one."""
        camera, hits, self._hits = self.camera, self._hits, []
        camera.floor = self.frame.hud.water
        camera.shake = self._effects.shake(now) if self.comfort.shake and not self.speech else (0, 0)
        director = Director(self.frame, figures, self._effects.live, self.cast, now)
        framing = (self.speech and framing_of(self.speech, self.cast)) or director.framing()
        camera.follow(framing, seconds, cut=self._cut)
        camera.keep_in_bounds()
        self._cut = False
        if is_missed := bool(hits) and not any(camera.shows(hit, 12) for hit in hits):
            camera.follow(Framing(hits, scene=framing and framing.scene), 0, cut=True)
            camera.keep_in_bounds()
        return is_missed

    def draw(self, blend: float, seconds: float, *, labelled: bool = True, afterwards: float = 0) -> None:
        """Draw the moment that is `blend` of the way from the last tick to this one.

        Where no Frame will follow, effects and animations can run on for some ticks `afterwards`.
        """
        canvas, camera, hud = self._canvas, self.camera, self.frame.hud
        now = self.frame.tick - 1 + blend + afterwards
        figures, effects = figures_between(self._before, self.frame, blend), self._effects.aged(now)
        self.point_camera(figures, now, seconds)
        view = camera.in_view.grown(120)
        left, top, right, bottom = view.x, view.y, view.right, view.bottom
        near = {  # a worm's rope may be in view when it is not
            key: figure
            for key, figure in figures.items()
            if (left < figure.x < right and top < figure.y < bottom)
            or key == hud.worm
            or (figure.thing.radius and view.grown(figure.thing.radius).contains(figure.x, figure.y))
        }
        quips = [quip for quip in self._effects.quips() if now - quip.tick < LIFETIME]
        talkers = [quip.worm for quip in quips if now - quip.tick < _TALKING]
        taunts = {quip.worm: quip.tick for quip in quips if quip.is_taunt}
        lively = now  # bodies go on breathing while the match stands still for a speech
        if self.speech:
            talkers, lively = [self.speech.talker], now + self.speech.age * TICK_RATE

        self._scenery.blow(hud.wind, now / TICK_RATE)
        self._scenery.draw_land(hud.water, now / TICK_RATE)
        if labelled:
            if not (
                self.frame.forecast and self.frame.forecast.call
            ):  # whose own ring is then the one that counts
                self._bodies.draw_rings(near, hud, now)
            if (
                aim.has_crosshair(hud)
                and style_of(hud).aids
                and (path := self._last_shots.path_for(self.frame))
            ):
                aim.draw_ghost(canvas, path, view, self.cast.pale_colour(hud.team))
        self._trails.draw(now)
        moods = Moods(figures.values(), hud, self.cast.sides, talkers, lively, taunts)
        self._bodies.draw(near, hud, moods, lively)
        self._particles.draw(effects)
        self._scenery.draw_water(hud.water, now / TICK_RATE)
        if any(thing.pose == "everywhere" and thing.look == "storm" for thing in self.frame.things):
            draw_storm(canvas, camera.in_view, now / TICK_RATE)
        if len(hud.target) == 2:
            canvas.sprite("ui/target", hud.target[0], hud.target[1])
        self._draw_outlines()
        canvas.use(canvas.page_transform)
        self.see_through.begin(near.values(), hud, self._effects.live, now)
        if self.speech:
            draw_speech(canvas, camera, self.cast, self.speech, figures)
        if self.speech or not labelled:
            return
        if style_of(hud).aids:
            self._forecast.draw_intents(figures, now)
        if forecast := self.frame.forecast:
            self._forecast.draw(forecast, figures, now)
        if hud.rules:
            number_hoops(canvas, camera, figures.values())
        self._draw_hud(effects, now)
        spots = LabelPlacer(canvas.page)
        for plate in self.hud.plates + self.hud.reserved:
            if plate not in self.see_through.faint:
                spots.reserve(*plate.centre, plate.width, plate.height)
        self._labels.draw(near, hud, spots, now, forecast.harms if forecast else ())
        draw_captions(canvas, camera, self.cast, effects, spots)
        draw_bubbles(canvas, camera, quips, figures, spots, now)
        draw_markers(canvas, camera, self.cast, figures, hud, spots)
        if hud.worm in figures and aim.has_crosshair(
            hud
        ):  # over the labels, so that a name need not move aside
            canvas.use(camera.transform)
            aim.draw_aim(canvas, figures[hud.worm], hud, now, is_guided=bool(self.frame.guide))
            if self.frame.guide:
                aim.draw_guide(canvas, self.frame.guide)
            canvas.use(canvas.page_transform)

    def _draw_hud(self, effects: Sequence[tuple[VisualEffect, float]], now: float) -> None:
        self.hud.draw(self.frame, now, self.camera.covered)
        news = [(effect.event, age) for effect, age in effects if effect.event.kind in NEWS]
        if comment := self._effects.comment:
            self.hud.banners.comment(comment, now)
        if news:
            self.hud.banners.tell(*news[-1])

    def _draw_outlines(self) -> None:
        for outline in self.frame.outlines:
            left, top, right, bottom = outline.bounds
            box = Rect(left, top, right - left + 1, bottom - top + 1)
            if outline.label:
                self._canvas.box(box, GOOD, line=1)
                self._canvas.text(outline.label, left, bottom + 10, 10, GOOD, align=0, outline=1)
            else:
                self._canvas.box(box, GOLD)
                self._canvas.disc(left + 0.5, bottom, 2, DANGER)

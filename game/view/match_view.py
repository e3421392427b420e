"""A whole match on screen, from nothing but its map and its Frames."""

from collections.abc import Iterable, Sequence

from game.engine.fixed import TICK_RATE
from game.rules import Frame
from game.terrain import Edit, Map, Window
from game.terrain.history import LandHistory
from game.terrain.paint import paint
from game.view import director
from game.view.camera import Camera
from game.view.canvas import Canvas, Rect
from game.view.captions import draw_captions
from game.view.cast import Cast
from game.view.comfort import Comfort
from game.view.effects import Effects
from game.view.figures import Figure, Figures
from game.view.hud import HudView
from game.view.labels import Labels
from game.view.land_texture import LandTexture
from game.view.palette import DANGER, GOLD, GOOD, Tint
from game.view.scenery import Scenery
from game.view.sound import Speaker

_DOOMS = {"flood": "The water is rising", "last_gasp": "One hit will do", "poison": "The air is poison"}
_LOOK_DOWN = 50  # there is more to see under the action than over it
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
        self.hud = HudView(canvas, cast)
        self._scenery = Scenery(canvas, self.camera, self._land, battlefield.layout)
        self._figures, self._labels = Figures(canvas, cast), Labels(canvas, self.camera, cast)
        self._effects = Effects(canvas, cast, self._land_colour)
        self.frame = self._before = first
        self._cut = True  # the camera jumps to its subject, and does not glide there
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
        self._effects.observe(frame)
        if self.speaker and aloud:
            self.speaker.play_frame(frame, self._before, self.camera.in_view)

    def jump(self, recent: Sequence[Frame], edits: Sequence[Edit], done: int) -> None:
        """Go to the last of these Frames, by which `done` of the match's edits have been made."""
        self._cut |= abs(recent[-1].tick - self.frame.tick) > TICK_RATE
        self._before, self.frame = recent[max(len(recent) - 2, 0)], recent[-1]
        self._upload(self.history.seek(edits, done))
        self._effects.live.clear()
        for frame in recent:
            self._effects.observe(frame)

    def _upload(self, windows: Iterable[Window]) -> None:
        for window in windows:
            self._land.write(window, self.history.picture[window])

    def draw(self, blend: float, seconds: float, *, labelled: bool = True) -> None:
        """Draw the moment that is `blend` of the way from the last tick to this one."""
        canvas, camera, hud = self._canvas, self.camera, self.frame.hud
        now = self.frame.tick - 1 + blend
        figures = self._figures_at(blend)
        camera.floor, camera.shake = hud.water, self._effects.shake(now) if self.comfort.shake else (0, 0)
        if subject := director.subject(figures, hud, self._effects.live, now):
            x, y = subject[0], subject[1] + _LOOK_DOWN
            if self._cut and not camera.is_free:
                camera.x, camera.y = x, y
            camera.follow(x, y, seconds)
        self._cut = False
        camera.keep_in_bounds()

        self._scenery.blow(hud.wind, now / TICK_RATE)
        self._scenery.draw_land(hud.water, now / TICK_RATE)
        near = camera.in_view.grown(120)
        self._figures.draw(
            figures,
            [key for key, (_, x, y) in figures.items() if near.contains(x, y)],
            hud,
            now,
            rings=labelled,
        )
        self._effects.draw(now)
        self._scenery.draw_water(hud.water, now / TICK_RATE)
        if hud.worm in figures:
            self._figures.draw_aim(figures[hud.worm], hud, now)
        self._figures.draw_guide(self.frame.guide, hud)
        self._draw_outlines()
        canvas.use(canvas.page_transform)
        if labelled:
            self._labels.draw(figures, hud, now)
            draw_captions(canvas, camera, self.cast, self._effects.aged(now))
            self.hud.draw(self.frame, now, camera.covered)
            for effect in self._effects.live:
                if effect.event.kind == "sudden_death":
                    self.hud.announce(
                        f"Sudden death! {_DOOMS.get(effect.event.look, '')}",
                        DANGER,
                        (now - effect.tick) / TICK_RATE,
                        150,
                        40,
                    )

    def _figures_at(self, blend: float) -> dict[int, Figure]:
        before = {thing.id: thing for thing in self._before.things}
        figures = {}
        for thing in self.frame.things:
            was = before.get(thing.id, thing)
            figures[thing.id] = Figure(
                thing, was.x + (thing.x - was.x) * blend, was.y + (thing.y - was.y) * blend
            )
        return figures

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

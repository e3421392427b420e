from collections import namedtuple

import pytest

from game.rules import IDLE, pick_teams

from support import SCHEME, flat, map_of

Drawn = namedtuple("Drawn", "what x y more")  # on the page


class Stage:
    """A real MatchView that notes what it draws. It fills one pixel, unless asked for a picture."""

    def __init__(self, canvas, match, mask=None, teams=None, first=None):
        from game.view.cast import Cast
        from game.view.match_view import MatchView

        self.canvas, self.match, self.size, self.scale = canvas, match, (1280, 720), 1
        cast = Cast(teams or pick_teams(["human"] * len(match.turns.sides), 8), SCHEME.weapon_names)
        self.view = MatchView(
            canvas, map_of(flat() if mask is None else mask), cast, first or match.frame(), None
        )
        self.camera = self.view.camera
        self._speck = canvas.ctx.framebuffer(color_attachments=[canvas.ctx.texture((1, 1))])
        self.draw()

    def step(self, ticks=1, command=IDLE):
        for _ in range(ticks):
            self.match.step(command)
            self.view.show(self.match.frame())

    def draw(self, seconds=0, target=None):
        canvas, self.sprites, self.texts, self.boxes = self.canvas, [], [], []

        def noting(method, notes):
            def note(what, *args, **more):
                offset_x, offset_y, scale = canvas._transform
                x, y = what[:2] if method == "box" else args[:2]
                unit = canvas.page_transform.scale
                place = (x * scale + offset_x) / unit, (y * scale + offset_y) / unit
                notes.append(Drawn(what, *place, more | {"args": args}))
                getattr(type(canvas), method)(canvas, what, *args, **more)

            setattr(canvas, method, note)

        noting("sprite", self.sprites)
        noting("text", self.texts)
        noting("box", self.boxes)
        try:
            with (target or self._speck).activate():
                canvas.begin(*self.size, (1000, 600), self.scale)
                self.view.draw(1, seconds)
                canvas.flush()
        finally:
            del canvas.sprite, canvas.text, canvas.box
        return self

    def picture(self):
        import numpy as np

        from game.view.gl.capture import read_screen

        target = self.canvas.ctx.framebuffer(color_attachments=[self.canvas.ctx.texture(self.size)])
        self.draw(0, target)
        with target.activate():
            return np.asarray(read_screen(self.canvas), dtype=np.int16)

    def all(self, prefix):
        return [sprite for sprite in self.sprites if sprite.what.startswith(prefix)]

    @property
    def words(self):
        return [text.what for text in self.texts]


@pytest.fixture
def stage(window):
    stages = []

    def put_on(match, *args, **more):
        stages.append(Stage(window.app.canvas, match, *args, **more))
        return stages[-1]

    yield put_on
    for each in stages:
        each.view.close()

"""Measure what the camera shows: uv run tools/bench_view.py [--matches N]

Bots play, and the real view follows their Frames. docs/performance.md defines the figures.
"""

import argparse
import gc
from collections import Counter

import arcade

from game.engine.fixed import TICK_RATE, ticks
from game.play import Options, Session, Setup
from game.rules import Frame
from game.terrain.formats.catalogue import SHIPPED_MAPS, maps_in
from game.terrain.generator import STYLES
from game.view.cast import Cast
from game.view.director import big_hits
from game.view.gl.canvas import Canvas
from game.view.match_view import MatchView
from game.view.world.figures import figures_between

FIRST_SEED = 80_000  # the camera was tuned on seeds below 10,000
SIZE = (1280, 720)
_ARRIVAL = ticks(0.5)  # that the camera has to reach a new worm
_EVERY = ticks(0.5)
_AT_ONCE = ticks(0.25)  # hits this near in time coincide
_SEE_THROUGH = 0.3  # the most opacity that does not cover


class Watcher:
    """The camera moves on every tick. The page is drawn, to one pixel, when there is something to judge."""

    def __init__(self, canvas: Canvas, setup: Setup, first: Frame, counts: Counter[str]) -> None:
        self._canvas, self._counts = canvas, counts
        self.view = MatchView(canvas, setup.map, Cast.of(setup.lineup, setup.scheme), first, None)
        self._hits: list[tuple[int, list[str]]] = []  # the tick, and the faults
        self._acting_since = 0

    def watch(self, frame: Frame) -> None:
        view, before = self.view, self.view.frame
        view.show(frame)
        had_to_cut = view.point_camera(figures_between(before, frame, 1), frame.tick, 1 / TICK_RATE)
        if (frame.hud.turn, frame.hud.worm) != (before.hud.turn, before.hud.worm):
            self._acting_since = frame.tick
        acted, worm = frame.tick - self._acting_since, frame.worm_in_play
        if worm and frame.hud.is_aiming and not frame.hud.shots and acted >= _ARRIVAL and not acted % _EVERY:
            self._count("worm", self._faults((worm.x, worm.y - 16)))
        self._hits += [(frame.tick, self._faults(hit) + ["cut to"] * had_to_cut) for hit in big_hits(frame)]

    def _faults(self, place: tuple[float, float]) -> list[str]:
        self.view.draw(1, 0)
        self._canvas.flush()
        if not self.view.camera.shows(place):
            return ["off screen"]
        point = self.view.camera.to_page(*place)
        over = [opacity for plate, opacity in self.view.see_through.plates if plate.contains(*point)]
        return [] if not over else ["covered" if max(over) > _SEE_THROUGH else "behind a faded plate"]

    def finish(self) -> None:
        for tick, faults in self._hits:
            if sum(abs(tick - other) <= _AT_ONCE for other, _ in self._hits) == 1:
                self._count("hit", faults)
        self.view.close()

    def _count(self, what: str, faults: list[str]) -> None:
        self._counts.update([what, *(f"{what} {fault}" for fault in faults)])


def measure(canvas: Canvas, seeds: range) -> Counter[str]:
    maps, counts = [*STYLES, *(path.stem for path in maps_in(SHIPPED_MAPS))], Counter[str]()
    speck = canvas.ctx.framebuffer(color_attachments=[canvas.ctx.texture((1, 1))])
    with speck.activate():
        canvas.begin(*SIZE)
        for seed in seeds:
            players = (f"bot:{3 + seed % 3}", "bot:4")
            session = Session(Setup.load(Options(maps[seed % len(maps)], seed, players)))
            watcher = Watcher(canvas, session.setup, session.frame, counts)
            while not session.is_over:
                session.step()
                watcher.watch(session.frame)
            watcher.finish()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=200, help="(%(default)s)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first (%(default)s)")
    args = parser.parse_args()
    window = arcade.Window(64, 64, visible=False)
    gc.freeze()
    counts = measure(Canvas(window.ctx), range(args.seed, args.seed + args.matches))
    print(
        "| | Samples | In view | Off screen | Covered | Behind a faded plate | Cut to |\n" + "|---" * 7 + "|"
    )
    for what, title in (("worm", "The acting worm"), ("hit", "A hit of 20 or more")):
        faults = [
            counts[f"{what} {fault}"] for fault in ("off screen", "covered", "behind a faded plate", "cut to")
        ]
        share = 100 - 100 * sum(faults[:2]) / max(counts[what], 1)
        print(f"| {title} | {counts[what]:,} | {share:.2f}% | {' | '.join(map(str, faults))} |")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Time every feature through the import, the command line and the window, at the usual size and ten times it.

    uv run tools/bench.py [WORD ...]     only the groups whose names hold one of the words

The window's groups need a display; with none, run this under `xvfb-run -s "-screen 0 1920x1080x24"`.
The online ones need Linux, root and iproute2, for their network namespaces.
Each group runs in a process of its own, so that it starts cold and its memory is its own.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks import content, land, matches, online, python, window
from benchmarks.measure import LARGE, USUAL, Row, Rows, Size

GROUPS: list[Callable[[Size], Rows]] = [
    land.maps,
    land.editing,
    land.editor,
    matches.rules,
    matches.heaviest,
    matches.recording,
    matches.viewer,
    window.launching,
    window.frames,
    window.full_hd,
    window.paused,
    window.themes,
    window.items,
    content.modes,
    content.campaign,
    content.packs,
    python.python,
    online.online_play,
    online.online_joining,
    online.online_hosting,
]


def collect(group: Callable[[Size], Rows], size: Size) -> list[Row]:
    return list(group(size))


def afresh(group: Callable[[Size], Rows], size: Size) -> list[Row]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIVA_SIEGE_HOME"] = home
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(collect, group, size).result()


def main() -> None:
    print("| Through | What | Usual | Ten times |\n|---|---|---|---|", flush=True)
    for group in GROUPS:
        if not sys.argv[1:] or any(word in group.__name__ for word in sys.argv[1:]):
            usual, large = (
                {(through, what): figure for through, what, figure in afresh(group, size)}
                for size in (USUAL, LARGE)
            )
            for row in usual | large:
                print("|", " | ".join((*row, usual.get(row, ""), large.get(row, ""))), "|", flush=True)


if __name__ == "__main__":
    main()

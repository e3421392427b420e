"""Packs while the game runs: one that is dropped on the window, and one whose files are being changed."""

import time
from functools import partial
from pathlib import Path

from game.engine.language import tr
from game.storage import assets
from game.ui.widgets import Ui

_LEAST_WAIT = 1.0  # seconds between two looks
_SHARE_OF_TIME = 0.005  # that looking may take, however many files there are


class PackWatcher:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._stamps, self._wait = ui, assets.stamps(), _LEAST_WAIT

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        began, before, self._stamps = time.thread_time(), self._stamps, assets.stamps()
        self._wait = max((time.thread_time() - began) / _SHARE_OF_TIME, _LEAST_WAIT)
        if self._stamps != before:
            from game.play.packs.checking import check_files

            assets.refresh()
            for pack_id, files in self._stamps.items():
                if changed := [file for file, *_ in set(files) - set(before.get(pack_id, files))]:
                    self._ui.attempt(
                        partial(check_files, Path(str(assets.installed().get(pack_id))), changed)
                    )

    def install(self, path: Path) -> bool:
        """Returns whether it was meant as a pack."""
        from game.play.packs import library
        from game.play.packs.contents import is_pack

        if not is_pack(path):
            return False
        self._ui.attempt(
            lambda: self._ui.notify(tr("{name} is installed.", name=library.install(path).manifest.name))
        )
        self._stamps = assets.stamps()
        return True

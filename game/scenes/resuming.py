"""Going on with a recorded match."""

import re
from contextlib import suppress
from pathlib import Path

from game.engine.files import claim
from game.play import Session
from game.recording import Recording, library
from game.scenes.match import MatchScreen
from game.scenes.scene import App
from game.scenes.solo import screen_for

_DEFAULT_NAME = re.compile(r"\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d( \(\d+\))?")


def has_default_name(path: Path) -> bool:
    """Whether it is still called by the time at which it began."""
    return bool(_DEFAULT_NAME.fullmatch(path.stem))


def resume(app: App, path: Path, recording: Recording) -> MatchScreen:
    """Continue from the start of the last turn, into a new recording that holds all that came before."""
    screen = screen_for(app, Session.resume(recording, len(recording.turns) - 1))
    if screen.recorder.tape.is_working:
        library.forget(path)
        if path.parent == library.folder().absolute() and has_default_name(path):
            _shelve(path)
    if recording.damage:
        app.ui.notify(f"{recording.damage} Play goes on from the last whole turn.")
    return screen


def _shelve(path: Path) -> None:
    """Out of the list of replays. It is not deleted: another copy of the game may still be writing it."""
    with suppress(OSError):
        path.replace(claim(path.parent / "continued" / path.name))

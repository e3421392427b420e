"""Going on with a recorded match."""

from game.engine import GameError
from game.engine.language import tr
from game.play import Session
from game.play.players import STAND_IN, is_bot_file
from game.recording import library
from game.scenes.match.screen import MatchScreen
from game.scenes.screen import App
from game.scenes.solo import screen_for
from game.storage.names import printable


def resume(app: App) -> MatchScreen:
    """Continue from the start of the last turn, into a new recording that holds all that came before."""
    if not (waiting := library.unfinished()):  # asked afresh: the menu may have stood open for hours
        raise GameError(tr("That match has been carried on by another copy of the game."))
    path, recording = waiting
    screen = screen_for(app, Session.resume(recording, len(recording.turns) - 1))
    if screen.recorder.path:
        library.supersede(path, screen.recorder.path, is_whole=not recording.damage)
    if files := [team.player for team in recording.header.lineup.teams if is_bot_file(team.player)]:
        app.ui.notify(tr("{bot} plays in place of {file}.", bot=STAND_IN, file=printable(", ".join(files))))
    if recording.damage:
        app.ui.notify(tr("{damage} Play goes on from the last whole turn.", damage=recording.damage))
    return screen

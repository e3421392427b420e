"""Quick match: at once for most, and with a welcome for a new player."""

from msgspec import structs

from game.engine.language import tr
from game.play import Session, Setup
from game.play.first_match import with_clear_shot
from game.play.missions.progress import progress_store
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH
from game.recording import library
from game.scenes.match.screen import MatchScreen
from game.scenes.menu.custom_match import CustomMatch, Seat
from game.scenes.screen import App
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice


def start_quick_match(app: App, roster: Roster, modal: Modal, show_lessons: Action) -> None:
    store = progress_store(app.ui.warn)
    progress = store.load()

    def match() -> MatchScreen:
        seats = tuple(map(Seat, roster.order, QUICK_MATCH))
        setup = Setup.load(structs.replace(CustomMatch(seats=seats).options(roster), map=None))
        if progress.welcome == "offered":
            setup = with_clear_shot(setup)
            store.update(lambda old: structs.replace(old, welcome="done"))
        return MatchScreen(app, Session(setup))

    if progress.welcome == "due" and not (progress.stars or library.recordings()):
        progress = store.update(lambda old: structs.replace(old, welcome="offered"))
        play = Choice("play_now", tr("Play now"), lambda: app.open(match), "ui/play")
        learn = Choice("lessons", tr("Five short lessons"), show_lessons, "ui/trophy")
        modal.ask(tr("First time here?"), [play, learn])
    else:
        app.open(match)

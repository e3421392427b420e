"""What `host` and `join` do."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable

import msgspec
from msgspec import structs

from game.api.own_bots import own_bot
from game.cli.arguments import refuse_options, say, warn
from game.cli.matches import GUEST, options_of, summary_of, warn_of_window_options
from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.online.invite import Invite
from game.online.messages import Hello, Ready
from game.online.party import Party, room_with
from game.online.room import Seat
from game.online.saved import write_private
from game.play import Session, Setup
from game.play.players import HUMAN, Human, is_bot_file, player_named
from game.play.roster import Roster
from game.play.simulate import report_of
from game.rules.teams import MOST_WORMS, side_name, sides_of

_INTERVAL = 10  # seconds between matches, in which to see the results
_TO_SAY_GOODBYE, _TO_GIVE_UP = 25, 120  # seconds


def _check_window_options(args: Namespace) -> None:
    if args.no_window:
        warn_of_window_options(args)
    else:
        refuse_options(args, "goes only with --no-window.", "json", "forever")


def _new_party(args: Namespace) -> Party:
    roster, options = Roster(warn), options_of(args, (GUEST if args.no_window else HUMAN, GUEST))
    names = [player.lstrip("+") for player in options.players]
    if any(map(is_bot_file, names)):
        raise GameError("A bot of your own plays as a guest. Give its team to guest, and run join --as FILE.")
    if args.no_window and HUMAN in names:
        raise GameError("With --no-window there is nowhere for a human to play. Use guest, or a bot.")
    players = [player.replace(GUEST, HUMAN) for player in options.players]
    teams = [roster.team(index, player, MOST_WORMS) for index, player in enumerate(players)]
    fielded = tuple(structs.replace(team, worms=team.worms[: options.worms]) for team in teams)
    options = structs.replace(options, teams=fielded)
    Session(Setup.load(options))  # any mistake is told before a socket opens
    seats = [Seat(team, side) for team, side in zip(teams, sides_of(teams), strict=True)]
    own = [index for index, name in enumerate(names) if name == HUMAN]
    room = room_with(seats, own, on_internet=args.internet)
    party = Party.hosting(room, None if args.no_window else roster.hero, warn)
    assert party.host
    party.host.record = args.record
    party.host.choose(options)
    return party


def host(args: Namespace) -> None:
    _check_window_options(args)
    if args.resume:
        own = "map", "theme", "air", "seed", "teams", "worms", "sivas", "scheme", "best-of"
        refuse_options(args, "does not go with --resume: the recording has its own.", *own)
        hero = None if args.no_window else Roster(warn).hero
        party = Party.resuming(args.resume, hero, warn, on_internet=args.internet, record=args.record)
    else:
        party = _new_party(args)
    try:
        if args.invite_file:
            write_private(args.invite_file, f"{party.invite().text}\n".encode())
        else:
            warn(f"Send this invite to your friends: {party.invite().text}")
        _serve(party, args) if args.no_window else _show(party, args)
    finally:
        party.close(wait=True)


def _run(party: Party, until: Callable[[], object], most: float = float("inf")) -> None:
    deadline = time.monotonic() + most
    while not until() and time.monotonic() < deadline:
        seconds = party.update()
        if party.guest:
            party.guest.play_unseen(seconds)
        time.sleep(1 / TICK_RATE / 2)


def _serve(party: Party, args: Namespace) -> None:
    host = party.host
    assert host
    while True:
        if not host.is_playing:
            _run(party, lambda: not any(host.hindrances(needs_ready=False)))
            host.start()
        _run(party, lambda: not host.is_playing)
        assert host.referee
        _report(host.referee.session, args)
        if host.referee.session.is_series_over and not args.forever:
            _run(party, lambda: not host.room.members, _TO_SAY_GOODBYE)
            return
        _run(party, lambda: False, _INTERVAL)


def _report(session: Session, args: Namespace) -> None:
    report, teams = report_of(session), session.setup.lineup.teams
    winner = None if report.winner is None else side_name(teams, report.winner)
    say(msgspec.json.encode(report).decode() if args.json else summary_of(report, winner))
    sys.stdout.flush()


def join(args: Namespace) -> None:
    _check_window_options(args)
    invite, name = Invite.read("".join(args.invite)), args.player or HUMAN
    player = own_bot(name, is_live=True) if is_bot_file(name) else name
    if args.watch and args.player:
        raise GameError("--as does not go with --watch, which takes no seat.")
    if player_named(name.lower(), 0, Human()).is_at_this_screen and args.no_window and not args.watch:
        raise GameError("With --no-window there is nowhere for a human to play. Add --as bot:3, or --watch.")
    party = Party.joining(
        invite, Hello(invite.secret, Roster(warn).hero, args.watch), warn, player, args.record
    )
    try:
        _attend(party, args) if args.no_window else _show(party, args)
    finally:
        party.close(wait=True)


def _attend(party: Party, args: Namespace) -> None:
    """Until the end of a match, or of its series."""
    guest, reported, seen = party.guest, None, 0.0
    assert guest
    while not guest.failure:
        _run(party, lambda: guest.failure or (guest.has_whole_match and guest.copy is not reported), 0.5)  # noqa: B023
        seen = guest.now if guest.is_connected else seen
        if guest.now - seen > _TO_GIVE_UP:
            raise GameError(f"The host has been gone for {_TO_GIVE_UP} s.")
        if guest.live and guest.has_whole_match and guest.copy is not reported:
            _report(guest.live.session, args)
            if guest.live.session.is_series_over:
                return
            reported = guest.copy
        if not guest.room.is_playing:
            guest.send(Ready(True))
    raise GameError(guest.failure)


def _show(party: Party, args: Namespace) -> None:
    from game.scenes import launch

    window = launch.open_window(args.size, args.fps)
    window.app.party = party
    launch.run(window, lambda app: app.home(app, None))

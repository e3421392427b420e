"""`replay`."""

import math
import signal
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from pathlib import Path

import msgspec

from game.cli import arguments
from game.cli.arguments import refuse_options, say, warn
from game.engine import GameError
from game.engine.fixed import TICK_RATE, ticks
from game.engine.loop import LEAST_WINDOW
from game.recording import Recording, clip_formats, read_recording
from game.recording.reader import clock_time
from game.recording.summary import LINGERING, summarise
from game.recording.verify import verify

_USUAL_CLIP = 10
_END = "end"


def _moment(text: str) -> int:
    minutes, _, seconds = text.rpartition(":")
    try:
        total = int(minutes or 0) * 60 + float(seconds)
    except ValueError:
        total = math.nan
    if not 0 <= total < 10**9:
        raise ArgumentTypeError(f"{text!r} is not a time such as 75, 7.5 or 1:15")
    return ticks(total)


def _moment_or_end(text: str) -> int | str:
    return text if text == _END else _moment(text)


def add_replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=arguments.path, metavar="FILE")
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--info", action="store_true", help="print the map, the teams, the result and the damage"
    )
    job.add_argument(
        "--verify", action="store_true", help="play the commands again, and check all that it shows"
    )
    job.add_argument(
        "--export",
        type=arguments.path,
        metavar="CLIP",
        help="write an .mp4, a .gif, a .webp or a .png; by default, of the best shot",
    )
    parser.add_argument("--quick", action="store_true", help="let --verify check the hashes alone")
    parser.add_argument("--json", action="store_true", help="print the --info as JSON")
    parser.add_argument("--from", type=_moment, metavar="S", help="where the clip or the viewer starts")
    parser.add_argument("--to", type=_moment_or_end, metavar="S", help="where the clip ends, or `end`")
    parser.add_argument("--highlights", action="store_true", help="export a reel of the best moments")
    parser.add_argument("--force", action="store_true", help="let the clip replace a file")
    arguments.add_window_options(parser, clip_formats.LEAST_SIZE)
    parser.set_defaults(action=_replay)


def _replay(args: Namespace) -> None:
    if args.verify or args.export:
        refuse_options(args, "goes with --info.", "json")
    if not args.export:
        refuse_options(args, "goes with --export.", "to", "force", "highlights")
    if not args.verify:
        refuse_options(args, "goes with --verify.", "quick")
    if args.verify or args.info or args.json:
        refuse_options(args, "goes with --export, or with watching.", "from", "size", "fps")
    recording = read_recording(args.file)
    if args.verify:
        _verify(recording, args.quick)
    elif args.export:
        _export(recording, args)
    elif args.info or args.json:
        _info(recording, args.json)
    else:
        _watch(recording, args)


def _verify(recording: Recording, quick: bool) -> None:
    started = time.perf_counter()
    last_hash = verify(recording, quick=quick)
    speed = recording.ticks / TICK_RATE / (time.perf_counter() - started)
    play = f"{clock_time(recording.ticks)} of {'play' if recording.end else 'an unfinished match'}"
    what = f"the hashes alone of {play}" if quick else play
    print(f"Verified {what} at {speed:,.0f} times real time. Hash {last_hash}")


def _info(recording: Recording, as_json: bool) -> None:
    summary = summarise(recording)
    if as_json:
        say(msgspec.json.encode(summary).decode())
    else:
        say(f"Map:     {summary.map}", f"Played:  {summary.date:%Y-%m-%d %H:%M}, seed {summary.seed}")
        say(f"Length:  {clock_time(summary.ticks)}, {summary.turns} turns", f"Result:  {summary.result}", "")
        print(f"{'':28}{'turns':>6}{'to enemies':>12}{'to itself':>11}{'by Sivas':>10}")
        for team in summary.teams:
            names = recording.header.weapon_names | {LINGERING: "In others' turns"}
            rows = [(f"  {names.get(key, ascii(key))}", damage) for key, damage in team.weapons.items()]
            for name, row in [(f"{team.name} ({team.player})", team.total), *rows]:
                say(f"{name:28}{row.turns:6}{row.enemy_damage:12}{row.own_damage:11}{row.siva_damage:10}")
    if recording.damage:
        raise GameError(f"{recording.damage} The figures cover the part before that.")
    if recording.is_cut_off:
        warn(f"{recording.source} is cut off after {clock_time(recording.ticks)}.")


def _check_start(recording: Recording, start: int) -> None:
    if start > recording.ticks:
        length = f"{recording.ticks / TICK_RATE:.1f} s"
        raise GameError(recording.damage or f"--from is past the end: {recording.source} is {length} long.")


def _clip_span(recording: Recording, start: int | None, stop: int | str | None) -> range:
    if start is None and stop is None and (best := recording.best_shot()):
        return best
    _check_start(recording, start := start or 0)
    if not isinstance(stop, int):
        stop = recording.ticks + 1 if stop == _END else start + ticks(_USUAL_CLIP)
    if recording.damage and stop > recording.ticks:
        raise GameError(recording.damage)
    if start >= stop:
        raise GameError("--to must come after --from.")
    return range(start, min(stop, recording.ticks + 1))


def _check_export(recording: Recording, args: Namespace, kind: clip_formats.ClipFormat) -> range:
    """All that can be refused before a window opens. Returns the ticks that --from and --to ask for."""
    if kind is clip_formats.PNG:
        refuse_options(args, "does not go with a .png, which is one moment.", "to", "fps", "highlights")
    if args.highlights:
        refuse_options(args, "does not go with --highlights.", "from", "to")
        if recording.damage:
            warn(f"{recording.damage} The highlights are from before that.")
    if args.fps is not None and not 0 < args.fps <= kind.fastest:
        raise GameError(f"--fps must be from 1 to {kind.fastest} for a {kind.suffix} clip.")
    widest, tallest = clip_formats.LARGEST_SIZE
    if args.size and (args.size[0] > widest or args.size[1] > tallest):
        raise GameError(f"--size can be at most {widest}x{tallest} for a clip.")
    arguments.check_overwrite(args.export, args.force)
    start = getattr(args, "from")
    if kind is clip_formats.PNG or args.highlights:
        _check_start(recording, start or 0)
        span = range(start or 0, start or 0)
    else:
        span = _clip_span(recording, start, args.to)
    kind.check(len(span) / TICK_RATE)
    return span


def _export(recording: Recording, args: Namespace) -> None:
    from tqdm import tqdm  # only here, since it would add 16 ms to every launch

    from game.scenes import launch

    path: Path = args.export
    span = _check_export(recording, args, kind := clip_formats.format_of(path))
    window = launch.open_window(visible=False)
    from game.view.clips.clip import Clip, best_still, highlights, still
    from game.view.clips.export import export
    from game.view.clips.film import Film

    if kind is clip_formats.PNG:
        clip = best_still(recording) if getattr(args, "from") is None else still(span.start)
        what = clock_time(clip.spans[0].start)
    elif args.highlights:
        clip = highlights(recording)
        what = f"{clip.seconds:.0f} s of highlights"
    else:
        clip, what = Clip([span]), f"{clock_time(span.start)} to {clock_time(span.stop)}"
    size, music = kind.fitted(args.size or kind.size), window.app.settings.music / 100
    if args.size and size != args.size:
        warn("A video's sides must be even, so it is {}x{}.".format(*size))
    film = Film(recording, clip, size, args.fps or kind.fps, music)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up, as after Ctrl+C
    with (
        tqdm(total=film.count, unit="frame", disable=kind is clip_formats.PNG) as bar,
        closing(export(window.ctx, film, path)) as progress,
    ):
        for _ in progress:
            bar.update()
    say(f"Wrote {path}: {what}, {path.stat().st_size / 1e6:.1f} MB")


def _watch(recording: Recording, args: Namespace) -> None:
    from game.scenes import launch

    _check_start(recording, start := getattr(args, "from") or 0)
    if args.size and (args.size[0] < LEAST_WINDOW[0] or args.size[1] < LEAST_WINDOW[1]):
        raise GameError("--size must be at least {}x{} for a window.".format(*LEAST_WINDOW))
    if recording.damage:
        warn(f"{recording.damage} It plays up to there.")
    window = launch.open_window(args.size, args.fps)
    from game.scenes.replay.screen import ReplayScreen
    from game.scenes.screen import App

    def viewer(app: App) -> ReplayScreen:
        screen = ReplayScreen(app, recording, app.go_home)
        screen.playback.seek(start)
        return screen

    launch.run(window, viewer)

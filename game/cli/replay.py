"""`replay`."""

import math
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import msgspec
from tqdm import tqdm

from game.cli import arguments
from game.cli.arguments import refuse_options, say, warn
from game.engine import GameError
from game.engine.fixed import TICK_RATE, ticks
from game.engine.loop import LEAST_WINDOW
from game.recording import Recording, read_recording
from game.recording.reader import clock_time
from game.recording.summary import LINGERING, summarise
from game.recording.verify import verify

_LONGEST_CLIP = 120
_USUAL_CLIP = 10
_LEAST_CLIP, _LARGEST_CLIP = (160, 90), (3840, 2160)
_FASTEST = {".gif": 50, ".webp": 120}  # frames a second. A GIF's delays are in hundredths, and at least two.


def _moment(text: str) -> int:
    minutes, _, seconds = text.rpartition(":")
    try:
        total = int(minutes or 0) * 60 + float(seconds)
    except ValueError:
        total = math.nan
    if not 0 <= total < 10**9:
        raise ArgumentTypeError(f"{text!r} is not a time such as 75, 7.5 or 1:15")
    return ticks(total)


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
        help="write a .gif or a .webp; by default, of the best shot",
    )
    parser.add_argument("--quick", action="store_true", help="let --verify check the hashes alone")
    parser.add_argument("--json", action="store_true", help="print the --info as JSON")
    parser.add_argument("--from", type=_moment, metavar="S", help="where the clip or the viewer starts")
    parser.add_argument("--to", type=_moment, metavar="S", help="where the clip ends")
    parser.add_argument("--force", action="store_true", help="let the clip replace a file")
    arguments.add_window_options(parser, _LEAST_CLIP)
    parser.set_defaults(action=_replay)


def _replay(args: Namespace) -> None:
    if args.verify or args.export:
        refuse_options(args, "goes with --info.", "json")
    if not args.export:
        refuse_options(args, "goes with --export.", "to", "force")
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


def _clip_span(recording: Recording, start: int | None, stop: int | None) -> range:
    if start is None and stop is None and (best := recording.best_shot()):
        return best
    start = start or 0
    stop = start + ticks(_USUAL_CLIP) if stop is None else stop
    if recording.damage and stop > recording.ticks:
        raise GameError(recording.damage)
    if start >= stop:
        raise GameError("--to must come after --from.")
    _check_start(recording, start)
    span = range(start, min(stop, recording.ticks + 1))
    if len(span) > ticks(_LONGEST_CLIP):
        raise GameError(f"A clip can be at most {_LONGEST_CLIP} s long. Bring --from and --to closer.")
    return span


def _export(recording: Recording, args: Namespace) -> None:
    from game.scenes import launch

    path: Path = args.export
    if not (fastest := _FASTEST.get(path.suffix.lower())):
        raise GameError(f"{path}: a clip's name must end in .gif or .webp.")
    if args.fps is not None and not 0 < args.fps <= fastest:
        raise GameError(f"--fps must be from 1 to {fastest} for a {path.suffix.lower()} clip.")
    if args.size and (args.size[0] > _LARGEST_CLIP[0] or args.size[1] > _LARGEST_CLIP[1]):
        raise GameError("--size can be at most {}x{} for a clip.".format(*_LARGEST_CLIP))
    arguments.check_overwrite(path, args.force)
    span = _clip_span(recording, getattr(args, "from"), args.to)
    window = launch.open_window(visible=False)
    from game.view import clip

    size, fps = args.size or clip.SIZE, args.fps or clip.FPS
    count, pictures = len(clip.clip_ticks(span, fps)), clip.render(window.ctx, recording, span, size, fps)
    clip.write(iter(tqdm(pictures, total=count, unit="frame")), count, path, fps)
    megabytes = path.stat().st_size / 1e6
    say(f"Wrote {path}: {clock_time(span.start)} to {clock_time(span.stop)}, {megabytes:.1f} MB")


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

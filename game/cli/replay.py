"""`replay`."""

import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import msgspec
from tqdm import tqdm

from game.cli import arguments
from game.engine import GameError
from game.engine.fixed import TICK_RATE, ticks
from game.recording import Recording, read_recording
from game.recording.reader import clock_time
from game.recording.summary import summarise
from game.recording.verify import verify

_LONGEST_CLIP = 120
_USUAL_CLIP = 10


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
    job.add_argument("--verify", action="store_true", help="play the commands again, and check every hash")
    job.add_argument(
        "--export",
        type=arguments.path,
        metavar="CLIP",
        help="write a .gif or a .webp; by default, of the best shot",
    )
    parser.add_argument("--json", action="store_true", help="print the --info as JSON")
    parser.add_argument(
        "--from", dest="start", type=_moment, metavar="S", help="where the clip or the viewer starts"
    )
    parser.add_argument("--to", dest="stop", type=_moment, metavar="S", help="where the clip ends")
    parser.add_argument("--force", action="store_true", help="let the clip replace a file")
    arguments.add_window_options(parser)
    parser.set_defaults(action=_replay)


def _replay(args: Namespace) -> None:
    if args.json and (args.verify or args.export):
        raise GameError("--json goes with --info.")
    if args.stop is not None and not args.export:
        raise GameError("--to goes with --export.")
    recording = read_recording(args.file)
    if args.verify:
        _verify(recording)
    elif args.export:
        _export(recording, args)
    elif args.info or args.json:
        _info(recording, args.json)
    else:
        _watch(recording, args)


def _verify(recording: Recording) -> None:
    started = time.perf_counter()
    last_hash = verify(recording)
    speed = recording.ticks / TICK_RATE / (time.perf_counter() - started)
    print(f"Verified {clock_time(recording.ticks)} of play at {speed:,.0f} times real time. Hash {last_hash}")


def _info(recording: Recording, as_json: bool) -> None:
    summary = summarise(recording)
    if as_json:
        print(msgspec.json.encode(summary).decode())
    else:
        print(f"Map:     {summary.map}\nPlayed:  {summary.date:%Y-%m-%d %H:%M}, seed {summary.seed}")
        print(f"Length:  {clock_time(summary.ticks)}, {summary.turns} turns\nResult:  {summary.result}\n")
        print(f"{'':28}{'turns':>6}{'to enemies':>12}{'to itself':>11}{'by Sivas':>10}")
        for team in summary.teams:
            names = recording.header.weapon_names
            rows = [(f"  {names.get(key, ascii(key))}", damage) for key, damage in team.weapons.items()]
            for name, row in [(f"{team.name} ({team.player})", team.total), *rows]:
                print(f"{name:28}{row.turns:6}{row.enemy_damage:12}{row.own_damage:11}{row.siva_damage:10}")
    if recording.damage:
        raise GameError(f"{recording.damage} The figures cover the part before that.")
    if recording.is_cut_off:
        print(f"{recording.source} is cut off after {clock_time(recording.ticks)}.", file=sys.stderr)


def _clip_span(recording: Recording, start: int | None, stop: int | None) -> range:
    if start is None and stop is None and (best := recording.best_shot()):
        return best
    start = start or 0
    stop = start + ticks(_USUAL_CLIP) if stop is None else stop
    if recording.damage and stop > recording.ticks:
        raise GameError(recording.damage)
    if start >= stop:
        raise GameError("--to must come after --from.")
    if start > recording.ticks:
        raise GameError(
            f"--from is past the end: {recording.source} is {recording.ticks / TICK_RATE:.1f} s long."
        )
    span = range(start, min(stop, recording.ticks + 1))
    if len(span) > ticks(_LONGEST_CLIP):
        raise GameError(f"A clip can be at most {_LONGEST_CLIP} s long. Bring --from and --to closer.")
    return span


def _export(recording: Recording, args: Namespace) -> None:
    from game.scenes import launch

    path: Path = args.export
    if path.suffix.lower() not in (".gif", ".webp"):
        raise GameError(f"{path}: a clip's name must end in .gif or .webp.")
    arguments.check_overwrite(path, args.force)
    span = _clip_span(recording, args.start, args.stop)
    window = launch.open_window(visible=False)
    from game.view import clip

    count = len(clip.clip_ticks(span))
    clip.write(iter(tqdm(clip.render(window.ctx, recording, span), total=count, unit="frame")), count, path)
    megabytes = path.stat().st_size / 1e6
    print(f"Wrote {path}: {clock_time(span.start)} to {clock_time(span.stop)}, {megabytes:.1f} MB")


def _watch(recording: Recording, args: Namespace) -> None:
    from game.scenes import launch

    if recording.damage:
        print(f"{recording.damage} It plays up to there.", file=sys.stderr)
    window = launch.open_window(args.size, args.fps)
    from game.scenes.replay import ReplayScreen
    from game.scenes.scene import App

    def viewer(app: App) -> ReplayScreen:
        screen = ReplayScreen(app, recording, app.go_home)
        screen.playback.seek(args.start or 0)
        return screen

    launch.run(window, viewer)

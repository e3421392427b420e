"""`siva-terrain`: the map editor, and the same operations from the command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import numpy as np

from game.cli import arguments
from game.cli.arguments import say, warn
from game.engine import GameError
from game.play.setup import new_seed
from game.rules import load_scheme
from game.rules.reasons import WORDS, Reason
from game.rules.setup import placement
from game.rules.setup.population import with_known_objects
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.storage.files import replacing
from game.storage.names import printable
from game.terrain import DEFAULT_MAP, Map
from game.terrain.editing import shapes
from game.terrain.editing.document import Document, Material
from game.terrain.editing.resizing import scaled
from game.terrain.formats.air import MOST_TOLERANCE, Keying
from game.terrain.formats.catalogue import locate_map
from game.terrain.formats.opening import Opened, import_map, open_map
from game.terrain.formats.pictures import LONGEST_SIDE, SUFFIXES, check_size, size_at
from game.terrain.formats.saving import files_of, is_shipped, save_map
from game.terrain.generator import DEFAULT_SIZE, LEAST_SIZE, STYLES, generate
from game.terrain.painting.preview import preview
from game.terrain.theme import DEFAULT_THEME, theme_names

_MOST_SEATED = MOST_TEAMS * MOST_WORMS
_LONGEST_WEBP = 16_383  # one pixel short of the largest map


def _circle(text: str) -> tuple[int, int, int]:
    if len(parts := text.split(",")) != 3:
        raise ArgumentTypeError(f"{text!r} is not X,Y,R, as in 300,200,40")
    place, radius = arguments.whole_number(-(10**6), 10**6), arguments.whole_number(0, 10**6)
    return place(parts[0]), place(parts[1]), radius(parts[2])


def _percent(text: str) -> int:
    return arguments.whole_number(5, 1000)(text.removesuffix("%"))


def _open(args: Namespace) -> Opened:
    return open_map(locate_map(args.source), args.air)


def _check_output(args: Namespace, files: Sequence[Path]) -> None:
    if is_shipped(args.out):
        raise GameError(f"{args.out} is among the game's own files. Choose another folder.")
    for path in files:
        arguments.check_overwrite(path, args.force)


def _save(battlefield: Map, args: Namespace, remark: str = "") -> None:
    save_map(battlefield, args.out)
    say(f"Wrote {args.out}: {battlefield.width}×{battlefield.height}{remark}")
    if placement.capacity(battlefield.land(), load_scheme().worm.build, battlefield.water, 2) < 2:
        warn(f"{args.out} has no room for two worms, so it cannot be played yet.")


def _new(args: Namespace) -> None:
    _check_output(args, files_of(args.out))
    width, height = args.size
    check_size(width, height, "The map")
    seed = new_seed() if args.seed is None else args.seed
    _save(generate(args.style, seed, args.size, args.theme), args, f", {args.style}, seed {seed}")


def _convert(args: Namespace) -> None:
    _check_output(args, files_of(args.out))
    path = locate_map(args.source)
    battlefield, rule, keying = import_map(path, Keying(args.air, args.tolerance, args.outer))
    if not keying and (args.outer or args.tolerance is not None):
        raise GameError(f"{path}: its air is {rule}, and --outer and --tolerance are for air of a colour.")
    if args.scale != 100:
        battlefield = scaled(battlefield, *size_at(battlefield.width, battlefield.height, args.scale))
    where = ", where it reaches the picture's edge" * args.outer
    _save(battlefield, args, f". The air is {rule}{where}.")


def _draw_circles(args: Namespace) -> None:
    _check_output(args, files_of(args.out))
    document = Document(_open(args).map)
    size = document.map.width, document.map.height
    for x, y, radius in args.circle:
        circle = shapes.circle(x, y, radius, size)
        if args.material is Material.SOIL:  # land that is there already keeps its look
            circle = circle._replace(mask=circle.mask & ~document.map.solid(circle.overlap(*size)[0]))
        document.draw(circle, args.material, spare_rock=True)
    _save(document.map, args)


def _preview(args: Namespace) -> None:
    _check_output(args, [args.out])
    if args.out.suffix.lower() not in SUFFIXES:
        raise GameError(f"{args.out}: a preview's name must end in one of {', '.join(SUFFIXES)}.")
    battlefield = _open(args).map
    if args.out.suffix.lower() == ".webp" and max(battlefield.width, battlefield.height) > _LONGEST_WEBP:
        raise GameError(f"{args.out}: a WebP can be at most {_LONGEST_WEBP:,} px a side. Choose .png.")
    picture = preview(battlefield)
    with replacing(args.out) as draft:
        picture.save(draft)
    say(f"Wrote {args.out}")


def _info(args: Namespace) -> None:
    (battlefield, rule, _), scheme = _open(args), load_scheme()
    with_known_objects(battlefield, scheme)
    land, layout, build = battlefield.land(), battlefield.layout, scheme.worm.build
    seats = (
        (spawn, placement.seat_under(land, build, battlefield.water, spawn.x, spawn.y))
        for spawn in layout.spawns
    )
    facts = {
        "width": land.width,
        "height": land.height,
        "land_pixels": int(np.count_nonzero(land.solid)),
        "rock_pixels": 0 if land.rock is None else int(np.count_nonzero(land.rock)),
        "air_rule": printable(rule),
        "worms_fit": placement.capacity(land, build, battlefield.water, _MOST_SEATED),
        "theme": layout.theme,
        "water": battlefield.water,
        "edges": layout.edges,
        "spawns": len(layout.spawns),
        "bad_spawns": [
            f"{spawn.x},{spawn.y} is {WORDS[seat].lower()}"
            for spawn, seat in seats
            if isinstance(seat, Reason)
        ],
        "objects": len(layout.objects),
        "author": printable(layout.author),
        "credits": printable(layout.credits),
    }
    if args.json:
        say(msgspec.json.encode(facts).decode())
        return
    for key, value in facts.items():
        shown = "; ".join(value) if isinstance(value, list) else str(value)
        say(f"{key.replace('_', ' '):13}{shown or 'none'}")


def _edit(args: Namespace) -> None:
    from game.scenes import launch

    window = launch.open_window(args.size, args.fps)
    from game.scenes.editor import open_editor

    launch.run(window, lambda app: open_editor(app, args.source, args.air, leave=app.quit))


def _add_source(parser: ArgumentParser, *, optional: bool = False) -> None:
    count = "?" if optional else None
    parser.add_argument(
        "source", type=arguments.name_or_path, metavar="IN", nargs=count, help="a map, or its name"
    )
    arguments.add_air_option(parser)


def _add_output(parser: ArgumentParser) -> None:
    parser.add_argument("out", type=arguments.path, metavar="OUT")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")


def _parser() -> ArgumentParser:
    parser = arguments.Parser(
        prog="siva-terrain", description="Makes, imports and edits maps for Siva Siege."
    )
    parser.set_defaults(action=_edit, source=None, air=None, size=None, fps=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, action: Callable[[Namespace], None], about: str) -> ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(action=action)
        return added

    def conversion(name: str, action: Callable[[Namespace], None], about: str) -> ArgumentParser:
        added = command(name, action, about)
        _add_source(added)
        _add_output(added)
        return added

    edit = command("edit", _edit, "open the editor")
    _add_source(edit, optional=True)
    arguments.add_window_options(edit)

    new, size = command("new", _new, "generate a map"), arguments.size_within(LEAST_SIZE, LONGEST_SIDE)
    _add_output(new)
    new.add_argument("--style", type=str.lower, choices=list(STYLES), default=DEFAULT_MAP)
    new.add_argument("--seed", type=arguments.seed, metavar="N")
    new.add_argument("--size", type=size, default=DEFAULT_SIZE, metavar="WxH")
    new.add_argument("--theme", type=str.lower, choices=theme_names(), default=DEFAULT_THEME)

    convert = conversion("convert", _convert, "turn a picture or another game's map into a .png or .zip map")
    convert.add_argument(
        "--outer", action="store_true", help="only the outer sky is air, not every patch of its colour"
    )
    convert.add_argument(
        "--tolerance",
        type=arguments.whole_number(0, MOST_TOLERANCE),
        metavar="LEVELS",
        help="how far from the air's colour is still air (40 in a lossy picture, else 0)",
    )
    convert.add_argument("--scale", type=_percent, default=100, metavar="PERCENT", help="of its size (100)")
    for name, material, about in (
        ("carve", Material.AIR, "clear circles, sparing rock"),
        ("fill", Material.SOIL, "add circles of soil"),
    ):
        circles = conversion(name, _draw_circles, about)
        circles.add_argument("--circle", type=_circle, action="append", required=True, metavar="X,Y,R")
        circles.set_defaults(material=material)
    conversion("preview", _preview, "draw a map with its sky and water")

    info = command("info", _info, "describe a map")
    _add_source(info)
    info.add_argument("--json", action="store_true", help="print one object of JSON")
    return parser


def main(words: Sequence[str] | None = None) -> None:
    # argparse would take the circle -5,10,20 for an option.
    typed = list(sys.argv[1:] if words is None else words)
    while "--circle" in typed[:-1]:
        at = typed.index("--circle")
        typed[at : at + 2] = [f"--circle={typed[at + 1]}"]
    arguments.run(_parser(), typed)


if __name__ == "__main__":
    main()

"""`pack new`, `check`, `install`, `list` and `remove`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from game.cli import arguments
from game.cli.arguments import say
from game.storage import assets


def add_pack(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    new = commands.add_parser("new", help="start a pack, from the example")
    new.add_argument("folder", nargs="?", type=arguments.path, help="to make (one among the installed packs)")
    new.set_defaults(action=_new)
    for name, action, about in (
        ("check", _check, "try every file of a pack"),
        ("install", _install, "add a pack"),
    ):
        command = commands.add_parser(name, help=about)
        command.add_argument("pack", type=arguments.path, metavar="FILE", help="a zip or a folder")
        command.set_defaults(action=action)
    listing = commands.add_parser("list", help="show the installed packs")
    listing.add_argument("--json", action="store_true", help="print an array of objects")
    listing.set_defaults(action=_list)
    remove = commands.add_parser("remove", help="take a pack out of the game")
    remove.add_argument("name", help="its id or its name")
    remove.set_defaults(action=_remove)


def _say_things(things: dict[str, list[str]]) -> None:
    for kind, names in things.items():
        say(f"  {kind}: {', '.join(names)}")


def _new(args: Namespace) -> None:
    from game.play.packs import library

    library.new_pack(folder := args.folder or assets.packs_folder() / "my-pack")
    say(
        f"Made {folder}. "
        + ("Add it to the game with `pack install`." if args.folder else "It is installed.")
    )


def _check(args: Namespace) -> None:
    from game.play.packs import library

    source: Path = args.pack
    is_installed = not source.exists() and len(source.parts) == 1 and not source.suffix
    with library.checked(library.find_pack(source.name).folder if is_installed else source) as pack:
        say(f"{pack.manifest.name} is a good pack.")
        things = pack.things()
    _say_things(library.find_pack(source.name).things() if is_installed else things)


def _install(args: Namespace) -> None:
    from game.play.packs import library

    pack = library.install(args.pack)
    say(f"Installed {pack.manifest.name} in {pack.folder}")
    _say_things(pack.things())


def _list(args: Namespace) -> None:
    from game.play.packs import library

    packs = library.packs()
    if args.json:
        rows = [{"id": pack.id} | msgspec.structs.asdict(pack.manifest) | pack.things() for pack in packs]
        say(msgspec.json.encode(rows).decode())
        return
    for pack in packs:
        name, author, about = msgspec.structs.astuple(pack.manifest)
        say(f"{pack.id}: {name}{f', by {author}' * bool(author)}. {pack.fault or about}".strip())
        _say_things(pack.things())
    if not packs:
        say("No packs are installed.")


def _remove(args: Namespace) -> None:
    from game.play.packs import library

    pack = library.find_pack(args.name)
    say(f"Removed {pack.manifest.name}. Its files are now in {library.remove(pack)}")

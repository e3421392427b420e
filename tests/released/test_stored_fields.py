"""Field names are the file formats, so none may go, or move in an array, without an Upgrade."""

from pathlib import Path

from msgspec import Struct, inspect

PINNED = Path(__file__).with_name("fields.txt")


def stored_models():
    from game.online.room import Room
    from game.online.saved import OnlineSettings, Visit
    from game.play.history.achievements import Cabinet
    from game.play.history.records import Records
    from game.play.missions.file import MissionFile
    from game.play.missions.progress import Progress
    from game.play.roster import Outfit
    from game.recording import records
    from game.rules import Frame
    from game.rules.match import Snapshot
    from game.rules.scheme_files import WholeScheme as Scheme
    from game.scenes.editor.workspace import Draft
    from game.scenes.menu.custom_match import CustomMatch
    from game.scenes.settings import Settings

    blocks = records.Header, records.Stretch, records.Checkpoint, records.End
    online = Room, Visit, OnlineSettings
    return [
        *blocks,
        *online,
        Frame,
        Snapshot,
        Scheme,
        MissionFile,
        Progress,
        Outfit,
        Records,
        Cabinet,
        Draft,
        CustomMatch,
        Settings,
    ]


def fields():
    """A line for each, such as `Team.name`, or `Event.3.amount` where its place is what is stored."""
    lines, queue, seen = set(), list(inspect.multi_type_info(stored_models())), set()
    for part in queue:
        if isinstance(part, inspect.StructType) and part.cls not in seen:
            seen.add(part.cls)
            name = part.cls.__name__ + (f"[{part.tag}]" if part.tag else "")
            for place, field in enumerate(part.fields):
                lines.add(f"{name}.{place}.{field.name}" if part.array_like else f"{name}.{field.name}")
                queue.append(field.type)
        elif isinstance(part, inspect.EnumType):
            lines.update(f"{part.cls.__name__}.{member.value}" for member in part.cls)
        elif isinstance(part, tuple):
            queue += part
        elif isinstance(part, Struct) and not isinstance(part, inspect.StructType):
            queue += [getattr(part, name) for name in part.__struct_fields__]
    return lines


def test_no_stored_field_is_renamed_or_dropped_unnoticed(window):
    """If one is: add an Upgrade to its Format, and then mend fields.txt. A new field only needs its line."""
    assert sorted(fields()) == PINNED.read_text(encoding="utf-8").splitlines()

"""The map in the editor and its mission, their files, and the draft that outlives a crash."""

import secrets
import time
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.play.missions import pairing
from game.play.missions.draft import LONGEST_NAME, MissionDraft, usual_name
from game.storage.files import (
    Hold,
    is_held,
    path_from_stored,
    replacing,
    stored_path,
    stored_path_from_whole,
    user_folder,
)
from game.storage.formats import Format
from game.storage.names import printable
from game.terrain import Layout, Map
from game.terrain.editing.document import Document
from game.terrain.formats.catalogue import user_maps
from game.terrain.formats.packing import PackedMap, pack_map, unpack_map
from game.terrain.formats.saving import files_of, fingerprint, save_map
from game.terrain.generator import DEFAULT_SIZE
from game.terrain.land.map import blank_map

# Writing a draft takes a core for a moment, so it waits for a pause in the drawing, but not for long.
_PAUSE, _LONGEST_UNSAFE = 0.4, 10.0
_writer = ThreadPoolExecutor(1)


def _store_the_path_portably(draft: dict[str, Any]) -> None:
    draft["path"] = draft["path"] and stored_path_from_whole(draft["path"], "maps")
    draft["fingerprint"] = b""  # not known, so Save asks


FORMAT = Format(_store_the_path_portably)


class Draft(msgspec.Struct):
    name: str
    path: str | None
    map: PackedMap
    fingerprint: bytes  # of the files at `path` that it was made from
    format: int = FORMAT.version
    mission: str = ""  # its text
    mission_path: str | None = None
    mission_on_disk: str = ""  # the text at that path that it was made from


def drafts() -> list[Path]:
    """Work that was never saved or discarded, and is open in no editor, the newest first."""
    return sorted((file for file in user_folder("drafts").glob("*.draft") if not is_held(file)), reverse=True)


def delete_draft(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(
            tr("The draft {file} could not be deleted: {reason}.", file=file, reason=reason_of(error))
        ) from None


class Workspace:
    def __init__(
        self, battlefield: Map, path: Path | None = None, mission: MissionDraft | None = None
    ) -> None:
        """`path` is where Save writes. It is None for anything imported or shipped."""
        self.document, self.path, self.name = Document(battlefield), path, battlefield.name
        self.mission, self._saved_mission = mission, mission.text if mission else ""
        self._is_blank = False
        self._fingerprint = fingerprint(path) if path else b""
        self._hold: Hold | None = None
        self._saved: object = self.document.state
        self._drafted = self._seen = self._state
        self._draft = user_folder("drafts") / f"{time.time_ns()}-{secrets.token_hex(3)}.draft"
        self._drafted_at = self._changed_at = time.monotonic()
        self._writing: Future[None] | None = None
        self._has_complained = False

    @classmethod
    def blank(cls, path: Path | None = None) -> "Workspace":
        battlefield = blank_map(*DEFAULT_SIZE, Layout())
        workspace = cls(replace(battlefield, name=printable(path.stem)) if path else battlefield, path)
        workspace._is_blank = True
        return workspace

    @classmethod
    def recover(cls, file: Path) -> "Workspace":
        try:
            data = FORMAT.read(msgspec.msgpack.decode(file.read_bytes(), type=dict[str, Any]), file)
            draft = msgspec.convert(data, Draft)
            path = path_from_stored(draft.path) if draft.path else None
            mission_path = path_from_stored(draft.mission_path) if draft.mission_path else None
            mission = (
                MissionDraft(draft.mission, mission_path, draft.mission_on_disk) if draft.mission else None
            )
            workspace = cls(unpack_map(draft.map, draft.name, file), path, mission)
        except (OSError, ValueError, LookupError, TypeError, zlib.error, msgspec.DecodeError) as error:
            raise GameError(
                tr("The draft {file} cannot be read ({error}).", file=file, error=error)
            ) from None
        workspace._draft, workspace._saved, workspace._hold = file, None, Hold(file)
        workspace._fingerprint, workspace._saved_mission = draft.fingerprint, draft.mission_on_disk
        return workspace

    @property
    def _state(self) -> tuple[object, str]:
        return self.document.state, self.mission.text if self.mission else ""

    @property
    def is_unsaved(self) -> bool:
        return self._state != (self._saved, self._saved_mission)

    @property
    def is_blank(self) -> bool:
        """Whether it is a new canvas on which nothing has been done."""
        return self._is_blank and not self.is_unsaved

    @property
    def mission_path(self) -> Path | None:
        """The saved file of its mission."""
        return self.mission.path if self.mission else None

    def revert_mission(self) -> None:
        """To what was saved, which may be no mission at all."""
        if self.mission and self._saved_mission:
            self.mission.adopt(self._saved_mission)
        else:
            self.mission = None

    @property
    def is_out_of_missions_reach(self) -> bool:
        """Whether its mission could not name the map where that is now."""
        if not (self.mission and (path := self.path)):
            return False
        if not path.exists():
            return path.parent.resolve() != user_maps().resolve()
        return not pairing.name_for(path, self._mission_file(path))

    def _mission_file(self, path: Path) -> Path:
        return (path == self.path and self.mission_path) or pairing.usual_file(path)

    @property
    def is_changed_outside(self) -> bool:
        """Whether its files hold something that it did not read or write."""
        mission = self.mission
        return self.is_map_changed_outside or bool(
            mission and mission.path and mission.holds_another(mission.path)
        )

    @property
    def is_map_changed_outside(self) -> bool:
        path = self.path
        return bool(path and any(map(Path.exists, files_of(path))) and fingerprint(path) != self._fingerprint)

    def save(self, path: Path) -> Path | None:
        """Returns the copy that was kept of any other mission that was in the way of its own."""
        mission, file, old_name = self.mission, self._mission_file(path), self.name
        if mission and path != self.path and len(path.stem) > LONGEST_NAME:
            raise GameError(tr("A mission's map needs a name of at most {most} letters.", most=LONGEST_NAME))
        self.document.commit()
        save_map(self.document.map, path)
        self.path, self.name, self._fingerprint = path, printable(path.stem), fingerprint(path)
        self._saved, self._is_blank, copy = self.document.state, False, None
        if mission:
            self._point_at(path, mission, file)
            if not mission.path and mission.mission.name == usual_name(old_name):
                mission.change((), name=usual_name(self.name))
            copy, self._saved_mission = mission.save(file), mission.text
        self._drafted = self._state
        self.discard_draft()
        return copy

    def _point_at(self, picture: Path, mission: MissionDraft, file: Path) -> None:
        if mission.path != file:  # a later Save must not write to the file of the map that it came from
            mission.path, self._saved_mission = None, ""
        if not pairing.means(mission.mission.map, file, picture):
            if not (name := pairing.name_for(picture, file)):
                raise GameError(
                    tr(
                        "Another map is called {name}, so the mission was not saved. Use Save as.",
                        name=self.name,
                    )
                )
            mission.change((), map=name)

    def keep_draft(self, *, at_once: bool = False) -> None:
        """Call between strokes. Raises GameError the first time that a draft cannot be written."""
        if self._writing and (at_once or self._writing.done()):
            error, self._writing = self._writing.exception(), None
            if error and not self._has_complained:
                self._has_complained = True
                raise GameError(tr("Your work is not safe from a crash. {error}", error=error))
        now, state = time.monotonic(), self._state
        if state != self._seen:
            self._seen, self._changed_at = state, now
        is_due = at_once or now > self._changed_at + _PAUSE or now > self._drafted_at + _LONGEST_UNSAFE
        if self._writing or not is_due or state == self._drafted:
            return
        self._drafted, self._drafted_at = state, now
        if not self.is_unsaved:
            self.discard_draft()
            return
        # Not a copy, which would drop frames. A stroke that lands meanwhile is followed by another draft.
        self._writing = _writer.submit(self._write_draft, self.document.map)

    def _write_draft(self, battlefield: Map) -> None:
        path = stored_path(self.path) if self.path else None
        draft = Draft(self.name, path, pack_map(battlefield), self._fingerprint)
        if mission := self.mission:
            draft.mission, draft.mission_on_disk = mission.text, mission.on_disk
            draft.mission_path = stored_path(mission.path) if mission.path else None
        with replacing(self._draft) as file:
            self._hold = self._hold or Hold(self._draft)
            file.write_bytes(msgspec.msgpack.encode(draft))

    def discard_draft(self) -> None:
        if self._writing:
            self._writing.exception()  # waits, so that the draft does not come back
        with suppress(GameError):
            delete_draft(self._draft)
        self.let_go()

    def let_go(self) -> None:
        """Leave its draft, if it has one, for the next editor to offer."""
        if self._writing:
            self._writing.exception()
        if self._hold:
            self._hold.release()
        self._hold = None

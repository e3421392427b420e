"""What every screen has."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.engine import Engine
from game.engine.language import tr
from game.input.state import Input
from game.scenes.settings import Settings
from game.storage.store import Store
from game.ui.widgets import Action, Ui
from game.view.audio.speaker import Speaker
from game.view.camera import Camera
from game.view.comfort import Comfort
from game.view.gl.canvas import Canvas

if TYPE_CHECKING:
    from game.online.party import Party


Job = Generator[None, None, None]  # long work, done a step each frame whatever the screen


@dataclass
class App:
    """What the screens share."""

    settings: Settings
    store: Store[Settings]
    canvas: Canvas
    input: Input
    speaker: Speaker
    ui: Ui
    quit: Callable[[], None]
    home: Callable[["App", str | None], "Screen"]  # the title screen, perhaps open at a mission
    engine: Engine["Screen"] = field(default_factory=Engine)
    comfort: Comfort = field(default_factory=Comfort)
    party: "Party | None" = None  # while this machine is in an online room
    title: str = ""  # what the window's title bar says before the game's name
    copy: Callable[[str], object] = lambda text: None  # the clipboard
    paste: Callable[[], str] = str
    frame_ms: float = 0.0  # the work of a frame, smoothed
    job: Job | None = None

    @property
    def is_quiet(self) -> bool:
        """Whether the next frame would only repeat the last."""
        scene, is_busy = self.engine.scene, self.job or self.party or self.engine.is_changing
        return bool(scene and scene.is_still and self.input.is_untouched) and not (
            is_busy or self.ui.has_notice
        )

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        """The file is changed apart from what is in force, which may hold --size and --fps."""
        self.settings = change(self.settings)
        self.store.update(change)
        self.input.bind(self.settings.keys, self.settings.pad)

    def attempt(self, action: Action) -> bool:
        """Do something, or tell the player why it cannot be done."""
        return self.ui.attempt(action)

    def open(self, make: Callable[[], "Screen"]) -> bool:
        """Go to another screen, or stay on this one and say why not. Returns whether it went."""
        if has_gone := self.attempt(lambda: self.engine.change_scene(make())):
            self.ui.reset()
        return has_gone

    def start(self, job: Job) -> None:
        self.job = self.job or job

    def stop(self) -> bool:
        """Cancel the job. Returns whether there was one."""
        job, self.job = self.job, None
        if job:
            job.close()
        return job is not None

    def work(self) -> None:
        job, self.job = self.job, None
        with suppress(StopIteration):
            if job and self.attempt(lambda: next(job)):
                self.job = job

    def follow_the_party(self, *, is_minimised: bool) -> None:
        """Once a frame, whatever is on screen: an online match waits for nobody's menu."""
        if not (self.party and self.party.guest):
            self.title = ""
            return
        seconds, guest, scene = self.party.update(), self.party.guest, self.engine.scene
        if is_minimised or not (scene and scene.plays_online):
            guest.play_unseen(seconds)
        is_up = bool(guest.live and guest.live.is_own_turn and guest.live.session.is_human_turn)
        if is_up and not self.title:
            self.ui.sound("horn")
        self.title = tr("Your turn!") if is_up else ""

    def leave_the_party(self) -> None:
        if self.party:
            self.party.close()
        self.party = None

    def go_home(self, mission: str | None = None) -> None:
        self.open(lambda: self.home(self, mission))


class Screen:
    """An engine Scene that does nothing until told otherwise."""

    music: str | None = None
    plays_online = False  # whether its ticks are those of the online match
    has_shortcuts = False  # whether Ctrl with a key is a command, and not that key held
    least_page = (1000, 600)  # the interface is not magnified beyond where this fits

    def __init__(self, app: App) -> None:
        self.app = app
        self.seconds = 0.0  # the length of this frame
        self._magnifications: WeakKeyDictionary[Camera, float] = WeakKeyDictionary()

    @property
    def pace(self) -> float:
        return 1.0

    @property
    def is_still(self) -> bool:
        """Whether nothing of note will happen on it until somebody does something."""
        return False

    @property
    def recording_path(self) -> Path | None:
        """Of the match that it shows, to name if it fails."""
        return None

    def keep_size(self, camera: Camera) -> None:
        """The world keeps its size whatever the interface's is."""
        magnification = self.app.canvas.magnification
        camera.zoom *= self._magnifications.get(camera, 1.0) / magnification
        self._magnifications[camera] = magnification

    def update(self, seconds: float) -> None:
        self.seconds = seconds

    def tick(self) -> None: ...

    def draw(self, blend: float) -> None: ...

    def close(self) -> None: ...

    def on_focus_lost(self) -> None: ...

    def on_file_drop(self, path: Path) -> None: ...

    def on_pack_drop(self) -> None: ...

    def on_close_request(self) -> None:
        self.app.quit()

"""Opening the window, or saying why it cannot be opened. Nothing here imports arcade until it is asked."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import GameError
from game.engine.memory import never_collected, return_large_blocks_when_freed

if TYPE_CHECKING:
    from game.scenes.screen import App, Screen
    from game.scenes.window import GameWindow

_PACKAGES = "libgl1 libgl1-mesa-dri libx11-6 libxi6 libfreetype6 libfontconfig1"
_NO_OPENGL = (
    "Siva Siege needs OpenGL 3.3, and could not start it ({error}). Update the graphics driver. "
    f"On Debian or Ubuntu: sudo apt install {_PACKAGES}"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Start the game from a desktop, or under xvfb-run. "
    "`siva-siege simulate` needs none."
)


def open_window(
    size: tuple[int, int] | None = None, fps: int | None = None, *, visible: bool = True
) -> "GameWindow":
    try:
        return _open_window(size, fps, visible)
    except (ImportError, OSError) as error:  # pyglet's way of saying that a system library is missing
        raise GameError(_NO_OPENGL.format(error=error)) from None
    except Exception as error:
        # These classes cannot be imported where the failure is in importing them.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise GameError(_NO_DISPLAY) from None
        if kind in ("NoOpenGLException", "NoSuchConfigException", "ContextException", "GLXInfoException"):
            raise GameError(_NO_OPENGL.format(error=str(error).rstrip(".") or kind)) from None
        raise


def _open_window(size: tuple[int, int] | None, fps: int | None, visible: bool) -> "GameWindow":
    return_large_blocks_when_freed()
    _keep_both_cores_drawing()
    with _hushed(), never_collected():
        import game.view  # noqa: F401  (it turns off a check that is fixed once arcade is imported)

        # isort: split
        import arcade  # noqa: F401  (it sets pyglet's options, which any use of pyglet's windows would fix)

        from game.scenes.menu.home import home
        from game.scenes.systems import this_system
        from game.scenes.window import GameWindow

    (system := this_system()).prepare()
    overrides: dict[str, object] = {"size": size} if size else {}
    if size or not visible:
        overrides["full_screen"] = False
    if fps is not None:
        overrides |= {"frame_rate": fps} if fps else {"frame_rate": 0, "vsync": False}
    return GameWindow(home, system, overrides, visible=visible)


@contextmanager
def _hushed() -> Iterator[None]:
    """Importing arcade opens the sound device. With none, C libraries print a page of complaints."""
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _keep_both_cores_drawing() -> None:
    """With no GPU, Mesa draws with a thread for each core. Linux often wakes both of two on the same one."""
    if os.cpu_count() == 2:
        os.environ.setdefault("LP_NUM_THREADS", "4")


def run(window: "GameWindow", first: Callable[["App"], "Screen"], file: Path | None = None) -> None:
    """A `file` is dropped on the first screen."""
    try:
        window.app.engine.change_scene(first(window.app))
        if file:
            window.frame(0)
            window.on_file_drop(0, 0, [str(file)])
        window.play()
    except GameError:
        raise
    except Exception as error:  # outside any frame, or in the very screen that tells of errors
        from game.scenes import crash

        raise GameError(*crash.report(error, window.last_recording)) from None
    finally:
        window.close()

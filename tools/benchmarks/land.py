"""Generating, loading, carving and editing."""

import math
from functools import partial

from benchmarks.measure import COMMAND, IMPORT, SEED, WINDOW, Rows, Size, command, seconds_of, spread, timed
from game.storage.files import user_folder
from game.terrain.editing import shapes
from game.terrain.editing.document import Document, Material
from game.terrain.formats.opening import open_map
from game.terrain.formats.saving import save_map
from game.terrain.generator import generate
from game.terrain.painting.paint import paint

_tool = partial(command, module="game.cli.terrain")


def maps(size: Size) -> Rows:
    battlefield, path = generate("island", SEED, size.land), user_folder("map.png")
    land, (x, y) = battlefield.land(), (size.land[0] // 2, size.land[1] * 4 // 5)
    yield IMPORT, "Generate a map", timed(partial(generate, "island", SEED, size.land))
    yield IMPORT, "Paint it", timed(partial(paint, battlefield))
    yield IMPORT, "Save it", timed(partial(save_map, battlefield, path), 1)
    yield IMPORT, "Load it", timed(partial(open_map, path))
    yield IMPORT, "Carve a crater", timed(lambda: land.carve_circle(x, y, 50), 99)
    new = _tool("new", path, "--force", "--size", "{}x{}".format(*size.land), "--seed", SEED)
    yield COMMAND, "`siva-terrain new`", timed(new, 1)
    yield COMMAND, "`siva-terrain info`", timed(_tool("info", path), 1)
    for verb in ("carve", "fill"):
        yield (
            COMMAND,
            f"`siva-terrain {verb}`",
            timed(_tool(verb, path, path, "--force", "--circle", f"{x},{y},90"), 1),
        )


def editing(size: Size) -> Rows:
    document = Document(generate("island", SEED, size.land))

    def stroke() -> None:
        document.draw(shapes.line((300, 300), (700, 500), 30), Material.SOIL)
        document.commit()

    yield IMPORT, "Draw a stroke", timed(stroke, 9)
    yield IMPORT, "Undo it", timed(document.undo, 9)


def editor(size: Size) -> Rows:
    from game.scenes import launch

    window = launch.open_window(fps=0)
    from game.scenes.editor.screen import EditorScreen
    from game.scenes.editor.workspace import Workspace

    def open_editor() -> None:
        workspace = Workspace(generate("island", SEED, size.land))
        window.app.engine.change_scene(EditorScreen(window.app, workspace, window.close))
        window.frame(0)

    yield WINDOW, "Generate a map in the editor", timed(open_editor)
    screen = window.app.engine.scene
    assert isinstance(screen, EditorScreen)
    for name, zoom in (("whole map in view", screen.camera.zoom), ("life size", 1.0)):
        screen.camera.zoom, times = zoom, []
        for frame in range(360):
            x, y = round(500 + 300 * math.sin(frame / 30)), round(300 + 150 * math.sin(frame / 23))
            window.on_mouse_motion(x, y, 0, 0)
            if frame % 120 in (0, 110):
                (window.on_mouse_release if frame % 120 else window.on_mouse_press)(x, y, 1, 0)
            times.append(seconds_of(partial(window.frame, 1 / 60)))
        yield WINDOW, f"A frame of brushing, {name}", spread(times[10:])

"""The editor's screen: its bars of buttons, its shortcuts, and the pointer on the map."""

import math
from functools import partial
from itertools import accumulate
from pathlib import Path

from game.engine.language import tr
from game.input.bindings import MOUSE_BUTTONS
from game.rules import load_scheme
from game.scenes.camera_controls import steer
from game.scenes.editor.button import Button
from game.scenes.editor.commands import Commands
from game.scenes.editor.file_actions import FileActions
from game.scenes.editor.layout_tools import Resize
from game.scenes.editor.map_view import MapView
from game.scenes.editor.paint_box.ink_options import DEPTHS, PAINTS
from game.scenes.editor.paint_box.pose_options import TURN
from game.scenes.editor.paint_box.selecting import Select
from game.scenes.editor.paint_box.toolbox import Toolbox
from game.scenes.editor.side_panel import WIDTH, SidePanel
from game.scenes.editor.tools import Tool, ToolKit
from game.scenes.editor.workspace import Workspace
from game.scenes.screen import App, Screen
from game.terrain.editing.shapes import Spot
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice
from game.view.camera import Camera
from game.view.gl.canvas import USUAL_PAGE, Rect
from game.view.palette import GOLD, PANEL, WHITE

_BAR = 48
_TOOL_STEP = 37
_OUTSIDE = 3000  # how far off the map the pointer may reach, to extend it


class EditorScreen(Screen):
    least_page = USUAL_PAGE
    has_shortcuts = True

    def __init__(self, app: App, workspace: Workspace, leave: Action) -> None:
        super().__init__(app)
        self._leave, self._scheme, self._clock = leave, load_scheme(), 0.0
        self.camera = Camera(app.canvas, 1, 1)
        self.camera.zoom_range, self.camera.is_free = (0.04, 8.0), True
        self._modal = Modal(app.ui)
        self.files = FileActions(app, self, self._modal)
        self.commands = Commands(app, self, self._modal, self.files)
        self.workspace = workspace
        self.kit = kit = ToolKit(app.canvas, workspace.document, self._view_of(workspace))
        self._toolbox = Toolbox(kit)
        self._panel = SidePanel(app.ui, self._toolbox, self.files, self._modal, self._scheme)
        self._fit()

    @property
    def tool(self) -> Tool:
        return self._toolbox.tool

    def _view_of(self, workspace: Workspace) -> MapView:
        return MapView(self.app.canvas, workspace.document, self._scheme, self.camera)

    def load(self, workspace: Workspace) -> None:
        map_view = self._view_of(workspace)
        self.tool.cancel()
        self.kit.map_view.close()
        self.workspace.discard_draft()
        self.workspace, self.kit.document, self.kit.map_view = workspace, workspace.document, map_view
        self._fit()

    def _fit(self) -> None:
        page, battlefield, camera = self.app.canvas.page, self.kit.document.map, self.camera
        room = page.width - WIDTH - _BAR - 50, page.height - _BAR - 70
        camera.zoom = min(room[0] / battlefield.width, room[1] / battlefield.height, 1)
        camera.x, camera.y = battlefield.width / 2 + (WIDTH - _BAR) / 2 / camera.zoom, battlefield.height / 2

    def look_at(self, x: int, y: int) -> None:
        """Put a point of the map in the middle of what the panels leave in view, at life size or closer."""
        camera = self.camera
        camera.zoom = max(camera.zoom, 1)
        camera.x, camera.y = x + (WIDTH - _BAR) / 2 / camera.zoom, y

    def show(self) -> None:
        self.app.open(lambda: self)

    def close(self) -> None:
        if not self.commands.is_testing:
            self.kit.map_view.close()
            self.workspace.let_go()

    def on_close_request(self) -> None:
        self.tool.cancel()  # or a piece that is being dragged would be missing from what is saved
        self._depart(self.app.quit)

    def _depart(self, to: Action) -> None:
        def go() -> None:
            self.workspace.discard_draft()
            to()

        self.files.once_safe(go)

    def on_file_drop(self, path: Path) -> None:
        if self._toolbox.wants_picture:
            self.app.attempt(partial(self._toolbox.take_file, path))
        else:
            self.files.once_safe(partial(self.files.open, path))

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        """Along the top, and down the side."""
        document, map_view = self.kit.document, self.kit.map_view

        def toggle(owner: object, name: str) -> Action:
            return lambda: setattr(owner, name, not getattr(owner, name))

        own = [
            Button("ui/undo", tr("Undo"), "Ctrl+Z", document.undo, starts_group=True),
            Button("ui/redo", tr("Redo"), "Ctrl+Y", document.redo),
            Button(
                "ui/mirror", tr("Mirror"), "M", toggle(document, "mirror"), document.mirror, starts_group=True
            ),
            Button(
                "ui/walk",
                tr("Show where worms can walk"),
                "K",
                toggle(map_view, "shows_overlay"),
                map_view.shows_overlay,
            ),
            Button("ui/resize", tr("See the whole map"), "Home", self._fit),  # english
        ]
        top = self.commands.buttons()
        middle = next((index for index, button in enumerate(top) if button.starts_group), len(top))
        top[middle:middle] = own
        return top, self._toolbox.buttons()

    def _spot(self, on_page: tuple[float, float] | None = None) -> Spot:
        battlefield, (x, y) = self.kit.document.map, self.camera.to_world(*on_page or self.app.input.pointer)
        return (
            math.floor(min(max(x, -_OUTSIDE), battlefield.width + _OUTSIDE)),
            math.floor(min(max(y, -_OUTSIDE), battlefield.height + _OUTSIDE)),
        )

    @property
    def _is_over_map(self) -> bool:
        x, y = self.app.input.pointer
        is_covered = self.commands.covers(x, y) or any(rect.contains(x, y) for rect in self._panel.rects)
        return min(x, y) > _BAR and not is_covered

    @property
    def is_still(self) -> bool:
        return not self._modal.is_open

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += seconds
        was_drawing = self.tool.start is not None
        if not self._modal.is_open:
            self._look_around(seconds)
            if not was_drawing:
                self.app.attempt(self._obey_keys)
            elif self.app.input.take("ESCAPE"):
                self.tool.cancel()
            if not self.app.attempt(self._use_tool):
                self.tool.start = None
        if self.tool.start is None:
            self.kit.document.commit()
            if was_drawing and not self._modal.is_open:  # a key may come in the frame that ends a stroke
                self.app.attempt(self._obey_keys)
            self.app.attempt(self.workspace.keep_draft)
        if not self.app.attempt(self.kit.map_view.catch_up):
            self.kit.document.undo()  # it has grown past what this computer can draw

    def _look_around(self, seconds: float) -> None:
        controls, camera, battlefield = self.app.input, self.camera, self.kit.document.map
        drag = MOUSE_BUTTONS if controls.is_held("SPACE") else ("MOUSE_RIGHT", "MOUSE_MIDDLE")
        steer(camera, controls, seconds, arrows=True, drag=drag)
        camera.x, camera.y = (
            min(max(camera.x, 0), battlefield.width * 1.2),
            min(max(camera.y, 0), battlefield.height),
        )

    def _use_tool(self) -> None:
        controls, tool, spot = self.app.input, self.tool, self._spot()
        if self._is_over_map and not controls.is_held("SPACE") and controls.take("MOUSE_LEFT"):
            tool.start = pressed_at = self._spot(controls.pressed_at)
            tool.press(pressed_at)
        if tool.start is not None:
            tool.drag(spot)
            if not controls.is_held("MOUSE_LEFT"):
                tool.release(spot)
                tool.start = None

    def _obey_keys(self) -> None:
        controls, page, kit, toolbox = self.app.input, self.app.canvas.page, self.kit, self._toolbox
        shift, layout = "SHIFT+" * controls.was_held("LSHIFT", "RSHIFT"), controls.layout
        actions: dict[str, Action] = {
            "ENTER": self.tool.confirm,
            "DELETE": partial(self.tool.delete, self._spot()),
            "BACKSPACE": partial(self.tool.delete, self._spot()),
            **dict.fromkeys(("ESCAPE", "PAD_B", "PAD_START"), self._back_out),
            layout.name_at("BRACKETLEFT"): partial(self.tool.grow, 0.8),
            layout.name_at("BRACKETRIGHT"): partial(self.tool.grow, 1.25),
            layout.name_at("COMMA"): partial(self.tool.turn, -TURN),
            layout.name_at("PERIOD"): partial(self.tool.turn, TURN),
            "H": self.tool.flip,
            "SHIFT+H": partial(self.tool.flip, upside_down=True),
            "CTRL+SHIFT+Z": kit.document.redo,
            "CTRL+A": toolbox.select_all,
            "CTRL+C": toolbox.copy,
            "CTRL+X": toolbox.cut,
            "CTRL+D": toolbox.duplicate,
            "CTRL+V": partial(toolbox.paste, self._spot(None if self._is_over_map else page.centre)),
        }
        numbered = [*(("paint", paint) for paint in PAINTS), *(("depth", depth) for depth in DEPTHS)]
        actions |= {f"_{n}": partial(setattr, kit, *choice) for n, choice in enumerate(numbered, start=1)}
        actions |= {button.shortcut.upper(): button.action for bar in self._buttons() for button in bar}
        for key in controls.pressed:
            if action := actions.get("CTRL+" * (key in controls.shortcuts) + shift + key):
                controls.take(key)
                action()

    def _back_out(self) -> None:
        if self.tool.cancel():
            return
        if self.workspace.is_unsaved:
            self._depart(self._leave)
        else:  # Esc also cancels things, and one press too many should not cost the undo list
            leave = Choice("leave", tr("Leave"), partial(self._depart, self._leave), "ui/paw")
            self._modal.ask(tr("Leave the editor?"), [leave, Choice("stay", tr("Stay"))])

    def draw(self, blend: float) -> None:
        canvas, map_view = self.app.canvas, self.kit.map_view
        map_view.draw(self._clock)
        has_preview = self._is_over_map or self.tool.start or isinstance(self.tool, Resize | Select)
        if has_preview and not self._modal.is_open:
            self.tool.preview(self._spot())
        canvas.use(canvas.page_transform)
        map_view.draw_warnings()
        if self._modal.is_open:
            self._modal.draw()
            return
        with self.app.ui.mouse_only():
            self._panel.draw(_BAR + 8)
            self._draw_bars()
            self.commands.draw()

    def _draw_bars(self) -> None:
        ui, canvas, page = self.app.ui, self.app.canvas, self.app.canvas.page
        top, side = self._buttons()
        canvas.box(Rect(0, 0, page.width, _BAR), PANEL)
        canvas.box(Rect(0, _BAR, _BAR, 8 + _TOOL_STEP * len(side)), PANEL)
        gaps = accumulate(button.starts_group for button in top)
        places = [Rect.around(24 + 44 * index + 14 * gap, 24, 40, 40) for index, gap in enumerate(gaps)]
        places += [Rect(4, _BAR + 4 + _TOOL_STEP * index, 40, _TOOL_STEP - 1) for index in range(len(side))]
        for place, button in zip(places, top + side, strict=True):
            tip, colour = f"{button.name}  ({button.shortcut})", GOLD if button.shortcut == "F5" else WHITE
            id = button.sprite.removeprefix("ui/")
            if ui.tool(id, button.sprite, tip, place, lit=button.is_lit, colour=colour):
                self.app.attempt(button.action)
        if ui.button("leave", tr("Leave"), Rect(page.width - 100, 8, 90, 32), 16):
            self._depart(self._leave)
        hint = (
            tr(self.tool.advice()) + "  ·  " + tr("Scroll to zoom; right-drag, Space-drag or arrows to pan")
        )
        if ui.input.uses_pad:
            hint = tr("Painting needs the mouse. The sticks look around, and B leaves.")
        canvas.text(hint, 16, page.height - 18, 14, align=0, outline=2, room=page.width - 270)

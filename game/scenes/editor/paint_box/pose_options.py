"""The options of the tools that hold something: a stamp, some words or a selection."""

from functools import partial

from game.engine.language import tr
from game.scenes.editor.paint_box.column import Column
from game.scenes.editor.paint_box.stamps import SCALES, Posed, Stamp
from game.scenes.editor.tools import Tool
from game.storage.names import title_of
from game.terrain.theme import load_prop, load_theme, prop_names
from game.ui.widgets import Action
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, RAISED

TURN = 15  # degrees, for a button or a key
_MOST_PROPS = 48


def draw_props(column: Column, stamp: Stamp) -> None:
    ui, own = column.ui, load_theme(stamp.kit.document.map.layout.theme).props
    names = sorted(prop_names(), key=lambda name: name not in own)[:_MOST_PROPS]
    for name, cell in zip(names, column.cells(len(names), 8, 25, 2), strict=True):
        prop = load_prop(name)
        ui.canvas.box(cell, GOLD if stamp.key == name else RAISED, 7)
        fit = 22 / max(prop.size)
        place = Rect.around(*cell.centre, prop.width * fit, prop.height * fit)
        ui.canvas.picture(("prop", name), partial(prop.reduce, 2), place)
        if ui.spot(f"stamp_{name}", cell, tr(title_of(name))):
            stamp.take_prop(name)


def draw_pose(column: Column, tool: Posed) -> None:
    scale = column.slider(tr("Size {stamp_scale:.0%}", stamp_scale=tool.scale), tool.scale, SCALES)
    if scale != tool.scale:
        tool.grow(round(scale, 2) / tool.scale)
    # A slider is finer at its low end, by a square, and an angle has no low end.
    share = ((tool.pose.angle + 180) / 360) ** 2
    wanted = column.slider(tr("Angle {angle}°", angle=round(tool.pose.angle)), share, (0, 1))
    if wanted != share:
        tool.pose = tool.pose._replace(angle=5 * round(wanted**0.5 * 72) - 180)
    draw_turns(column, tool)


def draw_turns(column: Column, tool: Tool) -> None:
    buttons: list[tuple[str, str, str, str, Action]] = [
        ("turn_left", "-ui/turn", tr("Turn left"), column.key_at("COMMA"), partial(tool.turn, -TURN)),
        ("turn_right", "ui/turn", tr("Turn right"), column.key_at("PERIOD"), partial(tool.turn, TURN)),
        ("flip", "ui/flip", tr("Flip"), "H", tool.flip),
        ("upend", "ui/upend", tr("Flip upside down"), "Shift+H", partial(tool.flip, upside_down=True)),
    ]
    for (id, sprite, name, key, action), cell in zip(buttons, column.cells(4, 4, 32), strict=True):
        column.ui.canvas.box(cell, RAISED, 9)
        if column.ui.tool(id, sprite, f"{name}  ({key})", cell):
            column.ui.attempt(action)

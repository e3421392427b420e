"""Read an SVG file that holds many finished sprites side by side.

Each top-level group with a `data-sprite` name is one frame, and groups that share a name make an animation.
The first of them may give `data-fps`, `data-once` if it does not loop, and `data-traits`: words that tell the
game how to show it. A group's own transform only spreads the file out for viewing. `data-borrows` on the root
names other files whose <defs> it may use.
"""

from sources.art.drawing import Drawing
from sources.art.frame import Animation


def read_catalogue(name: str, scale: float, **attributes: str) -> dict[str, Animation]:
    drawing = Drawing(name)
    drawing.root.attrib |= attributes
    for lender in drawing.root.get("data-borrows", "").split():
        drawing.root.extend(Drawing(lender).root.findall("{*}defs"))
    groups = drawing.root.findall("*[@data-sprite]")
    for group in groups:
        drawing.root.remove(group)
    sprites: dict[str, Animation] = {}
    for group in groups:
        group.attrib.pop("transform", None)
        fresh = Animation(
            [],
            fps=int(group.get("data-fps", 1)),
            loop="data-once" not in group.attrib,
            traits=tuple(group.get("data-traits", "").split()),
        )
        drawing.root.append(group)
        sprites.setdefault(group.attrib["data-sprite"], fresh).frames.append(drawing.render(scale))
        drawing.root.remove(group)
    return sprites

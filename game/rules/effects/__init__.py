"""What happens where a weapon, a mine, a barrel or a worm goes off.

To add one, subclass Effect or FieldEffect with a tag, in a file of its own, and list it here.
"""

from collections.abc import Sequence

from game.engine.fixed import length
from game.rules.actors.body import Body
from game.rules.effects.fields.cloud import Cloud
from game.rules.effects.fields.fan import Fan
from game.rules.effects.fields.flood import Flood
from game.rules.effects.fields.magnet import Magnet
from game.rules.effects.fields.portals import Portals
from game.rules.effects.fields.quake import Quake
from game.rules.effects.fields.shield import Shield
from game.rules.effects.fields.shower import Shower
from game.rules.effects.fields.trampoline import Trampoline
from game.rules.effects.fields.turret import Turret
from game.rules.effects.harm.blast import Blast
from game.rules.effects.harm.drive import Drive
from game.rules.effects.harm.fire import Fire
from game.rules.effects.harm.fragments import Fragments
from game.rules.effects.harm.freeze import Freeze
from game.rules.effects.harm.lay_mine import LayMine
from game.rules.effects.harm.strike import Strike
from game.rules.effects.land.dig import Dig
from game.rules.effects.land.dirt import Dirt
from game.rules.effects.land.girder import Girder
from game.rules.effects.land.peg import Peg
from game.rules.effects.sivas.lure import Lure
from game.rules.effects.sivas.mount import Mount
from game.rules.effects.sivas.scent import Scent
from game.rules.effects.sivas.tame import Tame
from game.rules.effects.sivas.tempt import Tempt
from game.rules.effects.sivas.whistle import Whistle
from game.rules.effects.worms.boost import Boost
from game.rules.effects.worms.heal import Heal
from game.rules.effects.worms.surrender import Surrender
from game.rules.effects.worms.swap import Swap
from game.rules.effects.worms.switch import Switch
from game.rules.effects.worms.teleport import Teleport
from game.rules.tables.effect import Effect
from game.terrain import Edit

AnyFieldEffect = Cloud | Fan | Flood | Magnet | Portals | Quake | Shield | Shower | Trampoline | Turret
AnyEffect = (
    (Blast | Strike | Fragments | Fire | LayMine | Drive | Freeze)
    | (Dig | Dirt | Girder | Peg)
    | (Lure | Whistle | Tempt | Scent | Tame | Mount)
    | (Teleport | Swap | Switch | Surrender | Heal | Boost)
    | AnyFieldEffect
)


def set_off(source: Body, effects: Sequence[Effect]) -> None:
    world, count = source.level, len(source.level.all(Body))
    for effect in effects:
        world.work += 3 * count  # any of them may hear of it
        effect.apply(source)
    if any(effect.adds_land for effect in effects):
        for body in world.all(Body, arriving=True):
            if body.is_buried:  # whoever would be inside new land is left in a pocket of air
                radius = length(body.build.half_width + 1, body.build.height // 2 + 1) + 1
                world.edit_land(Edit(*body.position, radius))

"""What the keys do, as they are bound."""

from game.engine.language import tr
from game.input.bindings import Bindings, Keys, caption
from game.rules import Hud
from game.ui.hint_plate import Hint, key_cap


def caps(*actions: Keys) -> str:
    """The first key of each, for a Hint."""
    return "".join(key_cap(caption(keys)) for keys in actions)


def _from_to(first: Keys, last: Keys) -> str:
    return tr("{first} to {last}", first=caps(first), last=caps(last))


def key_hints(keys: Bindings, *, can_move: bool, pad: bool, in_full: bool, is_online: bool) -> list[Hint]:
    """Those that come unasked are few, since they hide part of the land."""
    jumps = [(caps(keys.jump), tr("jump")), (caps(keys.backflip), tr("backflip"))] if can_move else []
    basics = [
        (caps(keys.left, keys.right), tr("walk") if can_move else tr("turn round")),
        (caps(keys.up, keys.down), tr("aim")),
        (tr("hold {key}", key=caps(keys.fire)), tr("charge and fire")),
        *jumps,
        (caps(keys.weapons), tr("weapons")),
    ]
    if not in_full:
        return [*basics, (caps(keys.pause), tr("menu, more keys") if is_online else tr("pause, more keys"))]
    taunt = (keys.unshared("taunt"),) if keys.taunt else (keys.look, keys.unshared("taunt_looking"))
    extras = ((keys.last_shot, tr("last shot again")), (keys.help, tr("show or hide this")))
    return [
        *basics,
        (caps(keys.previous_weapon, keys.next_weapon), tr("change weapon")),
        *([] if pad else [(_from_to(keys.kind_1, keys.kind_10), tr("weapons by kind"))]),
        *([] if pad else [(tr("drag the worm"), tr("aim and fire"))]),
        (tr("right stick") if pad else tr("drag or scroll"), tr("look around")),
        *([] if is_online else [(tr("hold {key}", key=caps(keys.fast_forward)), tr("hurry a bot"))]),
        (tr("shoot in a ring"), tr("anger that Siva")),
        *([(caps(*taunt), tr("taunt"))] if all(taunt) else []),
        *((caps(bound), action) for bound, action in extras if bound),
    ]


def grenade_hints(hud: Hud, keys: Bindings) -> list[Hint]:
    if not (hud.bounce and hud.fuse and keys.bounce and keys.fuse_1):
        return []
    return [
        (_from_to(keys.fuse_1, keys.fuse_5), tr("fuse")),
        (caps(keys.bounce), tr("high or low bounce")),
    ]


def gear_hints(hud: Hud, keys: Bindings) -> list[Hint]:
    """For while gear, or a shot that is steered, has the controls."""
    across, fire = caps(keys.left, keys.right), caps(keys.fire)
    drop = caps(keys.weapons, keys.jump), tr("pick a weapon, drop it")
    if hud.is_steering:
        steer = [(across + caps(keys.up, keys.down), tr("steer"))] if hud.pointed else []
        return [*steer, (fire, tr("drop a bomb") if hud.load else tr("set it off"))]
    match hud.gear:
        case "ride":
            return [(across, tr("gallop")), (caps(keys.jump), tr("leap")), (fire, tr("get off"))]
        case "rope" | "hook":
            climb = caps(keys.up, keys.down), tr("climb")
            return [(across, tr("swing")), climb, (fire, tr("let go; fire again")), drop]
        case "jet" | "jetpack":
            return [(caps(keys.up) + across, tr("fly")), (fire, tr("take it off")), drop]
        case "parachute":
            return [(across, tr("steer")), (fire, tr("cut it loose")), drop]
    return []


def instant_replay_hints(keys: Bindings) -> list[Hint]:
    saving = [(caps(keys.save_gif), tr("save it as a GIF"))] if keys.save_gif else []
    return [(tr("any key"), tr("ends this replay")), *saving]


def replay_hints(keys: Bindings) -> list[Hint]:
    *marks, making = map(keys.unshared, ("mark_in", "mark_out", "make_clip"))
    return [
        (caps(keys.play), tr("play or pause")),
        (caps(keys.reverse), tr("reverse")),
        (caps(keys.left, keys.right), tr("skip; step when paused")),
        (caps(keys.up, keys.down), tr("speed")),
        (caps(keys.previous_turn, keys.next_turn), tr("turns")),
        (caps(keys.take_over), tr("take over")),
        *([(caps(*marks), tr("start and end a clip"))] if all(marks) else []),
        *([(caps(making), tr("make a clip"))] if making else []),
        (caps(keys.pause), tr("menu")),
    ]

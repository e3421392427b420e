"""What the keys do, as they are bound."""

from game.rules import Hud
from game.scenes.bindings import Bindings, Keys, caption
from game.scenes.hint_plate import Hint


def _both(one: Keys, other: Keys) -> str:
    return f"{caption(one)}, {caption(other)}"


def key_hints(keys: Bindings, *, can_move: bool, pad: bool, in_full: bool) -> list[Hint]:
    """Those that come unasked are few, since they hide part of the land."""
    jumps = [(caption(keys.jump), "jump"), (caption(keys.backflip), "backflip")] if can_move else []
    basics = [
        (_both(keys.left, keys.right), "walk" if can_move else "turn"),
        (_both(keys.up, keys.down), "aim"),
        (f"hold {caption(keys.fire)}", "charge and fire"),
        *jumps,
        (caption(keys.weapons), "weapons"),
    ]
    if not in_full:
        return [*basics, (caption(keys.pause), "pause, more keys")]
    extras = ((keys.last_shot, "last shot again"), (keys.help, "show or hide this"))
    return [
        *basics,
        (_both(keys.previous_weapon, keys.next_weapon), "change weapon"),
        *([] if pad else [("drag the worm", "aim and fire")]),
        ("right stick" if pad else "drag or scroll", "look around"),
        (f"hold {caption(keys.fast_forward)}", "hurry a bot"),
        ("shoot in a ring", "anger that Siva"),
        *((caption(bound), action) for bound, action in extras if bound),
    ]


def gear_hints(hud: Hud, keys: Bindings) -> list[Hint]:
    """For while gear has the controls."""
    across, fire = _both(keys.left, keys.right), caption(keys.fire)
    drop = _both(keys.weapons, keys.jump), "pick a weapon, drop it"
    match hud.gear:
        case "rope" | "hook":
            climb = _both(keys.up, keys.down), "climb"
            return [(across, "swing"), climb, (fire, "let go; fire again"), drop]
        case "jet" | "jetpack":
            return [(f"{caption(keys.up)}, {across}", "fly"), (fire, "take it off"), drop]
        case "parachute":
            return [(across, "steer"), (fire, "cut it loose"), drop]
    return []


def rerun_hints(keys: Bindings) -> list[Hint]:
    saving = [(caption(keys.save_gif), "save it as a GIF")] if keys.save_gif else []
    return [("any key", "ends this replay"), *saving]


def replay_hints(keys: Bindings) -> list[Hint]:
    return [
        (caption(keys.play), "play or pause"),
        (caption(keys.reverse), "reverse"),
        (_both(keys.left, keys.right), "skip; step when paused"),
        (_both(keys.up, keys.down), "speed"),
        (_both(keys.previous_turn, keys.next_turn), "turns"),
        (caption(keys.take_over), "take over"),
        (caption(keys.pause), "menu"),
    ]

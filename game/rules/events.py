"""What happens in a tick, for the view to show and sound, and for a mission to count."""

from enum import StrEnum, auto

from msgspec import Struct

from game.rules.reasons import Reason
from game.rules.tables.units import NO_TEAM, Amount, Number, Word


class EventKind(StrEnum):
    """The values are stored in recordings, and missions name some. A comment says what `amount` is."""

    # The match
    TURN = auto()
    SUDDEN_DEATH = auto()
    HIGHLIGHT = auto()  # the kills, the bites, the damage or the distance, as its reason has it
    OVER = auto()
    LOST = auto()  # a mission
    # Weapons
    FIRE = auto()  # the heading, in tenths of a degree from the right
    PASS = auto()  # a skip or a surrender
    REFUSED = auto()
    PLANE = auto()  # the way that it flies
    BOUNCE = auto()
    BLAST = auto()  # the crater's radius, as for the next two
    DIG = auto()
    DIRT = auto()
    FLAME = auto()
    DRILL = auto()
    SPARKS = auto()
    HOOK = auto()
    MISS = auto()  # of a rope: its heading
    TELEPORT = "beam"
    TREAT = "crunch"
    WHISTLE = "notes"  # its reach
    BEEP = auto()
    DEPLOY = auto()  # a field has appeared: its radius
    DEFLECT = auto()
    WARP = auto()  # into a portal, or out of one
    SPRING = auto()
    TREMOR = auto()
    SNORE = auto()  # what waits for rest has come to it
    STICK = auto()
    FREEZE = auto()  # its reach
    THAW = auto()
    BOOST = auto()  # the seconds that it adds
    AFFLICT = auto()  # a status has begun: the reason says which
    # Worms, and other bodies
    JUMP = auto()
    TAUNT = auto()
    LAND = auto()
    KNOCK = auto()
    HURT = auto()  # the damage
    HEAL = auto()  # the health
    PICKUP = auto()
    OPEN = auto()  # a worm, a crate of either kind
    DEATH = auto()  # with a reason, the team that is to blame though it is not in play
    SPLASH = auto()  # the way that it faced
    VANISH = "poof"
    # Sivas
    ARRIVE = auto()
    SIVA_HIT = "yelp"  # the damage
    LURED = "hearts"
    GROWL = auto()
    BARK = auto()
    SHRUG = auto()
    BITE = auto()  # which of this worm's bites in the turn it is
    SPIT = auto()
    SPLAT = auto()
    DOUSED = auto()  # a worm, by spit
    BURROW = auto()
    # Modes
    POINT = auto()  # how many
    CHECKPOINT = auto()  # its number
    FINISH = auto()  # a race: the tenths of a second
    NEWS = auto()  # the reason says what
    # Missions
    GOAL = auto()
    STEP_DONE = auto()
    PUSH = auto()
    UNDO = auto()  # the pushes that it takes back
    WAVE = auto()  # its number
    SCORE = auto()  # the points
    SAY = auto()  # which step of which trigger has the words


class Event(Struct, frozen=True, gc=False, array_like=True):
    kind: EventKind
    x: Number = 0
    y: Number = 0
    amount: Amount = 0
    team: Number = NO_TEAM
    subject: Number = 0  # the id of the actor that it is about
    species: Word = ""  # "worm" or a breed, since the subject may be gone from the Frame
    weapon: Word = ""  # a key
    reason: Reason | None = None

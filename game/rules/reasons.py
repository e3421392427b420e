"""Why something happened, or may not. State and recordings hold the code, and only the screen the words."""

from enum import StrEnum, auto

from game.engine.language import tr, translatable


class Reason(StrEnum):
    # A weapon cannot be chosen
    NO_SUCH_WEAPON = auto()
    UNDER_A_ROOF = auto()
    NONE_LEFT = auto()
    LOCKED = auto()
    NEEDS_A_CRATE = auto()
    NOT_NOW = auto()
    # A use of one is refused
    NO_ROOM = auto()
    HERE_ALREADY = auto()
    TOO_FAR = auto()
    IN_THE_WAY = auto()
    ALL_LAND = auto()
    UNHEARD = auto()
    OUT_OF_REACH = auto()
    TOO_HARD = auto()
    ALONE = auto()
    NOT_FALLING = auto()
    OFF_THE_MAP = auto()
    NO_WORM_THERE = auto()
    NO_SIVA_THERE = auto()
    ON_ALREADY = auto()
    # A status begins
    POISONED = auto()
    FROZEN = auto()
    SCENTED = auto()
    GUARD = auto()
    # News of a mode
    BONE_TAKEN = auto()
    BONE_DROPPED = auto()
    BONE_RETURNED = auto()
    HILL_MOVED = auto()
    KING_FELL = auto()
    BEST_TIME = auto()
    SPOILS = auto()
    PLAYS_LAST = auto()
    # Something cannot start where a map puts it
    INSIDE_THE_LAND = auto()
    OVER_THE_WATER = auto()
    NO_FOOTING = auto()
    OUT_OF_BOUNDS = auto()
    UNKNOWN_KIND = auto()
    # A mission is lost
    TEAM_GONE = auto()
    FRIEND_GONE = auto()
    TOO_FEW_LEFT = auto()
    OUT_OF_TURNS = auto()
    OUT_OF_TIME = auto()
    OUTPLAYED = auto()
    WENT_WRONG = auto()
    # Points are scored
    COMBO_3 = auto()
    COMBO_5 = auto()
    COMBO_8 = auto()
    TOP_COMBO = auto()
    ALL_CLEAR = auto()
    # Something is a highlight
    KILL = auto()
    DROWNING = auto()
    MAULING = auto()
    DOUBLE_KILL = auto()
    TRADE = auto()  # an enemy and a friend at once
    OWN_GOAL = auto()
    SELF_KILL = auto()
    BACKFIRE = auto()
    LONG_SHOT = auto()
    PACK = auto()
    LINGERING = auto()  # what another team left behind took it
    TOO_LATE = auto()  # sudden death took it
    # Sudden death begins
    FLOOD = auto()
    LAST_GASP = auto()
    POISON = auto()

    def words(self, **values: object) -> str:
        return tr(WORDS[self], **values)


WORDS = {
    Reason.NO_SUCH_WEAPON: translatable("There is no such weapon"),
    Reason.UNDER_A_ROOF: translatable("Not under a roof"),
    Reason.NONE_LEFT: translatable("None left"),
    Reason.LOCKED: translatable("Unlocks in round {round}"),
    Reason.NEEDS_A_CRATE: translatable("Get a crate first"),
    Reason.NOT_NOW: translatable("Not now"),
    Reason.NO_WORM_THERE: translatable("Point at another worm"),
    Reason.NO_SIVA_THERE: translatable("No Siva is there"),
    Reason.ON_ALREADY: translatable("That is on already"),
    Reason.POISONED: translatable("Poisoned!"),
    Reason.FROZEN: translatable("Frozen!"),
    Reason.SCENTED: translatable("Smells tasty!"),
    Reason.GUARD: translatable("On guard!"),
    Reason.BONE_TAKEN: translatable("The bone is taken!"),
    Reason.BONE_DROPPED: translatable("The bone is loose!"),
    Reason.BONE_RETURNED: translatable("The bone is home again"),
    Reason.HILL_MOVED: translatable("The hill has moved!"),
    Reason.KING_FELL: translatable("A king has fallen!"),
    Reason.BEST_TIME: translatable("The best time yet!"),
    Reason.SPOILS: translatable("Spoils!"),
    Reason.PLAYS_LAST: translatable("for playing last"),
    Reason.LINGERING: translatable("Slow but sure!"),
    Reason.NO_ROOM: translatable("No room there"),
    Reason.HERE_ALREADY: translatable("It is there already"),
    Reason.TOO_FAR: translatable("Too far away"),
    Reason.IN_THE_WAY: translatable("Someone is in the way"),
    Reason.ALL_LAND: translatable("That is all land already"),
    Reason.UNHEARD: translatable("No Siva would notice"),
    Reason.OUT_OF_REACH: translatable("Nobody is in reach"),
    Reason.TOO_HARD: translatable("It cannot dig rock"),
    Reason.ALONE: translatable("There is no other worm"),
    Reason.NOT_FALLING: translatable("It opens only in a fall"),
    Reason.OFF_THE_MAP: translatable("That would miss the land"),
    Reason.INSIDE_THE_LAND: translatable("Inside the land"),
    Reason.OVER_THE_WATER: translatable("Over the water"),
    Reason.NO_FOOTING: translatable("Too steep, narrow or low"),
    Reason.OUT_OF_BOUNDS: translatable("Off the map, or under water"),
    Reason.UNKNOWN_KIND: translatable("Of an unknown kind"),
    Reason.TEAM_GONE: translatable("Your team is gone."),
    Reason.FRIEND_GONE: translatable("The friend that you had to keep safe is gone."),
    Reason.TOO_FEW_LEFT: translatable("Too few are left to do it with."),
    Reason.OUT_OF_TURNS: translatable("You have run out of turns."),
    Reason.OUT_OF_TIME: translatable("Time is up."),
    Reason.OUTPLAYED: translatable("Your side did not come first."),
    Reason.WENT_WRONG: translatable("That did not go to plan."),
    Reason.COMBO_3: translatable("Nice!"),
    Reason.COMBO_5: translatable("Fetching!"),
    Reason.COMBO_8: translatable("Top dog!"),
    Reason.TOP_COMBO: translatable("Best in show!"),
    Reason.ALL_CLEAR: translatable("All clear!"),
    Reason.KILL: translatable("Knockout!"),
    Reason.DROWNING: translatable("Splash!"),
    Reason.MAULING: translatable("Dog's dinner!"),
    Reason.DOUBLE_KILL: translatable("Double kill!"),
    Reason.TRADE: translatable("At a price!"),
    Reason.OWN_GOAL: translatable("Own goal!"),
    Reason.SELF_KILL: translatable("Own goal!"),
    Reason.BACKFIRE: translatable("Backfire!"),
    Reason.LONG_SHOT: translatable("Long shot!"),
    Reason.PACK: translatable("Pack attack!"),
    Reason.TOO_LATE: translatable("Out of time!"),
    Reason.FLOOD: translatable("Sudden death! The water is rising"),
    Reason.LAST_GASP: translatable("Sudden death! One hit will do"),
    Reason.POISON: translatable("Sudden death! The air is poison"),
}

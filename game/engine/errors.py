"""The one kind of error that a player is meant to read."""

from game.engine.language import tr, translatable

# What Linux and macOS say most often, always in English. Windows often speaks the player's language itself.
SYSTEM_REASONS = (
    translatable("File exists"),
    translatable("File name too long"),
    translatable("Is a directory"),
    translatable("No space left on device"),
    translatable("No such file or directory"),
    translatable("Not a directory"),
    translatable("Operation not permitted"),
    translatable("Permission denied"),
    translatable("Read-only file system"),
)


class GameError(Exception):
    """Something that the player can put right. The message says how, and is shown with no traceback.

    Each argument is one line of it.
    """

    def __str__(self) -> str:
        return "\n".join(self.args)


def reason_of(error: OSError) -> str:
    return tr(error.strerror or str(error))

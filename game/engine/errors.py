"""The one kind of error that a player is meant to read."""


class GameError(Exception):
    """Something that the player can put right. The message says how, and is shown with no traceback.

    Each argument is one line of it.
    """

    def __str__(self) -> str:
        return "\n".join(self.args)

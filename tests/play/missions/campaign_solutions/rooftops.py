def solve(hands, bot):
    """A bot would not think of guarding a place where nobody is yet."""
    hands.open_each_turn_with("sentry", bot)

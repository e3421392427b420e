def solve(hands, bot):
    """A bot would not think of turning the wind before it aims."""
    hands.open_each_turn_with("fan", bot)

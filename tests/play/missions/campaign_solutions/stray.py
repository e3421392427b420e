from game.play.players import Scripted
from game.rules.actors.siva import Siva


def solve(hands, bot):
    """The bots know nothing of this goal, so the collar goes on by hand."""
    hands.settle()
    hands.take("collar")
    hands.press(target=tuple(hands.match.all(Siva)[0].position))
    hands.press(30)
    hands.session.players[0] = Scripted(bot.play_turn)

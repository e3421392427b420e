def solve(hands, bot):
    for spot in ((950, 725), (560, 725), (1430, 525), (615, 525)):
        hands.settle()
        hands.take("bird")
        hands.press(target=spot)

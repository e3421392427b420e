"""The two pieces, in the notation of score.py. Both are in C, like the sounds that play over them."""

from sources.art.instruments import (
    bass,
    bell,
    clarinet,
    flute,
    guitar,
    marimba,
    piano,
    shaker,
    strings,
    vibraphone,
    woodblock,
)
from sources.art.score import Part, Piece, Section


def walkies() -> Piece:
    """32 swung bars: question, answer, a bridge round the circle of fifths, and the answer again."""
    opening = "G4 C5 E5 - G5 - E5 . | A5 - G5 E5 - - . C5 | D5 F5 A5 - F5 - D5 E5 | F5 - D5 B4 - - . . |"
    question = "G4 C5 E5 - G5 - E5 . | B5 - G#5 E5 - - D5 - | C5 F5 A5 - F#5 - D5 F#5 | G5 - - - . . . ."
    answer = "G4 C5 E5 - G5 - Bb5 - | A5 - F5 C5 Ab5 - F5 - | E5 G5 E5 C5 D5 - B4 - | C5 - - - . . . ."
    bridge = """A4 - - C5 F5 - E5 - | D5 - - - . B4 C5 D5 | E5 - - B4 G4 - B4 - | C#5 - - - . A4 B4 C#5 |
                D5 - - F5 A5 - F5 - | G5 - E5 - C5 - E5 - | F#5 - - D5 A4 - C5 - | B4 - D5 - G5 . . ."""
    rest = ". . . . . . . . |"
    replies = f"{rest * 3} . . . . . G5 B5 D6 | {rest * 3} . . . C6 G5 - D6 -"
    home = "C | Am7 | Dm7 | G7 | C C7 | F Fm6 | C G7 |"
    shake = Part(shaker, -27, "C4 . C4 C4 C4 . C4 C4")
    rhythm = (
        # In the last four bars the chord changes in mid-bar, so the bass keeps to the roots.
        Part(bass, -4, "R - - . V - - . |" * 4 + "R - - . R - - . |" * 3 + "R - - . R - V ."),
        Part(guitar, -7, ". . X . . . X . | . . X . . X X ."),
        shake,
    )
    trot = Part(woodblock, -21, ". . G5 . . . C5 . | . . G5 . . G5 C5 .")
    return Piece(
        tempo=120,
        swing=0.62,
        room=1.3,
        decibels=-21,
        sections=(
            Section(
                "C | Am7 | Dm7 | G7 | C | E7 | F D7 | Gsus G7",
                (Part(marimba, 0, opening + question), *rhythm),
            ),
            Section(
                home + "C",
                (Part(flute, -1, opening + answer), Part(bell, -10, replies), trot, *rhythm),
            ),
            Section(
                "F | G7 | Em7 | A7 | Dm7 | Em7 Am7 | D7 | G7",
                (
                    Part(clarinet, -1.5, bridge),
                    Part(strings, -11, "X - - - - - - -"),
                    Part(marimba, -9, "1 . 3 2 . 3 1 ."),
                    Part(bass, -4, "R - - V R - - ."),
                    shake,
                ),
            ),
            Section(
                home + "C G7",
                (
                    Part(flute, -2, opening + answer),
                    Part(marimba, -7, opening + answer, transposed=-12),
                    Part(clarinet, -11, "3 - - - 2 - - -"),
                    Part(bell, -10, replies),
                    trot,
                    *rhythm,
                ),
            ),
        ),
    )


def reading_the_wind() -> Piece:
    """Forty slow bars with no drums. Each tune has its own instrument, and the first eight bars have none."""
    drops = """. . . . . . . . | . . . . G5 - B5 - | A5 - - - . . . . | . . . . . . . . |
               . . . . . . . . | . . . . G5 - D5 - | F5 - - - . . . . | . . . . . . . ."""
    theme = "E5 - - - - - D5 E5 | G5 - - - B4 - - . | A4 - C5 - E5 - - D5 | C5 - - - B4 - . . |"
    rising = "E5 - - - - - D5 E5 | G5 - - - B5 - G5 - | A5 - - - E5 - C5 - | D5 - - - - - . ."
    closing = "E5 - - - - - G5 - | A5 - - - E5 - C5 - | F5 - E5 - D5 - - - | C5 - - - - - . ."
    minor = """. . A4 B4 C5 - E5 - | B4 - - - G4 - - . | . . F4 G4 A4 - C5 - | G4 - - - E4 - - . |
               . . F4 A4 D5 - E5 F5 | E5 - - - C5 - A4 - | D5 - - - F5 - A4 - | C5 - - - B4 - . ."""
    lifted = """A5 - - E5 - C5 E5 - | D5 - - - . . B4 D5 | G5 - - D5 - B4 D5 - | C5 - - - . . A4 C5 |
                F5 - - E5 D5 - A4 - | G5 - - E5 D5 - B4 - | A5 - - G5 E5 - C5 - | D5 - - - Ab4 - - -"""
    low, walking = Part(bass, -6, "R - - - - - - -"), Part(bass, -6, "R - - - - - V - | R - - - - - - .")
    pad = Part(strings, -10, "X - - - - - - -")
    return Piece(
        tempo=88.2,
        swing=0.5,
        room=2.4,
        decibels=-23,
        sections=(
            Section(
                "Fmaj7 | Em7 | Dm7 | Am7 | Fmaj7 | Em7 | Dm7 | Gsus G",
                (Part(piano, -3, "1 2 3 4 - 3 2 - | 1 2 3 5 - 4 - -"), Part(bell, -8, drops), pad, low),
            ),
            Section(
                "Cmaj7 | Em7 | Fmaj7 | Gsus G | Am7 | Em7 | Fmaj7 | Gsus G",
                (Part(flute, -2, theme + rising), Part(piano, -5, "1 2 3 - 2 - 3 - | 1 2 3 - 1 2 3 -"), low),
            ),
            Section(
                "Am7 | Em7 | Fmaj7 | Cmaj7 | Dm7 | Am7 | Bbmaj7 | Gsus G",
                (Part(clarinet, -2.5, minor), Part(guitar, -6, "1 - 2 3 - - 2 - | X - - 2 3 - 2 -"), walking),
            ),
            Section(
                "Fmaj7 | G | Em7 | Am7 | Dm7 | Em7 | Fmaj7 | Fm6",
                (Part(vibraphone, -2, lifted), Part(guitar, -8, "X - - X - - 2 -"), pad, walking),
            ),
            Section(
                "Cmaj7 | Em7 | Fmaj7 | Gsus G | Am7 | Fmaj7 | Dm7 G7 | C",
                (
                    Part(piano, -2, theme + closing),
                    Part(guitar, -8, "1 2 3 2 1 2 3 -"),
                    Part(clarinet, -11, "3 - - - - - - . | 2 - - - - - - ."),
                    pad,
                    low,
                ),
            ),
        ),
    )


PIECES = {"menu": walkies(), "match": reading_the_wind()}

"""The pieces, in the notation of score.py. All are in C or A minor, to suit the sounds played over them."""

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


def tiptoe() -> Piece:
    """32 swung bars in A minor, for the dark: a bass creeps about, and a clarinet peers round corners."""
    peeps = """. . . . . . . . | . . . . E5 . A5 . | . . . . . . . . | . . . . F5 . D5 . |
               . . . . . . . . | . . . . C6 . A5 . | . . . . G#5 . B5 . | E5 . . . . . . ."""
    creep = "A4 . C5 . E5 - D#5 E5 | C5 . A4 . . . . E4 | F4 . A4 . D5 - C#5 D5 | A4 . F4 . . . . . |"
    pause = "E4 . A4 . C5 - B4 A4 | C5 - Eb5 - C5 . A4 . | B4 - - G#4 E4 . F4 . | E4 - - - . . . ."
    pounce = "F4 . A4 . C5 - Eb5 - | E5 - D5 B4 G#4 . E4 . | A4 . C5 . B4 . G#4 . | A4 - - - . . . ."
    moonrise = """F5 - - - - E5 D5 A4 | B4 - - - D5 - F5 - | E5 - - - - D5 C5 G4 | A4 - - - C5 - E5 - |
                  D5 - - - F5 - B4 - | G#4 - - - B4 - D5 - | C5 - E5 - A5 - E5 - | G#5 - - - E5 - . ."""
    verse = "Am | Am | Dm | Dm | Am | F7 | E7 | E7"
    steps = Part(bass, -4, "R . . . V . . . | R . . . V . V .")
    plucks = Part(guitar, -8, ". . X . . . X .")
    drip = Part(woodblock, -22, ". . . . . . E5 . | . . . . . A4 E5 .")
    return Piece(
        tempo=117.6,
        swing=0.64,
        room=1.9,
        decibels=-23,
        sections=(
            Section(verse, (Part(marimba, -3, peeps), Part(strings, -12, "X - - - - - - -"), steps, plucks)),
            Section(verse, (Part(clarinet, -3, creep + pause), Part(bell, -11, peeps), steps, plucks, drip)),
            Section(
                "Dm7 | G7 | Cmaj7 | Fmaj7 | Dm6 | E7 | Am | E7",
                (
                    Part(vibraphone, -3, moonrise),
                    Part(strings, -11, "X - - - - - - -"),
                    Part(piano, -10, "1 - 2 3 - - 2 -"),
                    Part(bass, -6, "R - - - V - - ."),
                ),
            ),
            Section(
                "Am | Am | Dm | Dm | F7 | E7 | Am E7 | Am",
                (
                    Part(piano, -2, creep + pounce),
                    Part(marimba, -10, creep + pounce, transposed=12),
                    Part(shaker, -29, "C4 . C4 C4 C4 . C4 C4"),
                    steps,
                    plucks,
                    drip,
                ),
            ),
        ),
    )


def march() -> Piece:
    """32 brisk bars for a toy band: a tune, its answer, a quieter trio in F, and the tune as a duet."""
    call = "C5 - - G4 C5 . E5 . | G5 . G5 . E5 - C5 . | F5 - - E5 D5 . A4 . | D5 - - - G4 . . . |"
    onward = "C5 - - G4 C5 . E5 . | A5 . A5 . E5 - C5 . | D5 . F#5 . A5 G5 F#5 . | G5 . D5 . G4 . . ."
    homeward = "E5 - - D5 C5 . Bb4 . | A4 . C5 . F5 - A5 . | G5 . E5 . F5 . D5 . | C5 . G4 . C5 . . ."
    thirds = """E4 - - . E4 . G4 . | C5 . C5 . G4 - E4 . | A4 - - G4 F4 . F4 . | B4 - - - F4 . . . |
                G4 - - . G4 . E4 . | F4 . A4 . A4 - C5 . | E5 . C5 . B4 . F4 . | E4 . E4 . E4 . . ."""
    trio = """A4 - - - C5 - - - | F5 - - E5 F5 - C5 - | D5 - - - Bb4 - D5 - | C5 - - - A4 - - . |
              F4 - A4 - D5 - - - | F#4 - A4 - D5 - C5 - | B4 - - C5 D5 - E5 - | F5 . D5 . B4 . G4 ."""
    opening = "C | C | Dm | G7 |"
    closing = opening + "C7 | F | C G7 | C"
    band = (Part(bass, -4, "R - . . V - . ."), Part(guitar, -8, ". . X . . . X . | . . X . . . X X"))
    drum = Part(shaker, -27, "C4 . C4 C4 C4 . C4 . | C4 . C4 C4 C4 C4 C4 .")
    tick = Part(woodblock, -21, "C5 . G5 . C5 . G5 .")
    return Piece(
        tempo=126,
        swing=0.5,
        room=1.1,
        decibels=-23,
        sections=(
            Section(opening + "C | Am | D7 | G", (Part(clarinet, -2, call + onward), tick, *band)),
            Section(
                closing,
                (
                    Part(marimba, 0, call + homeward),
                    Part(bell, -12, ". . . . . . . . | . . . . 4 5 6 ."),
                    drum,
                    *band,
                ),
            ),
            Section(
                "F | F | Bb | F | Dm | D7 | G | G7",
                (
                    Part(flute, -3, trio),
                    Part(marimba, -10, "1 3 2 3 1 3 2 3"),
                    Part(strings, -13, "X - - - - - - -"),
                    Part(bass, -5, "R - - - V - - ."),
                ),
            ),
            Section(
                closing, (Part(flute, -3, call + homeward), Part(clarinet, -7, thirds), drum, tick, *band)
            ),
        ),
    )


PIECES = {"menu": walkies(), "match": reading_the_wind(), "tiptoe": tiptoe(), "march": march()}

"""The small sounds that most recipes are mixed from: a note, a run of notes, a drum and a hiss."""

from sources.art.synth import Signal, glide, mix, noise, struck, tone

# A timbre is the strength of each harmonic.
BELL = (1, 0.15, 0.04)
BRASS = (1, 0.6, 0.4, 0.22, 0.12, 0.05)
WOOD = (1, 0, 0.12, 0.2)


def note(semitones: float, seconds: float, timbre: tuple[float, ...] = WOOD, ring: float = 0.2) -> Signal:
    """A note above or below the C at 523 Hz, which halves in volume after `ring` of its length."""
    pitch = glide(seconds, 523.25 * 2 ** (semitones / 12))
    return struck(tone(pitch, timbre), seconds * ring, attack=0.006)


def run(gap: float, seconds: float, timbre: tuple[float, ...], *pitches: float) -> Signal:
    return mix(*((gap * i, note(pitch, seconds, timbre)) for i, pitch in enumerate(pitches)))


def thump(seconds: float, hertz: float) -> Signal:
    """A drum that drops in pitch. Its overtones carry it on small speakers."""
    pitch = hertz * glide(seconds, 1, 0.6, 0.45, 0.38, 0.35)
    return struck(tone(pitch, (1, 0.35, 0.12)), seconds / 5)


def burst(seconds: float, low: float, high: float) -> Signal:
    return struck(noise(seconds, low, high), seconds / 6)

"""Writing, reading, seeking and verifying recorded matches. docs/recordings.md describes the file."""

from game.recording.reader import Recording, read_recording
from game.recording.recorder import Recorder

__all__ = ["Recorder", "Recording", "read_recording"]

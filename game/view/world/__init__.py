"""What moves on the land: bodies, gear, shots and particles."""

"""The mask that worms walk on, and the map that it starts from."""

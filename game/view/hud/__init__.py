"""All that is drawn at a fixed size, over the world."""

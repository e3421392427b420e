"""The sky, the land, the sea and the weather."""

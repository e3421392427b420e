"""Effects that only change the land."""

"""Effects that hurt."""

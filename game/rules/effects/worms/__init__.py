"""Effects that move a worm, mend it, or change its turn."""

"""Effects on Sivas."""

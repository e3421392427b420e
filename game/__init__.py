"""Siva Siege: a turn-based artillery game. docs/architecture.md is the map of this package."""

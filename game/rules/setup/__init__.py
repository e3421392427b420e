"""Putting worms, Sivas and crates on the land."""

"""The list of recordings, and the viewer."""

"""Changing a map, for the editor and the command line alike."""

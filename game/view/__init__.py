"""Draws a Frame and plays its sounds. It reads nothing else of a match."""

import pyglet

# Checking for an error after every OpenGL call halves the frame rate. This must precede arcade's import.
pyglet.options.debug_gl = False

"""The window, its input, and the screens that it shows."""

import game.view  # noqa: F401  (sets pyglet's options, before anything imports arcade)

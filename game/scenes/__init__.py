"""The window, and the screens that it shows."""

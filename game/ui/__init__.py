"""Widgets, focus, dialogs and their look. It knows no screen."""

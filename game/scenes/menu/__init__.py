"""The title screen, the custom match and the team editor."""

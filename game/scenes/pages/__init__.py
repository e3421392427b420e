"""The pages of the main menu."""

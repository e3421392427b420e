"""The page that changes the settings, in the menu and in a match."""

"""The sprites, sounds, font and maps that ship with the game."""

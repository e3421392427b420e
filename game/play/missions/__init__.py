"""Missions as files, the campaign, and the stars that the player has earned."""

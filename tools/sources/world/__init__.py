"""The campaign's world map, and the picture of its ending."""

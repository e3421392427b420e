"""Hosting, joining, the room, and a match with friends."""

"""The drawings from which build_themes.py makes the picture of each theme."""

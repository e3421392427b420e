"""A part of a recording as a video, a GIF, a WebP or a picture, drawn off screen by the game's own view."""

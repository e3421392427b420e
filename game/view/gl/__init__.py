"""Drawing sprites, text and shapes with OpenGL. It knows nothing of a match."""

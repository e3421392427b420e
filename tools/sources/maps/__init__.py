"""The composed maps: one function for each, and the easel that they draw on."""

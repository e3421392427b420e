"""Ways to win other than by being the last side standing."""

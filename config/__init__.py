"""Every number of the game, as commented TOML."""

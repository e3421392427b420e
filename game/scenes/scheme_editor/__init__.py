"""The page on which a player changes a scheme, and saves it as their own."""

"""The pages on which a mission is made."""

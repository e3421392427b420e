"""Reading and writing maps."""

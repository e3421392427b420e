"""What tools/build_*.py make the assets from."""

"""The sources of the game's art and sound: drawings in svg/, and the code that poses and mixes them."""

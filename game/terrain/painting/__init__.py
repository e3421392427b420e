"""From a mask and a theme to a picture."""

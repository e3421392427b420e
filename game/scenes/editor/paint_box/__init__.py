"""The tools that rework what is there or lay down a picture, and their options in the side panel."""

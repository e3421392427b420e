"""Keys, the mouse and pads, their bindings, and the Pilot that turns them into Commands."""

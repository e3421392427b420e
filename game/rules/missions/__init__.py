"""Victory by goals, as the rules see it."""

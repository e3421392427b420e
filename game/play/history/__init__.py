"""What matches leave behind: each team's record, and the player's achievements. See docs/teams.md."""

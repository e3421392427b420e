"""The Teams page: each team's names, looks and record, and the achievements."""

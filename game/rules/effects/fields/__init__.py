"""Effects that stay for some seconds or some rounds, as a Field."""

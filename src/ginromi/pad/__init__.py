"""A score pad for a match that is played with real cards."""

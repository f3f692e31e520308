"""Practice: puzzles and a player's own mistakes, with the log of their answers."""

"""Practice: the shipped puzzles, and when a player meets a puzzle or a mistake of their own."""

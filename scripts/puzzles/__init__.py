"""Finds puzzles in play, and chooses those that ship. `docs/practice-method.md` says how."""

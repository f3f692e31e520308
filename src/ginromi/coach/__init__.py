"""Gives hints and reviews. Importing any module here but `budget` loads the engine."""

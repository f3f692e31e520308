"""Gives hints and reviews. Importing any module here loads the engine."""

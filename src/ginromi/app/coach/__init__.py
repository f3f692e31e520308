"""Hints and reviews. The engine is loaded when one of them needs it."""

"""The score pad's routes."""

"""The rules, as frozen values and pure functions. Standard library only."""

"""Plays deals by action numbers, for the environments in `rl/`."""

"""Hints, reviews and the guided deal. Numba is loaded only when one of them needs it."""

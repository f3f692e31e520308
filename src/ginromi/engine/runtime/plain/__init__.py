"""The primitives as plain Python and NumPy. Each has a twin in `compiled/`."""

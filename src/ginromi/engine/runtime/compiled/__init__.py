"""The primitives as Numba compiles them. Their twins in `plain/` say what each one does."""

"""Looks ahead by playing moves out in sampled deals.

The answers must not depend on the Python that runs this, or the coach's either. So floats are added
with `fsum` or `fmean`, since `sum` rounds differently from Python 3.12 on, and of the C library
only `sqrt` is used, since it alone is exact.
"""

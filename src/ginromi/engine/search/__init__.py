"""Looks ahead by playing moves out in sampled deals.

This package and the coach must give the same answers on every version of Python. So floats are
added with `fsum` or `fmean`, since `sum` rounds differently from Python 3.12 on. Of the C library
only `sqrt` is used, since it alone is exact.
"""

"""The engine's source, which Numba compiles.

`make engine` turns it into the module that plays. Only that build, the environments and training
import this package, so only they need Numba.
"""

"""Builds the engine's WebAssembly module."""

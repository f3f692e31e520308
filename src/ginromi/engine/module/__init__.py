"""Runs `engine.wasm`, which `make engine` compiles from the kernels.

WebAssembly defines every operation exactly, so each host gives the same answer, bit for bit.
"""

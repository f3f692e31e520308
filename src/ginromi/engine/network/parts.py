"""Lists a network's arrays, in the order in which the module and the kernels take them."""

_SPARSE = ("table", "heads")
_DENSE = ("row", "context", "first_bias", "second", "second_bias", "out")
PARTS = {
    "belief": _SPARSE,
    "guesser": _SPARSE,
    "policy": _DENSE,
    "critic": _DENSE,
    "sceptic": _SPARSE,
    "equity": _DENSE,
}
"""A file has these names for the parts: the guesser is the hand sampler, and the sceptic is the
discriminator."""
ARRAYS = [f"{part}.{field}" for part, fields in PARTS.items() for field in fields]

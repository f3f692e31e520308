"""A card club as values: its members, the rounds of its evenings, and its standings."""

from .pairing import pair

__all__ = ["pair"]

"""Plays the rules on bit masks.

A card is `16 * suit + rank`, with the ace as rank 0, and a set of cards is an int64 of those bits.
"""

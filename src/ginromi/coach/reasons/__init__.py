"""Explains why one move is better than another.

`facts` describes each move, `compare` picks the difference that matters most, and `wording` puts
that into a sentence.
"""

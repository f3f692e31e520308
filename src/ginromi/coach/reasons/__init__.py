"""Explains why one move is better than another.

`facts` describes each move, `differences` prices what sets two moves apart, `compare` picks what
matters most, and `wording` puts that into a sentence.
"""

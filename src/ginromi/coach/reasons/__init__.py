"""Says why one move is better than another: the facts of each, their difference, and its words."""

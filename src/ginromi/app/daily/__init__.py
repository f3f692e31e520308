"""Today's deal: one try at each date's cards, and what `expert` made of them."""

"""A player has no account, only a key on each device and grants to seats, pads and reviews."""

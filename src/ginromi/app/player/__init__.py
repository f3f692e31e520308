"""A player without an account: a key on each device, and the seats, pads and reviews it holds."""

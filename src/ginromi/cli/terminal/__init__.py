"""Cards on a text screen, and a match played at the keyboard."""

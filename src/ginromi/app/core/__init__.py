"""What the table, the pad and the coach share, and what they need from the program running them."""

"""Bots against each other: every shuffle twice with the seats swapped, and honest intervals."""

"""Computes the network's features, and runs its six parts."""

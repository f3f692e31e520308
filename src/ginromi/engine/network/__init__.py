"""Describes the network's inputs and outputs, and reads its weights."""

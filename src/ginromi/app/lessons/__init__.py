"""The guided deal for a newcomer, and the lessons for a player who knows the rules."""

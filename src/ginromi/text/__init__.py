"""Between people and the rules: typed cards and moves, match records, and two languages."""

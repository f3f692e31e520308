"""`python -m scripts.calibrate_level` writes this file."""

THRESHOLDS = (1.5, 0.8, 0.4, 0.13)
"""`easy`, `medium`, `hard` and `expert` each begin below this capped loss a decision."""

CALIBRATED_FOR = "b92fa25d0560 4659a3c4485a"
"""A test compares this with the bots and the coach as they are now."""

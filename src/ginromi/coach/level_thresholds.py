"""`python -m scripts.calibrate_level` writes this file."""

THRESHOLDS = (0.919, 0.524, 0.298, 0.116)
"""`easy`, `medium`, `hard` and `expert` each begin below this capped loss a decision."""

CALIBRATED_FOR = "b92fa25d0560 15f485027d25"
"""A test compares this with the bots and the coach as they are now."""

"""Compiles the environments once, before the test workers would each do it. `make test` runs it."""

import os
from pathlib import Path


def share_the_cache():
    """One cache of compiled code for every process that the tests start."""
    os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache" / "compiled")


if __name__ == "__main__":
    share_the_cache()
    from ginromi import rl

    rl.gym_env().reset()
    for opponent in ("simple", "expert:rollouts=0"):
        rl.vector_env(1, opponent=opponent).reset()

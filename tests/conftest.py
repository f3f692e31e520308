import gc
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.rig.postgres import PostgreSQL
from tests.compiling import optimise_only_kernels, share_the_cache

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A job in the background ignores Ctrl-C, and the processes that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

share_the_cache()

# A worker holds every test's imports, and would spend much of its time walking through them.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The slow browser goes first. The two that go last run side by side; and after JAX has
    started, a fork is unsafe."""
    order = {"browser": -1, "training": 1, "install": 2}
    items.sort(key=lambda item: order.get(item.path.parent.name, 0))


def pytest_collection_finish():
    if "numba" in sys.modules:
        optimise_only_kernels()
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the developer's language or colour settings, or writes to their data folder."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home" / "data"))

"""The application runs here as it must in a browser's worker: on one thread, with no server."""

import asyncio
import inspect
import random
import threading

import pytest

from ginromi.app.application import Application
from ginromi.app.core.carrier import Carrier, Limits
from tests.app.memory_store import MemoryStore


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    asyncio.run(test(**arguments))
    return True


@pytest.fixture(autouse=True)
def one_thread_and_seeded_shuffles(monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr("ginromi.game.shuffle._fresh_bytes", lambda *_: rng.randbytes(32))
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def new_app(store):
    """Each call gives another application on the same store, as another process would have."""

    def new(carrier=Carrier, limits=None, **options):
        return Application(carrier(store=store, limits=Limits(**limits or {}), **options))

    return new


@pytest.fixture
def app(new_app):
    return new_app()

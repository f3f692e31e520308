import signal
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.rig.static_host import StaticHost
from tests.browser.carriers import OnDevice, OnServer
from tests.browser.device import Device
from tests.browser.site_copies import seeded
from tests.browser.visitor import Visitor, launch
from tests.server.process import Server


# Each module has its own, because Playwright's running event loop would disturb other tests.
@pytest.fixture(scope="module")
def browser(request):
    """It draws no pictures and optimises no WebAssembly, unless the module sets `FULL_BROWSER`."""
    with sync_playwright() as playwright:
        yield launch(playwright, lean=not hasattr(request.module, "FULL_BROWSER"))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """Each test meets the cards of a server that has just started."""
    shared_server.process.send_signal(signal.SIGUSR1)
    yield shared_server
    assert "Traceback" not in shared_server.log()


@pytest.fixture
def strict_server(tmp_path):
    with Server(tmp_path, "--limits", "tables=1") as running:
        yield running


@pytest.fixture
def visitor(browser):
    with ExitStack() as stack:
        yield lambda *size, **options: stack.enter_context(Visitor(browser, *size, **options))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return seeded(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def device(browser):
    with ExitStack() as stack:
        yield lambda *size, **options: stack.enter_context(Device(browser, *size, **options))


@pytest.fixture(scope="module")
def shared_devices(browser, site):
    with StaticHost(site) as host, closing(OnDevice(browser, host)) as devices:
        yield devices


@pytest.fixture
def standalone(shared_devices):
    yield shared_devices
    shared_devices.end_test()


@pytest.fixture
def on_server(server, visitor):
    return OnServer(server, visitor)


@pytest.fixture(params=["on_server", "standalone"])
def carrier(request):
    return request.getfixturevalue(request.param)

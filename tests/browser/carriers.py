"""The server and the standalone app behind one interface, so that a test runs against both.

A path follows `url` in both. `visitor` gives a browser that has no match and no pad.
"""

from contextlib import ExitStack

from tests.browser.device import Device
from tests.browser.site_copies import FOUND
from tests.browser.visitor import DESKTOP
from tests.server.client import request


class OnServer:
    standalone, storage_prefix = False, "ginromi."

    def __init__(self, server, visitor):
        self._server, self.url, self.visitor = server, server.url, visitor

    def ask(self, path, token=None, body=None):
        method = "POST" if body else "GET"
        answer = request(self._server, method, f"/api{path}", token, json=body)
        return answer.raise_for_status().json()


class OnDevice:
    """Each kind of browser installs the app once, and every test starts from Python's snapshot."""

    standalone, storage_prefix = True, "ginromi-app."

    def __init__(self, browser, host):
        self.url = f"{host.url}#"
        self._browser, self._root = browser, host.url
        self._installed, self._exits = {}, ExitStack()
        self._device = None

    def visitor(self, size=DESKTOP, locale="en-GB", **options):
        assert not self._device, "A second device needs the server."
        kind = size, locale, *options.items()
        if kind not in self._installed:
            device = self._exits.enter_context(Device(self._browser, size, locale, **options))
            device.install(self._root)
            self._installed[kind] = device
            self._empty(device)
        self._device = self._installed[kind]
        self._device.open(self.url)
        assert self._device.notes() == [FOUND]
        return self._device

    def ask(self, path, token="", body=None):
        return self._device.ask(path, token, body)

    def end_test(self):
        device, self._device = self._device, None
        if device:
            self._empty(device)
            errors, device.errors[:] = device.errors[:], []
            assert errors == [], errors

    def close(self):
        self._exits.close()

    def _empty(self, device):
        for page in device.context.pages:
            page.close()
        device.page = device.context.new_page()
        device.clear(self._root, "indexeddb,local_storage")

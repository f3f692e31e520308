"""A visitor of the standalone app, with ways to look at what its browser keeps."""

import json
import time

from playwright.sync_api import expect

from tests.browser.visitor import Visitor

PATIENCE = 120

NO_PAUSE = """try {
    const key = "ginromi-app.settings";
    const chosen = JSON.parse(localStorage[key] ?? "{}");
    localStorage[key] = JSON.stringify({ pace: "instant", ...chosen });
} catch {}"""
KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...options) { super(...options); window.worker = this; }
}"""
# Safari on an iPhone has `navigator.standalone`, which is true for the copy on the home screen.
IN_SAFARI, ON_HOME_SCREEN = (f"navigator.standalone = {value}" for value in ("false", "true"))
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"
# After this, as on an iPhone that has slept, the worker can neither use its database nor reopen it.
LOSE_DATABASE = """() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
ASK_WORKER = """([url, token, text]) => new Promise(resolve => {
    const id = -Math.random(), body = new TextEncoder().encode(text).buffer;
    worker.addEventListener("message", ({ data }) =>
        data.id === id && resolve([data.ok, new TextDecoder().decode(data.body)]));
    worker.postMessage({ type: "request", id, url, token, body });
})"""
ROWS = """() => new Promise((resolve, reject) => {
    const opening = indexedDB.open("ginromi");
    opening.onerror = opening.onupgradeneeded = reject;
    opening.onsuccess = () => {
        const reading = opening.result.transaction("rows").objectStore("rows").getAll();
        reading.onsuccess = () => resolve(reading.result);
        opening.result.close();
    };
})"""
CACHED = """async kind => {
    const name = (await caches.keys()).find(each => each.includes(kind));
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url.slice(new URL(".", location).href.length));
}"""


class Device(Visitor):
    """A warning in the console fails the test, since a failed restore only logs one."""

    shuffle_mark = ".fair-mark.local"

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.context.add_init_script(NO_PAUSE)
        self.context.add_init_script(KEEP_WORKER)
        self.context.on("console", self._log_warning)

    def _log_warning(self, message):
        # The browser itself reports each file that a test has the host withhold.
        if message.type in ("warning", "error") and message.args:
            self.errors.append(message.text)

    def until(self, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(50)
        return found

    def wait_until_started(self):
        self.find(".frame, .page, .table-screen").wait_for()
        running = self.find(".starting-up:not(.failed)")
        expect(running).to_have_count(0, timeout=1000 * PATIENCE)
        assert self.find(".starting-up").count() == 0, self.errors

    def open(self, url):
        self.page.goto(url)
        self.wait_until_started()

    def install(self, url):
        self.page.goto(url)
        self.wait_until_installed()

    def wait_until_installed(self):
        """Stay on a first visit until the files and Python's snapshot are kept."""
        self.wait_until_started()
        self.until(lambda: self.page.evaluate("!!navigator.serviceWorker.controller"))
        self.until(lambda: self.cached("snapshot"))

    def reload(self):
        self.page.reload()
        self.wait_until_started()

    def open_tab(self, url):
        self.page = self.context.new_page()
        self.open(url)

    def in_worker(self, script):
        return self.page.workers[-1].evaluate(script)

    def notes(self):
        """Wait for the worker to tell what it did with its snapshot."""
        return self.until(lambda: self.page.evaluate("window.notes"))

    def ask(self, path, token="", body=None):
        """Make a request of the application, behind the page's back."""
        ok, text = self.page.evaluate(ASK_WORKER, [path, token, json.dumps(body) if body else ""])
        assert ok, text
        return json.loads(text)

    def rows(self, kind=None):
        """List the stored rows, without the summaries that any look at the lists may add."""
        rows = [row for row in self.page.evaluate(ROWS) if row[0] != "listed"]
        return [row for row in rows if kind in (None, row[0])]

    def cached(self, kind):
        """List the cache of "files" or of the "snapshot"."""
        return self.page.evaluate(CACHED, kind)

    def devtools(self, method, **parameters):
        return self.context.new_cdp_session(self.page).send(method, parameters)

    def clear(self, url, kinds):
        origin = "/".join(url.split("/")[:3])
        self.devtools("Storage.clearDataForOrigin", origin=origin, storageTypes=kinds)

    def go_home(self):
        self.press("header a[href='#/']")

    def import_file(self, name, content):
        file = {"name": name, "mimeType": "application/json", "buffer": content}
        self.find(".import input").first.set_input_files(file)

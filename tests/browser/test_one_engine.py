"""The app's engine gives Wasmtime's answers, bit for bit, in each of the three browser engines."""

import json
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.rig.static_host import StaticHost
from tests.browser import answers
from tests.browser.device import ASK_WORKER
from tests.browser.other_engines import firefox, until, webkit
from tests.browser.site_copies import FOUND, KEPT, with_a_python_prompt
from tests.browser.visitor import launch

# This asks for too much memory. Debian's headless Chromium dies of any module's wild address.
A_TRAP = """
from ginromi.engine import EngineError
from ginromi.engine.module import pool
from ginromi.engine.network.weights import shipped
try:
    pool.call("roll_out", shipped(), bytes(504), bytes(40), 1, 2**40, 2, bytes(8), 0)
except EngineError as error:
    answer = str(error)
"""


@contextmanager
def chromium(_folder):
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        yield SimpleNamespace(open=page.goto, reload=page.reload, evaluate=page.evaluate)


@pytest.fixture(scope="module")
def prompting_site(site, tmp_path_factory):
    return with_a_python_prompt(site, tmp_path_factory.mktemp("prompt") / "site")


@pytest.fixture(scope="module")
def in_wasmtime():
    return list(answers.answers())


def run(browser, code):
    """Run Python in the app's worker, and give what it leaves in `answer`."""
    ask = f"({ASK_WORKER})({json.dumps(['/python', '', code])})"
    browser.evaluate(f"(window.answer = null, {ask}.then(it => window.answer = it), null)")
    ok, text = until(lambda: browser.evaluate("window.answer"))
    assert ok, text
    return json.loads(text)


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_matches_and_reviews_are_the_same_even_after_a_snapshot_and_a_trap(
    engine, prompting_site, in_wasmtime, tmp_path
):
    with StaticHost(prompting_site) as host, engine(tmp_path) as browser:
        browser.open(host.url)
        until(lambda: browser.evaluate("window.notes") == [KEPT])
        browser.reload()
        until(lambda: browser.evaluate("window.notes") == [FOUND])
        assert run(browser, A_TRAP).startswith("the engine failed: ")
        source = Path(answers.__file__).read_text(encoding="utf-8")
        assert run(browser, f"{source}\nanswer = list(answers())") == in_wasmtime
        assert browser.evaluate("window.notes") == [FOUND]
    assert len(in_wasmtime) > 200

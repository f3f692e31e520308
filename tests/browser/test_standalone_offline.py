"""The standalone app's first visit, and play with no network after it."""

import json
import subprocess
import sys
from collections import Counter
from threading import Event
from urllib.parse import urljoin

import httpx
import pytest
from playwright.sync_api import expect

from benchmarks.rig.static_host import SITE, StaticHost
from ginromi import Record
from tests.browser.device import PATIENCE
from tests.browser.visitor import PHONE


def parts(names):
    return [name for name in names if name.endswith(".bin")]


def test_it_installs_and_then_plays_a_match_with_no_host(device, tmp_path):
    """This is the app exactly as it was built, and so its shuffles do not repeat."""
    anna, requested = device(PHONE, profile=tmp_path / "profile"), []
    anna.context.on("request", lambda request: requested.append(request.url))
    with StaticHost() as host:
        anna.install(host.url)
        expect(anna.find(".device .offline")).to_have_text("The game now works with no network.")
        assert anna.devtools("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = anna.devtools("Page.getAppManifest")
        manifest = json.loads(found["data"])
        assert (found["errors"], manifest["name"]) == ([], "Gin römi")
        assert urljoin(found["url"], manifest["start_url"]) == host.url
        for icon in manifest["icons"]:
            png = httpx.get(urljoin(found["url"], icon["src"]), trust_env=False).content
            assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
        assert max(Counter(parts(host.served)).values()) == 1
    anna.devtools("Network.clearBrowserCache")

    anna.reload()
    anna.start(f"{host.url}#", deals=1)
    anna.play_deal()
    assert anna.find(".card img").evaluate_all("all => Promise.all(all.map(each => each.decode()))")
    anna.play_match()
    (tmp_path / "match.txt").write_bytes(record := anna.download_record())
    command = sys.executable, "-m", "ginromi", "verify", tmp_path / "match.txt"
    verified = subprocess.run(command, capture_output=True, text=True, check=False)
    assert verified.returncode == 0, verified
    assert "The record is sound" in verified.stdout

    # Two starts from one snapshot must not draw the same random numbers.
    anna.reload()
    anna.start(f"{host.url}#")
    anna.in_deal()
    entries = [row[3] for row in anna.rows("table") if row[2] == 3]
    assert len(entries) == len(set(entries)) == 2
    assert Record.parse(record).match.result

    anna.page.goto(f"{host.url}licences.txt")
    expect(anna.find("body")).to_contain_text("pydantic_core")

    assert any(url.endswith(".bin") for url in requested)
    assert [url for url in requested if not url.startswith((host.url, "blob:"))] == []


def test_a_download_shows_progress_and_goes_on_after_a_drop_and_a_reload(device, host):
    anna, released = device(PHONE), Event()
    every_part = sorted(f"assets/{path.name}" for path in host.folder.glob("assets/*.bin"))
    bar, status = anna.find(".starting-up progress"), anna.find(".starting-up p")
    last = {name for name in every_part if (host.folder / name).stat().st_size < 512 * 1024}
    host.drops = lambda name: name in every_part and released.wait(PATIENCE) and name in last
    anna.page.clock.install()
    anna.page.goto(host.url)
    expect(status).to_contain_text("Downloading the game")
    expect(bar).to_have_js_property("value", 0)
    anna.press(anna.button("Rules"))
    expect(anna.find("dialog")).to_contain_text("knock")
    anna.press(anna.button("Close"))
    anna.open_choices()
    anna.page.get_by_label("Oklahoma").check()
    expect(anna.page.get_by_label("Points to win")).to_have_value("150")
    anna.press(anna.button("Close"))
    expect(anna.find(".newcomer")).to_be_visible()
    expect(anna.find(".device .offline")).to_contain_text("does not work offline yet")

    # Each archive gets as far as its last part.
    released.set()
    anna.until(lambda: set(parts(anna.cached("files"))) == set(every_part) - last)
    expect(status).to_contain_text("The connection has dropped")
    done = sum((host.folder / name).stat().st_size for name in set(every_part) - last)
    assert done <= bar.evaluate("bar => bar.value") < bar.evaluate("bar => bar.max")

    # A pad that waits for the download blames no server.
    anna.page.goto(f"{host.url}#/pad#unknown")
    anna.page.reload()
    expect(status).to_contain_text("The connection has dropped")
    assert bar.evaluate("bar => bar.value") >= done
    anna.page.clock.fast_forward(10_000)
    anna.page.evaluate("new Promise(resolve => setTimeout(resolve))")
    assert anna.find(".error").count() == 0
    anna.go_home()

    # What is asked for meanwhile is done in the end, for which the parts are enough.
    anna.press(anna.button("Play"))
    expect(anna.button("Getting ready…")).to_be_visible()
    host.drops = lambda name: not name.endswith(".bin")
    anna.wait_until_started()
    anna.in_deal()
    anna.go_home()
    expect(anna.find(".device .offline")).to_contain_text("does not work offline yet")
    host.drops = lambda _: False
    expect(anna.find(".device .offline")).to_have_text("The game now works with no network.")
    assert sorted(parts(host.served)) == every_part


def test_a_download_whose_version_has_left_the_host_offers_a_restart(device, host, tmp_path):
    anna = device(PHONE)
    host.drops = lambda name: name.endswith(".bin")
    anna.page.goto(host.url)
    expect(anna.find(".starting-up")).to_contain_text("The connection has dropped")
    host.folder, host.drops = tmp_path, lambda _: False
    expect(anna.find(".starting-up")).to_contain_text("A newer version has come out")
    (tmp_path / "index.html").write_text("<h1>The newer version</h1>")
    with anna.page.expect_event("load"):
        anna.press(anna.button("Restart"))
    expect(anna.find("h1")).to_have_text("The newer version")


@pytest.mark.parametrize("lack", ["WebAssembly", "DecompressionStream", "a web address"])
def test_a_browser_that_cannot_run_it_is_told_so(visitor, host, lack):
    anna = visitor(PHONE)
    if lack == "a web address":
        anna.page.goto((SITE / "index.html").as_uri())
    else:
        anna.page.add_init_script(f"delete window.{lack}")
        anna.page.goto(host.url)
    expect(anna.find("[lang=en]:not(html)")).to_contain_text("This browser cannot run the game")
    expect(anna.find("[lang=hu]")).to_be_visible()
    assert (anna.find("button").count(), parts(host.served)) == (0, [])

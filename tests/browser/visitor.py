"""Drives a real browser as a player would, knowing only what the page shows."""

import os
import re
import shutil
import socket
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from ginromi import Card

PHONE, DESKTOP = (360, 640), (1440, 900)
# This computer's own name is no secure context, as a LAN address is not; it leads to loopback.
LAN_NAME = socket.gethostname().lower().partition(".")[0] + ".local"
YOUR_MOVE = (
    ".board .actions [aria-disabled=false], .board:has(.actions > :only-child) .new,"
    " .showdown, .match-end"
)

PLAY_DEAL = Path(__file__).with_name("play_deal.js").read_text(encoding="utf-8").rstrip(";\n")

# The cards' faces take a fifth of a test's work, and optimising Python's WebAssembly a quarter.
LEAN = "--blink-settings=imagesEnabled=false", "--js-flags=--liftoff-only"

SEEDED_RANDOM = """{
    let state = %d;
    crypto.getRandomValues = bytes => bytes.map(() => (state = state * 48271 %% 2147483647) >> 8);
}"""

# A test taps faster than a person can, so the page would take two of its taps for a double tap.
# It also scrolls without a gesture, which would leave the page doubting a tap at the same spot.
UNHURRIED = """Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return 1000 * Reflect.get(Event.prototype, "timeStamp", this); },
});
addEventListener("click", () => dispatchEvent(new Event("wheel")), true)"""

expect.set_options(timeout=20_000)


def _chromium(*preferred, lean=False):
    usual = "chromium", "chromium-browser", "google-chrome"
    names = [os.environ.get("CHROMIUM", ""), *preferred, *usual]
    return {
        "executable_path": next(filter(None, map(shutil.which, names))),
        "args": [
            "--disable-gpu",
            *(LEAN if lean else ()),
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    }


def launch(playwright, *, lean=False):
    """The headless shell draws no window around a page, which saves a fifth of the work."""
    return playwright.chromium.launch(**_chromium("chromium-headless-shell", lean=lean))


class Visitor:
    shuffle_mark = ".fair-mark.fair"

    def __init__(
        self, browser, size=DESKTOP, locale="en-GB", *, real_time=False, profile=None, **options
    ):
        """With `profile`, a folder, this is a browser of its own rather than a private window."""
        self.touch = min(size) < 500
        new_context = browser.new_context
        if profile:
            launcher = browser.browser_type.launch_persistent_context
            new_context = partial(launcher, profile, **_chromium())
        self.context = new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=self.touch,
            is_mobile=self.touch,
            **{"reduced_motion": "reduce", **options},
        )
        self.context.add_init_script(SEEDED_RANDOM % len(browser.contexts))
        if not real_time:
            self.context.add_init_script(UNHURRIED)
        self.context.set_default_timeout(20_000)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._log_csp_violation)
        self.page = self.context.pages[0] if profile else self.context.new_page()

    def _log_csp_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == [], self.errors

    def find(self, selector, **options):
        return self.page.locator(selector, **options)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target, **options):
        target = self.find(target) if isinstance(target, str) else target
        (target.tap if self.touch else target.click)(**options)

    def card(self, card):
        return self.find(f'.hand [data-card="{card}"]')

    def pick(self, card):
        self.press(self.card(card), position={"x": 12, "y": 25})

    def hand(self):
        """List the hand in its visible order, which is also a screen reader's order."""
        return self.find(".hand .card").evaluate_all(
            "cards => cards.map(card => card.dataset.card)"
        )

    def open_choices(self, opener=".chosen"):
        """Open the first page's choice of a bot and the rules, or with `opener`, another dialog."""
        self.press(opener)
        self.find("dialog[open]").wait_for()

    def start(self, url, *, deals=None, name=None):
        """Start a match from the first page: against a bot, or with a `name`, against a friend."""
        self.page.goto(url)
        if name:
            self.open_choices(".to-friend")
            self.find(".new-match .ways input").first.check()
            self.find(".new-match input[type=text]").fill(name)
        elif deals:
            self.open_choices()
        if deals:
            self.find(".new-match input[type=number]").nth(1).fill(str(deals))
        self.press("dialog [type=submit]" if name or deals else ".button.play")
        self.page.wait_for_url(re.compile("/t/"))

    def start_on_one_phone(self, url, *names, deals):
        self.page.goto(url)
        self.open_choices(".to-friend")
        for way in self.find(".new-match .ways input").all()[1:]:
            way.check()
        for field, name in zip(self.find(".new-match input[type=text]").all(), names, strict=True):
            field.fill(name)
        self.find(".new-match input[type=number]").nth(1).fill(str(deals))
        self.press("dialog [type=submit]")

    def link(self):
        return self.find(".ticket input").input_value()

    def join(self, link, name=None):
        self.page.goto(link)
        if name:
            self.find("form input[type=text]").fill(name)
        self.press("form [type=submit]")
        self.page.wait_for_url(re.compile("/t/"))

    def has_a_move(self):
        return self.find(".board.my-turn").count() > 0 and self.find(YOUR_MOVE).count() > 0

    def in_deal(self):
        """Wait for a move to make; gives False if the deal has ended instead."""
        self.find("main:not([aria-busy])").locator(YOUR_MOVE).first.wait_for()
        return self.find(".board").count() > 0

    def holds_eleven(self):
        if len(self.hand()) < 11:
            return False
        expect(self.card("??")).to_have_count(0)
        return True

    def worst_card(self):
        loose = self.find(".hand .card:not(.melded)").evaluate_all(
            "all => all.map(c => c.dataset.card)"
        )
        return max(loose or self.hand(), key=lambda card: Card(card).rank)

    def can_knock(self):
        return self.find(".knock [aria-disabled=false]").count() > 0

    def move(self):
        """Never take, throw the highest loose card, and knock at once."""
        if not self.holds_eleven():
            self.press(".actions .draw-or-pass")
        elif self.can_knock():
            self.press(".knock button")
            self.press("dialog .gold")
        else:
            self.pick(self.worst_card())
            self.press(".actions button")

    def play_turn(self):
        """Pass, or draw and then discard."""
        passes = self.find(".draw-or-pass[aria-keyshortcuts=p]").count()
        self.move()
        if not passes:
            self.find("main:not([aria-busy]) .hand .new").wait_for()
            self.move()

    def play_to_my_discard(self):
        while self.in_deal() and not self.holds_eleven():
            self.move()

    def begin_playing(self, *, knocks=True):
        self.page.evaluate(f"knocks => void ({PLAY_DEAL})(knocks)", knocks)

    def play_deal(self):
        play_deal_together(self)

    def press_continue(self):
        """Dismiss the end of a deal."""
        self.press(".showdown footer .primary")

    @contextmanager
    def details(self):
        """Open the details of a deal's or a match's end, and close them afterwards."""
        self.press(".open-details")
        yield self.find("dialog").first
        self.page.keyboard.press("Escape")
        expect(self.find("dialog")).to_have_count(0)
        # Closing goes back in the history, which would undo a navigation that came too soon.
        self.page.wait_for_function("() => !history.state?.dialogs")

    def expect_mark(self, text):
        """Check the deal's mark, which is behind the details unless it is a warning."""
        with self.details():
            expect(self.find(".fair-mark")).to_have_text(text)

    def play_match(self):
        while self.find(".match-end").count() == 0:
            self.play_deal()
            with self.details() as details:
                expect(details.locator(self.shuffle_mark)).to_be_visible()
            self.press_continue()
            expect(self.find(".showdown")).to_have_count(0)

    def download_record(self):
        """Use the dialog that is open, or else the details of the match's end."""
        is_open = self.find("dialog").count()
        with nullcontext() if is_open else self.details(), self.page.expect_download() as download:
            self.press(self.page.get_by_role("button", name=re.compile("record|Jegyzőkönyv")))
        return download.value.path().read_bytes()


def play_deal_together(*visitors):
    for each in visitors:
        each.begin_playing()
    for each in visitors:
        each.find(".showdown, .match-end").wait_for(timeout=120_000)

"""Finds what does not fit on a screen."""

from pathlib import Path

ALWAYS_VISIBLE = (
    ".hand .card, .limit, .pile, .prompt, .deadwood, .last-move, .board .button, .spread .card"
    ":not(dialog *, .page *, .highlight *), .on-table > footer, dialog > footer"
)
OFF_SCREEN = """all => all.filter(element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
}).map(element => element.className)"""
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
UNSAFE_AREA = Path(__file__).with_name("unsafe_area.js").read_text(encoding="utf-8")
SMALL_WINDOWS = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]


def layout_faults(page, windows):
    """List the faults of this screen in each window, with usual text and with text at 200%."""
    faults, before = [], page.viewport_size
    for window in [*windows, before]:
        page.set_viewport_size(window)
        for text in ("200%", "100%"):
            faults += [(window, text, fault) for fault in page.evaluate(LAYOUT_FAULTS, text)]
    return faults


def under_the_notch(page):
    """List what an iPhone's notch and home bar would cover, held as this window is."""
    window = page.viewport_size
    sizes = (47, 0, 34, 0) if window["height"] > window["width"] else (0, 47, 21, 47)
    insets = dict(zip(("top", "right", "bottom", "left"), sizes, strict=True))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    covered = page.evaluate(UNSAFE_AREA, insets)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    return covered

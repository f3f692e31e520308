"""Visits the first screen, its dialogs, and the screens that have nothing to show."""

from playwright.sync_api import expect


def start_tour(anna, server):
    """Yields (name, visitor) at each screen. `anna` must be a newcomer."""
    anna.page.goto(server.url)
    expect(anna.find(".newcomer")).to_be_visible()
    yield "start", anna
    anna.open_choices()
    yield "choices", anna
    anna.press("dialog summary")
    anna.find("details .toggle").last.scroll_into_view_if_needed()
    yield "house-rules", anna
    anna.page.keyboard.press("Escape")
    anna.open_choices(".to-friend")
    anna.find(".ways input").last.check()
    yield "friend", anna
    anna.page.keyboard.press("Escape")
    anna.open_choices(".to-practice")
    yield "practice", anna
    anna.press(".more [href='/habits']")
    expect(anna.find(".next-step h2")).to_be_visible()
    yield "no-habits", anna
    anna.page.goto(f"{server.url}/review")
    expect(anna.find(".next-step .error")).to_be_visible()
    yield "cut-off-link", anna

"""Runs a club through its screens as an organiser would, and visits each of them."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.visitor import SEEDED_RANDOM

ROSTER = [
    "Kiss Anna",
    "Nagybányai-Kővári Béla Zsigmond",
    "Ősz Cili",
    "Tóth Dezső",
    "Varga Emőke",
    "Szabó Feri",
    "Molnár Gizi",
    "Farkas Huba",
    "Balogh Ida",
    "Papp Jenő",
    "Takács Kata",
    "Juhász Laci",
    "Kiss Anna",
]
SAVE = "dialog[open] [type=submit]"
_SEEDS = count(1000)


def start_club(visitor, url, names=ROSTER):
    """Make a club of one-deal games from a numbered list, and begin its first evening."""
    fill_in_club(visitor, url, names)
    visitor.press("form [type=submit]")
    visitor.press(".next-step .primary")
    expect(visitor.find(".ticks button")).to_have_count(len(names))


def fill_in_club(visitor, url, names):
    # Tests share a server, where the same random key would name the same club.
    visitor.context.add_init_script(SEEDED_RANDOM % next(_SEEDS))
    visitor.page.goto(f"{url}/club")
    visitor.find("form input[type=text]").fill("Kőbányai Römikör")
    visitor.find("textarea").fill("\n".join(f"{at}. {name}" for at, name in enumerate(names, 1)))
    visitor.find("form input[type=number]").nth(1).fill("1")
    expect(visitor.find(".understood bdi")).to_have_count(len(names))


def tick(visitor, name, *, present=True):
    if not visitor.find(".attendance[open]").count():
        visitor.press(".attendance summary")
    button = visitor.find(".ticks button").filter(has=visitor.page.get_by_text(name, exact=True))
    visitor.press(button)
    expect(button).to_have_attribute("aria-pressed", str(present).lower())


def tick_everybody(visitor):
    visitor.press(".attendance .tools button:first-child")
    expect(visitor.find(".ticks [aria-pressed=false]")).to_have_count(0)


def draw(visitor, number):
    """Draw the round of this number, and give its pairs of names."""
    visitor.press(".draw")
    expect(visitor.find(".round-heading h3")).to_contain_text(str(number))
    return pairs_shown(visitor)


def pairs_shown(visitor):
    return [game.locator("bdi").all_inner_texts() for game in visitor.find(".game").all()]


def open_table(visitor, table):
    visitor.press(visitor.find(".game").nth(table))
    expect(visitor.find("dialog .choice")).to_be_visible()


def type_totals(visitor, *totals):
    """Type as on a phone's number pad, which has no minus."""
    for field, total in zip(visitor.find(".total-field").all(), totals, strict=True):
        field.locator("input").fill(str(abs(total)))
        if total < 0:
            visitor.press(field.locator("button"))


def save(visitor):
    visitor.press(SAVE)
    closed(visitor)


def closed(visitor):
    expect(visitor.find("dialog")).to_have_count(0)
    # Closing goes back in the history, which would undo a navigation that came too soon.
    visitor.page.wait_for_function("() => !history.state?.dialogs")


def enter(visitor, table, *totals):
    open_table(visitor, table)
    type_totals(visitor, *totals)
    save(visitor)


def tab(visitor, index):
    visitor.press(visitor.find(".tabs a").nth(index))


def _dialog(visitor, name, opener):
    visitor.press(opener)
    expect(visitor.find("dialog")).to_be_visible()
    yield name, visitor
    visitor.page.keyboard.press("Escape")
    closed(visitor)


def club_tour(anna, server):
    fill_in_club(anna, server.url, ROSTER)
    yield "new-club", anna
    anna.press("form [type=submit]")
    anna.press(".next-step .primary")
    tick_everybody(anna)
    yield "club-attendance", anna
    draw(anna, 1)
    for table, totals in enumerate([(104, -20), (50, 50), (-12, 75), (80, 30), (50, 0), (0, 9)]):
        enter(anna, table, *totals)
    draw(anna, 2)
    enter(anna, 0, 75, -31)
    anna.page.evaluate("scrollTo(0, 0)")
    yield "club-round", anna
    yield from _dialog(anna, "club-result", anna.find(".game").first)
    yield from _dialog(anna, "club-pairing", ".draw + .tools button:first-child")
    anna.press(".draw + .tools a")
    anna.find(".choice input").nth(1).check()
    expect(anna.find(".score-cards img")).to_have_count(6)
    yield "club-score-cards", anna
    anna.page.go_back()
    anna.press("a[href*='/screen']")
    expect(anna.find(".ranking tbody tr")).to_have_count(13)
    yield "club-large-screen", anna
    anna.page.go_back()
    tab(anna, 1)
    expect(anna.find(".standings tbody tr")).to_have_count(13)
    yield "club-season", anna
    anna.press(anna.find(".standings a").first)
    expect(anna.find(".member details")).to_be_visible()
    yield "club-member", anna
    tab(anna, 2)
    yield from _dialog(anna, "club-roster", anna.find(".roster .icon-button").first)
    tab(anna, 3)
    expect(anna.find(".links")).to_be_visible()
    yield "club-links", anna

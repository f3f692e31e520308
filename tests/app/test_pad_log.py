"""A stored row keeps its score, whatever becomes of the grammar of typed cards."""

import json

import pytest

from ginromi.app.core.grants import PAD_KEY, Grant, pad_name
from ginromi.app.pad import legacy, wire
from tests.app.client import ask
from tests.app.test_pad import DEAL, HANDS, KNOCK, edit, new_pad
from tests.positions import BIG_GIN, cases


def stored(store, sample):
    """Put a sample's log in the store, and give its key."""
    grant = Grant(PAD_KEY + pad_name(sample), "pad", pad_name(sample))
    store.pads[grant.name], store.granted[grant[:4]] = list(cases(sample)["log"]), grant
    return sample


def rows_of(view):
    return [{"deal": row.deal.model_dump(), "points": row.sum.points} for row in view["rows"]]


@pytest.mark.parametrize("sample", ["pad-1", "pad-2"])
async def test_a_stored_pad_opens_with_the_scores_that_it_had(app, store, sample):
    view, wanted = (await ask(app, "pad", stored(store, sample))), cases(sample)
    assert rows_of(view) == wanted["rows"]
    assert (view["names"], view["totals"]) == (wanted["names"], wanted["totals"])
    assert view["upcard"].card == wanted["upcard"]
    assert {row.time is None for row in view["rows"]} == {sample == "pad-1"}


async def test_a_misread_row_can_be_saved_as_it_is_shown_or_corrected(app, new_app, store):
    key, wanted = stored(store, "pad-1"), cases("pad-1")
    position = len(wanted["log"])
    for index, row in enumerate(wanted["rows"]):
        view = await edit(app, key, position + index, type="write", index=index, deal=row["deal"])
    assert rows_of(view) == wanted["rows"]
    deal = DEAL | {"finish": KNOCK | {"loose": "10 10 10"}}
    await edit(app, key, view["position"], type="write", index=0, deal=deal)
    now = rows_of(await ask(new_app(), "pad", key))
    assert (wanted["rows"][0]["points"], now[0]["points"]) == ([25, -20], [25, -30])
    assert now[1:] == wanted["rows"][1:]


async def test_what_was_understood_is_stored_and_not_what_was_typed(app, store):
    key = await new_pad(app)
    by_cards = {"by": "cards", "knocker": 0, "hands": HANDS}
    by_cards["melds"] = "3c 4c 5c / 3d 4d 5d / 3h 4h 5h"
    await edit(app, key, 1, type="upcard", card="kőr 10")
    for index, finish in enumerate([KNOCK | {"loose": "K+9+A"}, by_cards]):
        deal = {"upcard": "10♥", "finish": finish}
        await edit(app, key, index + 2, type="write", index=index, deal=deal)
    [log] = store.pads.values()
    upcard, numbers, cards = (json.loads(text)["edit"] for text in log[1:])
    assert (upcard["card"], numbers["deal"]["upcard"]) == ("TH", "TH")
    assert numbers["deal"]["finish"]["loose"] == "10 9 1"
    assert cards["deal"]["finish"]["hands"][1] == "6H 7H 2C KC KD KS 9S TD AD JH"
    assert cards["deal"]["finish"]["melds"] == "3C 4C 5C/3D 4D 5D/3H 4H 5H"


async def test_a_big_gin_is_stored_and_other_rows_do_not_mention_it(app, new_app, store):
    key = (await ask(app, "new_pad", body=wire.NewPad(names=["Anna", "Béla"], rules="classic"))).key
    gin = KNOCK | {"deadwood": 0, "loose": "15"}
    by_cards = {"by": "cards", "knocker": 0, "hands": list(BIG_GIN)}
    for index, finish in enumerate([gin | {"big_gin": False}, gin | {"big_gin": True}, by_cards]):
        await edit(app, key, index + 1, type="write", index=index, deal=DEAL | {"finish": finish})
    [log] = store.pads.values()
    assert ["big_gin" in text for text in log] == [False, False, True, False]
    view = await ask(new_app(), "pad", key)
    assert [row.sum.points[0] for row in view["rows"]] == [40, 46, 46]
    assert (view["totals"], view["final_totals"]) == ([132, 0], [407, 0])


@pytest.mark.parametrize(
    ("typed", "read"),
    [("kőr B D K", "JH KD"), ("kőr JD K", "JH QH KH"), ("9 8 7 of hearts", "7H 8H 9H")],
)
def test_the_frozen_grammar_still_prefers_pairs_to_a_run(typed, read):
    assert str(legacy.parse_cards(typed)) == read

"""Checks what a table shows under the preset `classic`."""

from ginromi import Record, Shuffle
from tests.app.client import friends
from tests.positions import before_big_gin


async def test_a_big_gin_ends_a_match_which_explains_its_final_score(app, monkeypatch):
    monkeypatch.setattr(Shuffle, "deck_and_dealer", lambda _: (before_big_gin("classic").deck, 1))
    anna, bela = await friends(app, lambda now: now["deal"], rules="classic:target=40")
    await anna.send(type="move", move="take", position=anna.now["position"])
    assert (anna.now["deal"]["big_gin"], bela.now["deal"]["big_gin"]) == (True, False)
    await anna.send(type="move", move="knock AS", position=anna.now["position"])
    now = bela.now
    assert (now["sheet"][0]["big_gin"], now["totals"], now["final_totals"]) == (
        True,
        [46, 0],
        [271, 0],
    )
    assert [(each["reason"], each["points"]) for each in now["bonuses"]] == [
        ("game_bonus", 100),
        ("shutout_bonus", 100),
        ("box_bonus", 25),
    ]
    assert Record.parse(await bela.record()).match.standing.final_totals == (271, 0)

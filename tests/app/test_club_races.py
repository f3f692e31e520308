"""Two phones, lost answers and the tables' own pads: nothing is doubled, and nothing dropped."""

import asyncio

import pytest

from ginromi.app.core.errors import StorageError
from tests.app.client import ask, refusal
from tests.app.organiser import KNOCK, Organiser, new_club, pad_row, totals


@pytest.fixture
def phones(app, new_app):
    """Gives two organisers in the first round, whose requests go to different processes."""

    async def both(*wanted, **options):
        anna = await (await Organiser.of_new_club(app, *wanted, **options)).begin_evening()
        return anna, await anna.second_phone(new_app())

    return both


def together(*requests):
    return asyncio.gather(*map(refusal, requests))


async def test_all_tables_enter_their_results_at_once(phones):
    anna, bela = await phones([f"Tag {number}" for number in range(64)])
    seen = anna.now["position"]
    tables = [await each.second_phone() for each in [anna, bela] * 16]
    entering = [each.enter(anna.games[at], totals(at, -1)) for at, each in enumerate(tables)]
    assert await together(*entering) == [None] * 32
    assert (await anna.look()).results == [[at, -1] for at in range(32)]
    assert anna.now["position"] == seen + 32


async def test_one_result_from_two_phones_is_stored_once_and_a_different_one_is_refused(phones):
    anna, bela = await phones()
    (one, other), seen = anna.games, anna.now["position"]
    same = anna.enter(one, totals(50, 0)), bela.enter(one, totals(50, 0))
    assert await together(*same) == [None, None]
    assert anna.now["position"] == bela.now["position"] == seen + 1
    rivals = anna.enter(other, totals(1, 0)), bela.enter(other, totals(0, 1))
    assert await together(*rivals) == [None, "club_changed"]
    assert (await bela.look()).results == [[50, 0], [1, 0]]
    await bela.enter(other, totals(0, 1))
    assert bela.results == [[50, 0], [0, 1]]


async def test_what_two_organisers_both_begin_is_begun_once(phones):
    anna, bela = await phones()
    for kind, fields in [
        ("draw", {"evening": anna.evening["id"]}),
        ("add_members", {"names": ["Feri"]}),
        ("undo", {}),
        ("add_evening", {"date": "2027-01-07"}),
        ("add_season", {"name": "2027"}),
    ]:
        both = anna.edit(kind, **fields), bela.edit(kind, **fields)
        assert await together(*both) == [None, "club_changed"], kind
        await bela.look()


async def test_a_change_to_a_member_does_not_undo_one_that_was_not_seen(phones):
    anna, bela = await phones()
    same = {"member": anna.id_of("Anna"), "former": False}
    await anna.edit("member", name="Kiss Anna", guest=False, **same)
    assert await refusal(bela.edit("member", name="Anna", guest=True, **same)) == "club_changed"


async def test_a_result_that_the_organiser_has_not_seen_is_not_dropped(phones):
    anna, bela = await phones()
    where = {"evening": anna.evening["id"], "round": anna.round["id"]}
    await bela.enter(bela.games[0], totals(5, 0))
    members = [game["members"][0] for game in anna.games]
    for kind, fields in [
        ("pair", {"members": members, **where}),
        ("remove_round", where),
        ("remove_evening", {"evening": where["evening"]}),
        ("undo", {}),
    ]:
        assert await refusal(anna.edit(kind, **fields)) == "club_changed", kind
    await (await anna.look()).edit("pair", members=members, **where)
    assert await refusal(bela.enter(bela.games[1], totals(1, 0))) == "club_part_gone"


@pytest.fixture
def lose_next_answer(store, monkeypatch):
    async def commit_and_fail(*changes):
        monkeypatch.undo()
        await store.commit(*changes)
        raise StorageError

    return lambda: monkeypatch.setattr(store, "commit", commit_and_fail)


async def test_a_change_whose_answer_was_lost_is_made_once(phones, lose_next_answer):
    anna, bela = await phones()
    game = anna.games[0]
    lose_next_answer()
    assert await refusal(anna.enter(game, totals(5, 0), key="first")) == "storage"
    await (await bela.look()).enter(game, totals(6, 0))
    await anna.enter(game, totals(5, 0), key="first")
    assert anna.results == [[6, 0], None]
    lose_next_answer()
    for code in "storage", None:
        assert await refusal(anna.edit("draw", evening=anna.evening["id"], key="second")) == code
    assert len(anna.evening["rounds"]) == 2


async def test_a_club_whose_answer_was_lost_is_made_once(app, store, lose_next_answer):
    wanted = new_club()
    lose_next_answer()
    assert await refusal(ask(app, "new_club", body=wanted)) == "storage"
    assert (await ask(app, "new_club", body=wanted)).token == wanted["key"]
    assert [len(log) for log in store.clubs.values()] == [1]


async def test_a_tables_pad_has_the_names_and_its_result_counts_by_itself(phones):
    anna, _ = await phones(rules="romi:deals=2")
    game = anna.games[0]
    table = await anna.at_table(game)
    await anna.edit("member", member=game["members"][1], name="Új", guest=False, former=False)
    pad = await table.ask("table_pad", game=game["id"])
    assert (pad["names"][1], pad["can_write"], pad["rules_text"]) == ("Új", True, "romi:deals=2")
    await table.edit_pad(game, 1, pad_row())
    assert ((await anna.look()).games[0]["has_pad"], anna.results[0]) == (True, None)
    for _ in range(2):
        await table.edit_pad(game, 2, pad_row(1), key="sent-twice")
    assert (await anna.look()).results[0] == [50, -20]
    assert await refusal(table.edit_pad(game, 2, pad_row(1))) == "stale"
    await table.edit_pad(game, 3, pad_row(1, KNOCK | {"loose": "9"}))
    assert (await anna.look()).results[0] == [50, -19]

    await anna.enter(game, totals(30, 0, "stopped"))
    assert anna.games[0]["overrules_pad"]
    assert (await table.edit_pad(game, 4, {"type": "undo"}))["entered"]["totals"] == [30, 0]
    assert (await anna.look()).results[0] == [30, 0]
    await anna.edit("undo")
    assert anna.results[0] == [50, -20]
    await table.edit_pad(game, 5, {"type": "remove", "index": 1})
    assert (await anna.look()).results[0] is None


async def test_a_pads_winner_wins_although_bonuses_give_the_loser_more_points(phones):
    anna, _ = await phones(rules="classic:deals=3,game_bonus=0,box_bonus=100")
    game, small = anna.games[0], KNOCK | {"knocker": 1, "loose": "6"}
    for at, finish in enumerate([small, small, KNOCK]):
        await anna.edit_pad(game, at + 1, pad_row(at, finish))
    result = (await anna.look()).games[0]["result"]
    assert result == {"ending": "played", "totals": [109, 202], "winner": 0}
    await anna.enter(anna.games[1], result)
    assert anna.games[1]["result"] == result


async def test_pads_that_end_at_once_all_count_and_an_undo_does_not_drop_them(phones):
    anna, bela = await phones([f"Tag {number}" for number in range(16)])
    ending = [each.edit_pad(game, 1, pad_row()) for each in (anna, bela) for game in anna.games]
    assert sorted(map(str, await together(*ending))) == ["None"] * 8 + ["stale"] * 8
    assert (await anna.look()).results == [[25, -10]] * 8
    assert await refusal(anna.edit("undo")) == "pad_in_use"
    await anna.edit("remove_round", evening=anna.evening["id"], round=anna.round["id"])
    await anna.edit("undo")
    assert anna.results == [[25, -10]] * 8


async def test_a_tables_link_changes_its_own_pad_for_that_evening_and_nothing_else(phones):
    anna, _ = await phones()
    own, other = anna.games
    table = await anna.at_table(own)
    table.now = before = anna.now
    for request in [
        table.look(),
        table.enter(own, totals(99, 0)),
        table.ask("season", season=1),
        table.ask("table_pad", game=other["id"]),
        table.edit_pad(other, 1, pad_row()),
        table.edit_pad(own, 1, {"type": "names", "names": ["A", "B"]}),
        table.at_table(own),
        table.ask("club_link", {"kind": "members"}),
        table.ask("withdraw_links", {"kind": "tables"}),
    ]:
        assert await refusal(request) == "read_only"
    await table.ask("remove_club")
    assert (await anna.look()).now == before
    await anna.edit("add_evening", date="2027-01-01")
    await table.edit_pad(own, 1, pad_row())
    await (await anna.look()).begin_evening("2027-01-07")
    assert await refusal(table.edit_pad(own, 2, {"type": "undo"})) == "read_only"
    assert (await anna.edit_pad(own, 2, {"type": "undo"}))["rows"] == []

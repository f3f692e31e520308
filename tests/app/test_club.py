"""An organiser's evenings and seasons, and putting right what was entered wrong."""

import json

import pytest
from pydantic import ValidationError

from ginromi import GinromiError
from tests.app.client import ask, refusal
from tests.app.organiser import NAMES, Organiser, totals
from tests.positions import cases


@pytest.fixture
def club(app):
    async def begun(*wanted, **options):
        return await (await Organiser.of_new_club(app, *wanted)).begin_evening(**options)

    return begun


def line_of(lines, member):
    return next(each for each in lines if each["member"] == member)


async def test_a_renamed_or_removed_member_keeps_their_results(club):
    anna = await club()
    winner, loser = anna.games[0]["members"]
    await anna.enter(anna.games[0], totals(-5, -30))
    await anna.edit("member", member=winner, name="  Új   Név ", guest=False, former=False)
    await anna.edit("remove_member", member=loser)
    members = {each["id"]: each for each in anna.now["members"]}
    assert (members[winner]["name"], members[loser]["former"]) == ("Új Név", True)
    assert loser not in anna.evening["present"]
    season = await anna.ask("season", season=anna.evening["season"])
    assert [line_of(season["standings"], each)["spread"] for each in (winner, loser)] == [25, -25]
    renaming = anna.edit("member", member=loser, name="ÚJ NÉV", guest=False, former=False)
    assert await refusal(renaming) == "name_taken"
    await anna.edit("add_members", names=[], known=[loser], evening=anna.evening["id"])
    assert not any(each["former"] for each in anna.now["members"])
    assert loser in anna.evening["present"]


async def test_a_guest_who_shares_a_name_joins_the_next_round_and_a_typo_leaves_no_trace(club):
    anna = await club()
    await anna.edit("add_members", names=["anna", "Elírás"], guest=True, evening=anna.evening["id"])
    await anna.edit("remove_member", member=anna.id_of("Elírás"))
    assert [each["name"] for each in anna.now["members"]] == [*NAMES, "anna (2)"]
    await anna.draw()
    assert (len(anna.games), anna.round["sitting_out"]) == (3, [])


async def test_a_changed_pairing_pairs_the_old_opponents_or_lets_one_sit_out(club):
    anna = await club([*NAMES, "Feri", "Gizi", "Huba"], absent=["Huba"])
    where = {"evening": anna.evening["id"], "round": anna.round["id"]}
    (a, b), (c, d), (e, f) = (game["members"] for game in anna.games)
    [sitter], late, untouched = anna.round["sitting_out"], anna.id_of("Huba"), anna.games[2]

    def seats():
        return [game["members"] for game in anna.games], anna.round["sitting_out"]

    await anna.edit("pair", members=[a, c], **where)
    assert seats() == ([[a, c], [b, d], [e, f]], [sitter])
    await anna.edit("pair", members=[b, sitter], **where)
    assert seats() == ([[a, c], [b, sitter], [e, f]], [d])
    await anna.edit("attend", evening=where["evening"], members=[late], present=True)
    await anna.edit("pair", members=[late, d], **where)
    assert seats() == ([[a, c], [b, sitter], [e, f], [late, d]], [])
    await anna.edit("attend", evening=where["evening"], members=[c, d], present=False)
    await anna.edit("pair", members=[a, late], **where)
    assert seats() == ([[a, late], [b, sitter], [e, f]], [])
    assert anna.games[2] == untouched
    await anna.edit("attend", evening=where["evening"], members=[late], present=False)
    await anna.edit("pair", members=[a], **where)
    assert seats() == ([[b, sitter], [e, f]], [a])
    assert [game["table"] for game in anna.games] == [2, 3]
    assert await refusal(anna.edit("pair", members=[a, a], **where)) == "same_member"


async def test_a_repeat_that_the_organiser_makes_is_marked(club):
    anna = await club()
    first = anna.games[0]["members"]
    await anna.draw()
    assert [game["repeat"] for game in anna.games] == [False, False]
    await anna.edit("pair", evening=anna.evening["id"], round=anna.round["id"], members=first)
    assert next(game["repeat"] for game in anna.games if game["members"] == first)


async def test_whoever_leaves_before_their_bye_has_begun_has_not_sat_out(club):
    anna = await club()
    leaving = {"evening": anna.evening["id"], "members": anna.round["sitting_out"]}
    await anna.edit("attend", present=False, **leaving)
    assert anna.round["sitting_out"] == []
    await anna.edit("attend", present=True, **leaving)
    assert anna.round["sitting_out"] == leaving["members"]
    await anna.enter(anna.games[0], totals(1, 0))
    await anna.edit("attend", present=False, **leaving)
    assert anna.round["sitting_out"] == leaving["members"]


async def test_an_earlier_evening_is_corrected_and_the_season_follows(club):
    anna = await club(["Anna", "Béla"], date="2026-12-17")
    old, game, season = anna.evening["id"], anna.games[0], anna.evening["season"]
    first, second = game["members"]
    await anna.enter(game, totals(100, 10))
    await anna.begin_evening()
    await anna.enter(anna.games[0], totals(7, 7, "stopped"))
    await anna.enter(game, {"ending": "forfeit", "winner": 1})
    assert anna.now["undo"]["date"] == "2026-12-17"
    assert sorted(anna.now["undo"]["names"]) == ["Anna", "Béla"]
    table = (await anna.ask("season", season=season))["standings"]
    assert [(each["member"], each["wins"], each["evenings"]) for each in table] == [
        (second, 1.5, 2),
        (first, 0.5, 2),
    ]
    await anna.edit("season", season=season, name="Tél", best_of=1, with_guests=True)
    own = await anna.ask("member", season=season, member=first)
    assert [(each["id"] == old, each["place"], each["counts"]) for each in own["evenings"]] == [
        (True, 2, False),
        (False, 1, True),
    ]
    assert (own["line"]["place"], own["line"]["wins"]) == (2, 0.5)
    [record] = own["opponents"]
    assert [record[each] for each in ("opponent", "won", "drawn", "lost")] == [second, 0, 1, 1]


async def test_a_new_season_keeps_the_roster_and_the_old_table(club):
    anna = await club()
    old, evening = anna.evening["season"], anna.evening["id"]
    await anna.enter(anna.games[0], totals(1, 0))
    await anna.edit("add_season", name="2027")
    new = anna.now["seasons"][-1]["id"]

    async def sizes():
        return [len((await anna.ask("season", season=each))["standings"]) for each in (old, new)]

    assert (len(anna.now["members"]), anna.evening, await sizes()) == (5, None, [3, 0])
    assert await refusal(anna.edit("remove_season", season=old)) == "season_in_use"
    await anna.edit("evening", evening=evening, date="2027-01-07", season=new)
    assert (anna.evening["date"], await sizes()) == ("2027-01-07", [0, 3])


async def test_every_change_is_undone_in_turn_also_by_another_process(club, new_app):
    anna = await club()
    evening, season, game = anna.evening["id"], anna.evening["season"], anna.games[0]
    where = {"evening": evening, "round": anna.round["id"]}
    changes = [
        ("result", {"game": game["id"], "result": totals(5, 0)}),
        ("result", {"game": game["id"], "result": None}),
        ("pair", {"members": [game["members"][0], *anna.round["sitting_out"]], **where}),
        ("draw", {"evening": evening}),
        ("remove_round", where),
        ("attend", {"evening": evening, "members": game["members"], "present": False}),
        ("add_members", {"names": ["Feri"]}),
        ("member", {"member": game["members"][0], "name": "X", "guest": True, "former": False}),
        ("remove_member", {"member": game["members"][1]}),
        ("settings", {"name": "Más", "rules": "gin"}),
        ("season", {"season": season, "name": "Ősz", "best_of": 3, "with_guests": False}),
        ("evening", {"evening": evening, "date": "2026-01-01", "season": season}),
        ("add_evening", {"date": "2026-02-01"}),
        ("remove_evening", {"evening": evening}),
        ("add_season", {"name": "2027"}),
    ]
    seen = []
    for kind, fields in changes:
        seen.append(anna.now)
        assert (await anna.edit(kind, **fields))["position"] == seen[-1]["position"] + 1
    other = await anna.second_phone(new_app())
    for before in reversed(seen):
        assert await other.edit("undo") == before | {"position": other.now["position"]}
    for _ in range(3):
        await other.edit("undo")
    assert await refusal(other.edit("undo")) == "nothing_to_undo"


async def test_beyond_a_limit_a_change_is_refused_by_name_and_changes_nothing(app, monkeypatch):
    anna = await Organiser.of_new_club(app, [f"Tag {number}" for number in range(500)])
    await anna.begin_evening(absent=[f"Tag {number}" for number in range(64, 500)])
    evening, before = anna.evening["id"], anna.now
    assert len(anna.games) == 32
    with pytest.raises(GinromiError, match="an evening takes 64 people"):
        await anna.edit("attend", evening=evening, members=[anna.id_of("Tag 64")], present=True)
    with pytest.raises(GinromiError, match="a club takes 500 people"):
        await anna.edit("add_members", names=["Még egy"])
    with pytest.raises(ValidationError):
        await anna.enter(anna.games[0], totals(100_000, 0))
    with pytest.raises(ValidationError):
        await anna.edit("add_evening", date="2026-02-30")
    assert (await anna.look()).now == before

    small = await (await Organiser.of_new_club(app, ["A", "B"])).begin_evening()
    for _ in range(63):
        await small.draw()
    with pytest.raises(GinromiError, match="an evening takes 64 rounds"):
        await small.draw()
    for _ in range(499):
        await small.edit("add_evening", date="2026-12-31")
    with pytest.raises(GinromiError, match="a club takes 500 evenings"):
        await small.edit("add_evening", date="2026-12-31")
    assert await refusal(small.draw()) == "too_few"
    monkeypatch.setattr("ginromi.app.club.logs.MOST_CHANGES", small.now["position"] - 1)
    assert await refusal(small.edit("add_season", name="2027")) == "club_worn_out"


async def test_pasted_names_are_matched_with_the_roster(app):
    anna = await Organiser.of_new_club(app)
    found = await anna.ask("match_names", {"text": "1. BÉLA\n2. Feri"})
    assert found == [
        {"name": "BÉLA", "member": anna.id_of("Béla")},
        {"name": "Feri", "member": None},
    ]
    assert await refusal(ask(app, "read_names", body={"text": "A\n" * 501})) == "club_full"


async def test_a_log_of_format_1_opens_whole(app, store):
    sample, anna = cases("club-1"), await Organiser.of_new_club(app)
    [(name, _)] = store.clubs
    store.clubs[name, 0] = sample["log"]
    season = await anna.ask("season", season=1)
    assert season == sample["season"]
    kinds = {each["edit"]["type"] for each in map(json.loads, sample["log"][1:])}
    assert len(kinds) == 17

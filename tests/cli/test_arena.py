import json
import os
import pickle
import re

import pytest

from ginromi import Record

OWN = "tests.arena.own_bots"


def figures(ginromi, *arguments):
    result = ginromi("arena", *arguments, "--json")
    assert result.status == 0, result.err
    return {key: value for key, value in json.loads(result.out).items() if "seconds" not in key}


def test_a_seed_gives_the_same_result_with_any_number_of_jobs(ginromi):
    one, three = (
        figures(ginromi, "greedy", "random", "--deals", 60, "--seed", 1, "--jobs", n)
        for n in (1, 3)
    )
    assert one == three
    assert (one["pairs"], one["deals"]) == (30, 60)
    assert 0 < one["lead_interval"][0] < one["lead"] < one["lead_interval"][1]


def test_each_shuffle_is_played_twice_by_new_bots_with_the_seats_swapped(ginromi, tmp_path):
    own, folder = f"{OWN}:Forgetful:like=greedy", tmp_path / "new" / "records"
    result = figures(
        ginromi, own, "simple", "--matches", 2, "--jobs", 1, "--seed", 2, "--records", folder
    )
    first, second = map(Record.load, sorted(folder.iterdir()))
    assert [record.players[0].name for record in (first, second)] == [own, "simple"]
    assert all(
        a.deck == b.deck for a, b in zip(first.match.deals, second.match.deals, strict=False)
    )
    (a, b), (c, d) = first.match.standing.totals, second.match.standing.totals
    assert result["lead"] == (a - b + d - c) / result["deals"]
    assert result["win_rate"] == ((a > b) + (d > c)) / 2
    assert result["lead_interval"] is result["win_rate_interval"] is None
    audited = ginromi("verify", sorted(folder.iterdir())[0])
    assert (
        audited.status,
        "not a built-in bot" in audited.out,
        "Simple: confirmed" in audited.out,
    ) == (0, True, True)
    assert "another run's records" in ginromi("arena", "simple", "simple", "--records", folder).err


def test_under_classic_the_lead_is_the_deals_and_the_records_have_the_bonuses(ginromi, tmp_path):
    arguments = "greedy", "simple", "--rules", "classic", "--matches", 2, "--jobs", 1, "--seed", 2
    result = figures(ginromi, *arguments, "--records", tmp_path / "records")
    first, second = (
        json.loads(ginromi("verify", path, "--json").out)
        for path in sorted((tmp_path / "records").iterdir())
    )
    (a, b), (c, d) = first["totals"], second["totals"]
    assert result["lead"] == (a - b + d - c) / result["deals"]
    assert max(first["final_totals"]) >= max(a, b) + 125
    assert "Won by gin" in ginromi("arena", *arguments).out


def test_a_match_that_never_ends_is_cut_off(ginromi):
    result = figures(ginromi, *[f"{OWN}:Stubborn"] * 2, "--matches", 2, "--jobs", 1)
    assert (result["cut_off"], result["endings"]["void"], result["win_rate"]) == (2, 100, None)


def test_what_a_bot_prints_stays_out_of_the_json(ginromi):
    result = ginromi("arena", f"{OWN}:Chatty:share=0.25", "simple", "--deals", 2, "--json")
    assert json.loads(result.out)["deals"] == 2
    assert {"0.25", "thinking"} == set(result.err.split())


def test_three_bots_give_a_leaderboard_in_order_of_strength(ginromi):
    out = ginromi(
        "arena", "random", "hard", "simple", "--matches", 20, "--seed", 1, "--jobs", 1
    ).out
    assert [line.split()[1] for line in out.splitlines()[-4:]] == [
        "Entrant",
        "hard",
        "simple",
        "random",
    ]


def test_where_matches_have_bonuses_the_lead_is_given_in_final_totals_too(ginromi, tmp_path):
    length = "--matches", 4, "--jobs", 1, "--seed", 2
    arguments = "greedy", "simple", "--rules", "classic:gin_boxes=2", *length
    result = figures(ginromi, *arguments, "--records", tmp_path)
    paths = sorted(tmp_path.glob("*.ginromi"))
    finals = [Record.load(path).match.standing.final_totals for path in paths]
    leads = [(a - b) * (1, -1)[at % 2] for at, (a, b) in enumerate(finals)]
    assert result["final_lead"] == sum(leads) / 4
    assert f"with bonuses  {sum(leads) / 4:+.1f}"[:-1] in ginromi("arena", *arguments).out
    assert "Final lead" in ginromi("arena", "random", *arguments).out
    assert figures(ginromi, "greedy", "simple", "--rules", "gin", *length)["final_lead"] is None
    assert figures(ginromi, *arguments[:4], "--deals", 2, "--jobs", 1)["final_lead"] is None


@pytest.mark.parametrize("games", ["--deals", "--matches"])
def test_a_forfeit_says_how_to_get_the_view_that_the_bot_failed_on(ginromi, tmp_path, games):
    (bot := tmp_path / "fussy.py").write_text(
        "import ginromi, pathlib, pickle\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        if len(view.history) > 5 and (not view.match or view.match.deals):\n"
        "            pathlib.Path(f'{view.seat}.view').write_bytes(pickle.dumps(view))\n"
        "            raise ValueError\n"
        "        return ginromi.bots.create('greedy', 1).choose(view)\n"
    )
    length = games, 2, "--jobs", 1, "--seed", 1
    said = ginromi("arena", bot, "greedy", *length, "--records", tmp_path / "games").err
    calls = re.findall(r"docs/your-bot.md:\s+(view_before\(.*?\))", said, re.DOTALL)
    records = sorted((tmp_path / "games").iterdir())
    for seat, (call, path) in enumerate(zip(calls, records, strict=True)):
        view = eval(f"match.{call}", {"match": Record.load(path).match})
        assert view == pickle.loads((tmp_path / f"{seat}.view").read_bytes())


def test_files_whose_names_are_not_utf_8_are_shown_as_they_were_named(ginromi, tmp_path):
    bot, folder = (tmp_path / os.fsdecode(it.encode("cp1250")) for it in ("Józsi.py", "régi"))
    bot.write_text("class Bot:\n    def choose(self, view):\n        return {}[1]\n")
    said = ginromi("arena", bot, "greedy", "simple", "--deals", 2, "--jobs", 1, "--records", folder)
    assert (said.status, "Józsi.py:3" in said.out, "udc" in said.out + said.err) == (0, True, False)
    assert "udc" not in ginromi("play", "--bot", bot, "--seed", 1).err

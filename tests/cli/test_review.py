import json
import re

import pytest

from ginromi import Match, Record, Rules, coach
from tests.cli.test_play_piped import DEFENDER, KNOCKER, saved_deal
from tests.positions import after, played_match, stacked


def saved_blunder(save):
    """Anna breaks her run of clubs when she could have had römi, and then gives up."""
    match = after(Match().with_deal(stacked(KNOCKER, DEFENDER, "QC")), "take", "discard TC")
    Record(match.resign(0), ("Anna", "Béla")).save(save)
    return save


def test_json_covers_every_decision_of_both_seats(ginromi, save):
    match = played_match(Rules(deals=2), seed=1)
    Record(match, ("Anna", "Béla")).save(save)
    found = json.loads(ginromi("review", save, "--json").out)
    for each in found["decisions"]:
        event = match.deals[each["deal"] - 1].history[each["number"] - 1]
        assert (each["seat"], each["move"]) == (event.seat, str(event))
        assert each["loss"] >= 0
        assert each["best"] != each["move"] or each["loss"] == 0
        assert (each["grade"] in ("mistake", "blunder")) == each["mistake"]
        assert (each["grade"] == "best") == (each["best"] == each["move"])
    assert len(found["decisions"]) >= sum(len(deal.history) - 1 for deal in match.deals)
    assert (found["level"], found["deals_needed"]) == (None, 13)
    assert found["luck"][0] == -found["luck"][1] != 0


def test_a_mistake_is_explained_in_both_languages(ginromi, save):
    english = ginromi("review", saved_blunder(save)).out
    decided, explained = english.split("Move 2, Anna: ")
    graded = r"discard 10♣\. Blunder: \d+ points worse than the best move\."
    assert re.search(rf"What decided the deal\n(.+\n)*  Move 2  Anna: {graded}", decided)
    assert re.match(rf"{graded}\n.+\n.*römi", explained)
    assert re.search(r"Blunder +1 +0\n", explained)
    assert "Level: it takes 15 more deals to tell." in explained
    hungarian = ginromi("review", save, "--lang", "hu").out
    assert re.search(r"10♣ eldobása\. Baklövés: \d+ ponttal többet ért volna a legjobb", hungarian)


def test_a_match_opens_with_the_three_largest_of_its_deals_turning_points(ginromi, save):
    Record(played_match(Rules(deals=2), seed=1), ("Anna", "Béla")).save(save)
    match, deals = ginromi("review", save).out.split("── Deal 1.")
    opening = re.findall(r"  Deal \d, move \d+ +(.+)", match)
    points = re.findall(r"^  Move \d+ +(.+)", deals, re.MULTILINE)
    assert len(points) > len(opening) == 3
    assert [each for each in points if each in opening] == opening
    swings = {each: int(re.search(r": \+?(\d+) ", each)[1]) for each in points}
    assert sorted(map(swings.get, opening)) == sorted(map(swings.get, points))[-3:]


def test_a_deal_that_can_still_be_played_on_is_not_reviewed(ginromi, save):
    saved_deal(save)
    result = ginromi("review", save)
    assert (result.status, result.err) == (
        2,
        "ginromi: the record has no finished deal to review\n",
    )


def test_a_hint_is_given_against_a_bot_only_and_noted(ginromi, save):
    assert "no hints against a friend" in ginromi(*saved_deal(save), typed="hint\n").out
    assert Record.load(save).hints == set()
    save.unlink()
    shown = ginromi("play", "--seed", 5, "--save", save, typed="hint\nhint\n").out
    hint, moves = shown.split("> hint\n")[1:]
    assert re.match(r"Hint: (take|pass).*\n.+\nType hint again", hint)
    assert ("±" in hint, "±" in moves) == (False, True)
    assert re.search(r"take .* Then discard .+, which leaves \d+ deadwood", moves)
    record = Record.load(save)
    assert record.hints == {(1, len(record.match.deal.history))}


def test_a_folder_is_reviewed_on_all_cores_and_a_damaged_file_is_passed_over(ginromi, tmp_path):
    folder = tmp_path / "játszmák"
    (folder / "older").mkdir(parents=True)
    records = []
    for seed, names in enumerate([("Anna", "Béla"), ("Csaba", "anna"), ("Béla", "Csaba")]):
        records.append(Record(played_match(Rules(target=None, deals=2), seed), names))
        records[-1].save(folder / "older" / f"{seed}.txt")
    (folder / "torn.ginromi").write_text(str(records[0]).replace("discard", "disk", 1))
    (folder / ".DS_Store").write_bytes(b"\0\1")
    result = ginromi("review", folder, folder / "older" / "0.txt", "--player", "ANNA", "--json")
    assert result.status == 0
    assert re.fullmatch(r"Passed over .*torn\.ginromi: line \d+: .*\n", result.err)
    found = json.loads(result.out)
    assert found["deals"] == sum(len(record.match.deals) for record in records[:2])
    losses = [each["loss"] for each in found["habits"]]
    assert len(set(losses)) > 2
    assert losses == sorted(losses, reverse=True)
    assert sum(losses) == pytest.approx(found["loss"], abs=0.05)
    worst = found["worst"][0]
    event = Record.load(worst["file"]).match.deals[worst["deal"] - 1].history[worst["number"] - 1]
    assert (event.seat, event.move.action) == (worst["seat"], worst["move"].split()[0])
    assert coach.review(Record.load(worst["file"]), "Anna").worst[0].why == worst["why"]


def test_one_deal_is_too_few_for_habits_and_an_empty_folder_is_refused(ginromi, save, tmp_path):
    shown = ginromi("review", saved_blunder(save), save).out
    assert "it takes 10 deals for a habit to show" in shown
    assert "Go römi, discarding 5♦: all your cards then meld" in shown
    (empty := tmp_path / "empty").mkdir()
    assert "there is no record to review in" in ginromi("review", empty).err


def test_a_missed_drill_comes_back(ginromi, save):
    shown = ginromi("review", saved_blunder(save), "--drill", typed="as\ngin 5d\n").out
    verdicts = re.findall(r"Drills left: 1|Not this one|Right\.|No mistake is left", shown)
    assert verdicts == [
        *("Drills left: 1", "Not this one"),
        *("Drills left: 1", "Right.", "No mistake is left"),
    ]


def test_a_drill_has_its_own_help_and_comes_back_after_a_hint(ginromi, save):
    shown = ginromi("review", saved_blunder(save), "--drill", typed="?\nhint\n").out
    assert ("stop practising" in shown, "give the match up" in shown) == (True, False)
    assert ("It will come back later." in shown, shown.count("Drills left: 1")) == (True, 2)


def test_a_position_is_analysed_as_the_library_does(ginromi):
    hand = "AS 2S 3S 4H 4D 8H 9H 9C KC 6D"
    asked = "analyse", "--hand", hand, "--upcard", "6C", "--top", "kőr 7", "--taken", "5s"
    found = json.loads(ginromi(*asked, "--json").out)
    advice = coach.analyse(hand, "6C", top="7H", taken="5S")
    assert [(each["move"], each["lead"]) for each in found["choices"]] == [
        (str(each.move), round(each.lead, 2)) for each in advice.choices
    ]
    assert (found["why"], found["reason"]["better"]["cards"]) == (advice.why, ["7H", "8H", "9H"])
    shown = ginromi(*asked, "--lang", "hu").out
    assert "Vedd fel (7♥): összeáll 7♥ 8♥ 9♥" in shown
    assert "A talonban 20–28 lap van." in shown
    assert found["lead_error"] == round(advice.lead_error, 2)
    assert f"akár {2 * advice.lead_error:.1f} pontot".replace(".", ",") in shown
    refused = ginromi(*asked, "--discards", "KC")
    assert (refused.status, refused.out) == (2, "")
    assert "KC (king of clubs) is both in the hand and in the discard pile" in refused.err


def test_an_assumption_stands_above_the_answer_and_names_the_option_that_corrects_it(ginromi):
    asked = "analyse", "--hand", "3C 4C 5C 9H TH JH KC KD KS 3D QS", "--rules", "gin"
    shown = ginromi(*asked, "--upcard", "8D", "--stock", "31").out
    assert shown.index("Nobody took it: --passed 8D --stock 30") < shown.rindex("nock")
    asked = *asked, "--stock", "30", "--score", "95:90"
    found = json.loads(ginromi(*asked, "--upcard", "8D", "--passed", "8D", "--json").out)
    assert (found["choices"][0]["move"], found["assumed"]["upcard_passed"]) == ("knock QS", False)
    assert "pcard" not in ginromi(*asked).out
    assert "minus points" in ginromi(*asked, "--score", "-5:90").err

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ginromi import Player, Record, Rules
from ginromi.game.rules import PRESETS
from tests.positions import CASES, played_match

KNOCKER = "AS 2S 3S 4H 4D 4C 9C TC JC 5D"
SCORE = ["score", "--upcard", "7H", "--knocker", KNOCKER, "--defender"]
DEFENDER = "6H 7H 8H KC KD KS KH 8S 4S 2D"
SAMPLE = CASES / "record-1.ginromi"


def test_melds_as_json(ginromi):
    answer = json.loads(ginromi("melds", "pikk ász, 2s 3♠ queen of hearts", "--json").out)
    assert answer == {
        "cards": ["AS", "2S", "3S", "QH"],
        "deadwood": 10,
        "melds": [["AS", "2S", "3S"]],
        "loose": ["QH"],
    }


def test_melds_echoes_the_hand_and_finds_the_best_discard(ginromi):
    out = ginromi("melds", *["5S", "2C", "3C", "6C", "4D", "5D", "6D", "3H", "4H", "5H", "6H"]).out
    assert "Cards read (11): 5♠ 2♣ 3♣ 6♣ 4♦ 5♦ 6♦ 3♥ 4♥ 5♥ 6♥" in out
    assert "after the best discard: 10 (discard: 6♣)" in out


def test_score_as_json(ginromi):
    answer = json.loads(ginromi(*SCORE, DEFENDER, "--json", "--lang", "hu").out)
    assert (answer["outcome"], answer["points"], answer["set_aside"]) == ("knock", [25, -8], ["2D"])
    assert answer["lay_offs"] == [{"meld": ["AS", "2S", "3S"], "cards": ["4S"]}]
    assert answer["steps"][1] == {"side": "defender", "reason": "debit", "points": -10}


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        (
            [DEFENDER],
            ["Laid off: 4♠ onto [A♠ 2♠ 3♠]", "2 + 8 = 10", "+2  set aside: 2♦", "Defender -8"],
        ),
        (
            [DEFENDER, "--lang=hu"],
            ["Hozzárakás: 4♠", "+2  külön téve: 2♦", "A kopogó +25, Az ellenfél -8"],
        ),
        (
            [DEFENDER, "--rules", "romi:set_aside=points"],
            ["+5  the knocker's deadwood is taken off"],
        ),
        ([DEFENDER, "--rules", "gin"], ["+5  the difference in deadwood: 10 - 5"]),
        (["6H 7H 8H KC KD KS KH 8S 9D 6D"], ["no card to set aside: each is worth more than 5"]),
        (["6H 7H 8H KC KD KS 6S 7S 8S 5C"], ["a tie goes against the knocker", "Defender +25"]),
        ([DEFENDER, "--rules", "oklahoma", "--upcard", "9S"], ["+5  doubled by the spade upcard"]),
    ],
)
def test_score_explains_the_sum(ginromi, arguments, lines):
    out = ginromi(*SCORE, *arguments).out
    assert [line for line in lines if line not in out] == []


def test_score_needs_no_upcard_where_the_rules_make_no_use_of_it(ginromi):
    out = ginromi("score", *SCORE[3:], DEFENDER, "--rules", "gin").out
    assert "+5  the difference in deadwood" in out
    assert "Upcard" not in out


def test_replay_shows_every_deal_and_the_ending(ginromi):
    out = ginromi("replay", SAMPLE).out
    assert out.count("This deal:") == 2
    assert out.count("(after a hint)") == 1
    assert "wins the match" in out
    assert "Deal 1." not in ginromi("replay", SAMPLE, "--deal", 2).out


def test_replay_keeps_the_cards_of_a_running_deal_hidden(ginromi, save):
    match = played_match(Rules(), seed=1, moves=6)
    Record(match, (Player("A"), Player("B"))).save(save)
    out = ginromi("replay", save).out
    shown = {match.deal.upcard, *(e.card for e in match.deal.history if str(e) != "draw")} - {None}
    words = set(out.replace(".", " ").replace("[", " ").replace("]", " ").split())
    assert len({word for word in words if word[-1] in "♣♦♥♠"}) == len(shown)


def test_verify(ginromi):
    assert "The record is sound" in ginromi("verify", SAMPLE).out
    answer = json.loads(ginromi("verify", SAMPLE, "--json").out)
    assert (answer["deals"], answer["proven_decks"], answer["ending"]) == (2, 2, "points")


def test_verify_and_replay_tell_of_take_backs_and_of_a_daily_deal(ginromi):
    taken_back, daily = (CASES / f"record-4-{name}.ginromi" for name in ("take-back", "daily"))
    assert "Warnings: 1. Take-backs: 2." in ginromi("verify", taken_back).out
    assert "(after taking a move back)" in ginromi("replay", taken_back).out
    assert "The daily deal of 2026-12-31 is over" in ginromi("replay", daily).out
    assert json.loads(ginromi("verify", daily, "--json").out)["daily"] == "2026-12-31"


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_damaged_record_names_its_file_and_line(ginromi, save, command):
    save.write_bytes(SAMPLE.read_bytes().replace(b"Deal 1", b"Deal 9"))
    assert ginromi(command, save, "--lang", "hu").err.startswith(f"ginromi: {save}: 7. sor: ")


BAD_INPUT = [
    (["melds", "AS AS"], "AS (ace of spades) is given twice"),
    (["melds"], "CARDS is missing"),
    (["score", "--upcard", "7H"], "--knocker is missing"),
    (["score", *SCORE[3:], DEFENDER, "--rules", "oklahoma"], "these rules need --upcard"),
    ([*SCORE, DEFENDER, "--upcard", "4S", "--json"], "5 deadwood is over this deal's limit of 4"),
    ([*SCORE, DEFENDER, "--melds", "AS 2S"], "AS 2S is neither a run nor a set"),
    ([*SCORE, *DEFENDER.split()], "put a value that has spaces in quotes"),
    (["verify", "missing\nfile"], r"missing\nfile: no such file"),
    (["verify", CASES], "it is a folder"),
    (["replay", SAMPLE, "--deal", 3], "there is no deal 3"),
    (["replay", SAMPLE, "--deal", 0], "there is no deal 0"),
    (["play", "--seed", "x"], "--seed must be a whole number"),
    (["play", "--seed"], "--seed needs a value"),
    (["play", "--resume=yes"], "--resume takes no value"),
    (["play", "--bot", "oracle"], 'no bot "oracle"'),
    (["play", "--bot", "simple", "--friend", "B"], "not both"),
    (["play", "--name", " "], "a name must have"),
    (["play", "--rules", "gin:set_aside=points"], "contradicts"),
    (["play", "--resume"], "there is no unfinished match"),
    (["play", "--save", CASES / "no" / "folder"], "no such file or folder"),
    (["play", "--save", CASES], "it is a folder"),
    (["play", "simple"], "put --resume, --save or --bot before"),
    ([*SCORE, "2X"], '--defender: "2X" is not a card'),
    ([*SCORE, "kőr 7"], f"not 1 (read as: upcard 7H; knocker {KNOCKER}; defender 7H)"),
    ([*SCORE, DEFENDER, "--melds", "AS 2S 3S 4H 4D 4C"], "put a / between the melds"),
    (["serve", "--port", "70000"], "--port must be a whole number from 0 to 65535"),
    (["play", "--bot", "expert:rollouts=-1"], 'rollouts cannot be "-1"'),
    (["arena", "simple"], "name at least two bots"),
    (["arena", "simple", "simple", "--deals", 3], "give an even number"),
    (["arena", "simple", "nowhere:Bot"], "the bot nowhere:Bot cannot play: ModuleNotFoundError"),
    (["arena", "simple", "simple", "--matches", 2, "--rules", "gin:target=none"], "never end"),
    (["play", "--colour"], "there is no option --colour"),
    (["deal"], 'there is no command "deal"'),
]


@pytest.mark.parametrize(("arguments", "why"), BAD_INPUT)
def test_bad_input_exits_2_with_one_line_in_either_language(ginromi, arguments, why):
    english, hungarian = ginromi(*arguments), ginromi("--lang", "hu", *arguments)
    for result in (english, hungarian):
        assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert why in english.err
    assert why not in hungarian.err


def test_an_unknown_language_is_refused(ginromi):
    assert ginromi("--lang", "zz") == (
        2,
        "",
        'ginromi: there is no language "zz"; the languages are en, hu\n',
    )


@pytest.mark.parametrize(
    "command",
    [[], ["arena"], ["train"], ["serve"], ["play"], ["melds"], ["score"], ["replay"], ["verify"]],
)
def test_help_is_in_the_systems_language(ginromi, monkeypatch, command):
    english = ginromi(*command, "--help").out.splitlines()
    monkeypatch.setenv("LANG", "hu_HU.UTF-8")
    hungarian = ginromi(*command, "--help").out.splitlines()
    assert hungarian[0].startswith("Használat: ginromi")
    assert set(english) & set(hungarian) == {""}


def test_the_help_names_every_preset_and_its_example_is_valid(ginromi):
    text = ginromi("score", "--help").out
    assert [name for name in PRESETS if name not in text] == []
    assert Rules.parse(re.search(r"\w+:\w+=\S+", text)[0]) != Rules()


def test_a_narrow_terminal_wraps_the_last_column_and_loses_nothing(ginromi, monkeypatch):
    wide = ginromi(*SCORE, DEFENDER).out
    for name, value in {"TTY_COMPATIBLE": "1", "NO_COLOR": "1", "COLUMNS": "40"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("TERM", "xterm")
    narrow = ginromi(*SCORE, DEFENDER).out
    assert narrow.split() == wide.split()
    assert max(map(len, narrow.splitlines())) <= 40


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ginromi re", ["replay", "review"]),
        ("ginromi play --bot e", ["easy", "expert"]),
        ("ginromi arena easy --rules o", ["oklahoma"]),
        ("ginromi --lang hu score --up", ["--upcard"]),
    ],
)
def test_bash_completes(ginromi, typed, offered):
    script = ginromi("completion", "bash").out
    ask = f"COMP_WORDS=({typed}); COMP_CWORD={typed.count(' ')}; _ginromi_completion ginromi"
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["bash", "-c", f'{script}\n{ask}; echo "${{COMPREPLY[@]}}"']
    assert subprocess.check_output(command, env={"PATH": path}, text=True).split() == offered

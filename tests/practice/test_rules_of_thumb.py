"""Tests when the rules of thumb apply, and that a lesson shows only those that were checked."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from ginromi import Card, Cards, Deal, Rules
from ginromi.game.moves import DRAW, TAKE, Event
from ginromi.game.rules import PRESETS
from ginromi.game.standing import Standing
from ginromi.game.view import Phase
from ginromi.practice.lessons.findings import FILE, findings, holding
from ginromi.practice.lessons.rules_of_thumb import RULES_OF_THUMB
from ginromi.practice.lessons.situations import Decision
from ginromi.practice.puzzles import Theme
from scripts.lessons import finding_of, gain, signature, table

ROOT = Path(__file__).parents[2]
RULES = {rule.name: rule for rule in RULES_OF_THUMB}
TWO_MELDS = "2C 3C 4C 5H 6H 7H"
NEAR_GIN = f"{TWO_MELDS} 9D 9H 9S 8D KS"
NO_GIN_OUT = f"{TWO_MELDS} 8H AD 2S 5D KS"


def view_of(hand, pile="QC", stock=20, upcard="TS", took="", totals=(0, 0), rules="romi"):
    """Make seat 0's view. With ten cards it may take the pile's last one."""
    rules, hand = Rules.parse(rules), Cards.of(hand)
    return replace(
        Deal.shuffled(rules, 1).view(0, Standing(rules, totals)),
        turn=0,
        phase=Phase.DISCARD if len(hand) == 11 else Phase.PICK_UP,
        hand=hand,
        upcard=Card(upcard),
        discards=Cards.of(pile),
        stock_count=stock,
        history=(*(Event(1, TAKE, card) for card in Cards.of(took)), Event(0, DRAW, hand[-1])),
    )


PAIR_AND_LONE = f"{TWO_MELDS} QH QS 8D AS 4D"
AT_THE_END = {"hand": f"{TWO_MELDS} KS 9D JH 7S 4D", "pile": "QS KD KH", "stock": 6}

# Each has a rule, a position, a move that follows it, one that breaks it, and a change to the
# position after which it no longer applies.
CASES = [
    ("take_a_meld", {"hand": f"{TWO_MELDS} QH QS 9D KS"}, "take", "draw", {"pile": "JC"}),
    (
        "leave_a_swap",
        {"hand": f"{TWO_MELDS} 7C QS 9D KH", "pile": "7S"},
        *("draw", "take", {"pile": "8H"}),
    ),
    (
        "leave_a_pair",
        {"hand": f"{TWO_MELDS} QH JS 9D KS", "pile": "8D"},
        *("draw", "take", {"pile": "6S"}),
    ),
    (
        "leave_a_low_card",
        {"hand": f"{TWO_MELDS} QH JS 9D KS", "pile": "AD"},
        *("draw", "take", {"pile": "AC"}),
    ),
    (
        "take_to_knock",
        {"hand": f"{TWO_MELDS} AD 2S 3D KS", "pile": "AH"},
        *("take", "draw", {"upcard": "6S"}),
    ),
    ("keep_a_high_pair", {"hand": PAIR_AND_LONE, "pile": "KC"}, "8D", "QH", {"pile": "QC"}),
    ("keep_many_outs", {"hand": f"{TWO_MELDS} 9C TC TD 7S AS"}, "7S", "TC", {"pile": "8C JC"}),
    ("break_the_thin_pair", {"hand": f"{TWO_MELDS} JS KS 8D 9D AH"}, "KS", "9D", {"pile": "QS"}),
    ("keep_low_cards", {"hand": PAIR_AND_LONE}, "QH", "AS", {"upcard": "5S"}),
    (
        "keep_pairs_under_an_ace",
        {"hand": PAIR_AND_LONE, "pile": "KC", "upcard": "AH"},
        *("AS", "QS", {"upcard": "2H"}),
    ),
    ("avoid_taken_cards", {"hand": PAIR_AND_LONE, "took": "JH"}, "8D", "QH", {"took": "TC"}),
    ("count_the_ways", AT_THE_END | {"stock": 20}, "KS", "9D", {"pile": "QC"}),
    ("follow_the_pile", AT_THE_END | {"stock": 23}, "KS", "9D", {"stock": 24}),
    ("knock_early", {"hand": NO_GIN_OUT, "stock": 24}, "knock KS", "KS", {"hand": NEAR_GIN}),
    ("play_for_gin", {"hand": NEAR_GIN}, "KS", "knock KS", {"pile": "AC 5C 8H"}),
    ("play_on_late", {"hand": NEAR_GIN, "stock": 16}, "KS", "knock KS", {"stock": 17}),
    ("throw_a_dead_card", AT_THE_END, "KS", "JH", {"pile": "QS KD"}),
    ("throw_the_safest", AT_THE_END | {"pile": "QS KD"}, "KS", "9D", {"pile": "QS KD KH"}),
    ("hold_their_cards", AT_THE_END | {"took": "9C"}, "4D", "9D", {"stock": 9}),
    ("knock_at_the_end", {"hand": NEAR_GIN, "stock": 8}, "knock KS", "KS", {"stock": 9}),
    (
        "knock_for_the_match",
        {"hand": NEAR_GIN, "totals": (75, 0)},
        *("knock KS", "KS", {"totals": (74, 0)}),
    ),
    (
        "knock_for_a_few_points",
        {"hand": NO_GIN_OUT, "totals": (90, 0), "rules": "gin"},
        *("knock KS", "KS", {"rules": "oklahoma"}),
    ),
    (
        "risk_no_undercut",
        {"hand": NEAR_GIN, "totals": (0, 75), "rules": "gin"},
        *("KS", "knock KS", {"totals": (90, 75)}),
    ),
    (
        "ignore_minus_points",
        {"hand": PAIR_AND_LONE, "pile": "KC", "totals": (0, 75)},
        *("8D", "QS", {"totals": (75, 0)}),
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_a_rule_applies_to_its_situation_and_not_beside_it(case):
    name, position, follows, breaks, change = case
    split = RULES[name].split(Decision(view_of(**position)))
    texts = [{str(move).removeprefix("discard ") for move in side} for side in split]
    assert follows in texts[0] - texts[1]
    assert breaks in texts[1] - texts[0]
    assert RULES[name].split(Decision(view_of(**position | change))) is None


def test_every_situation_has_a_case():
    assert {RULES[case[0]].situation for case in CASES} == {it.situation for it in RULES_OF_THUMB}


def test_the_findings_are_those_of_this_engine_and_these_rules():
    stored = FILE.read_text(encoding="ascii")
    assert f'"{signature()}"' in stored, "run python -m scripts.lessons"
    assert list(findings()) == list(RULES)


def test_the_docs_have_the_stored_findings():
    assert table(findings()) in (ROOT / "docs/practice-method.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("words", sorted(ROOT.glob("web/src/locales/*/lessons.ts")), ids=str)
def test_the_page_words_exactly_the_rules_that_hold_somewhere(words):
    worded = re.findall(r"^ +(\w+): \(.*\) => \[", words.read_text(encoding="utf-8"), re.MULTILINE)
    assert set(worded) == {rule.name for preset in PRESETS for rule in holding(preset)}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_lesson_has_a_rule_and_none_has_a_rule_with_its_opposite(preset):
    rules = holding(preset)
    assert {rule.theme for rule in rules} == set(Theme)
    assert len({rule.situation for rule in rules}) == len(rules)


def test_the_check_finds_that_the_scoring_decides_whether_to_wait_for_gin():
    def gain_under(rules):
        view = view_of(NEAR_GIN, rules=rules)
        return gain(view, RULES["play_for_gin"].split(Decision(view)), for_the_match=False)

    assert gain_under("romi") < 0 < gain_under("gin")


@pytest.mark.parametrize(
    ("gains", "holds"),
    [
        ([3, 3, 3, -1] * 25, True),
        ([3, 3, 3, -1] * 10, False),
        ([9, -1] * 50, False),
        ([1, 1, 1, -3] * 25, False),
    ],
    ids=["sound", "too few positions", "often wrong", "no gain"],
)
def test_a_rule_holds_only_if_it_is_usually_right_and_gains(gains, holds):
    assert finding_of(gains).holds is holds

"""What a user can say of a position, and what is assumed of the rest."""

import shlex
from dataclasses import replace

import pytest
from hypothesis import given, settings

from ginromi import Card, Cards, Deal, GinromiError, Move, Rules, Standing, coach
from ginromi.coach.advice import judge
from ginromi.coach.analysis import analyse
from ginromi.coach.assumptions import assumptions_in_words
from ginromi.coach.completions import completions
from ginromi.coach.history import history_text
from ginromi.coach.partial_position import PartialPosition
from ginromi.engine.convert import from_view
from ginromi.game.cards import DECK
from ginromi.game.masks import BIT
from ginromi.game.rules import as_rules
from ginromi.i18n.language import Language
from tests.positions import after, any_rules, seeds, stacked, wander

TEN = "3C 4C 5C 9H TH JH KC KD KS 3D"
ELEVEN = f"{TEN} QS"


def position(hand=ELEVEN, upcard="8D", rules="romi", **told):
    return PartialPosition.parse(hand, upcard, rules=as_rules(rules), **told)


def assumed(**told):
    return assumptions_in_words(position(**told), Language("en"))


def test_at_95_to_90_a_knock_wins_the_match():
    asked = {"stock": 30, "rules": "gin"}
    advice = coach.analyse(ELEVEN, "8D", score=(95, 90), **asked)
    assert (str(advice.choices[0].move), advice.view.match.totals) == ("knock QS", (95, 90))
    assert coach.analyse(ELEVEN, "8D", **asked).choices != advice.choices
    assert str(coach.analyse(ELEVEN, score=(95, 90), **asked).choices[0].move) == "knock QS"


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        *((text, (95, 90)) for text in ("95:90", " 95 : 90", "95-90", "95 – 90", "95 90", "95/90")),
        *((text, (25, -10)) for text in ("25:-10", "+25, −10", "25 -10", "25--10", [25, -10])),
        ("-25:-10", (-25, -10)),
        ("100:100", (100, 100)),
    ],
)
def test_a_score_is_read_as_people_type_it(typed, totals):
    views = completions(position(score=typed), 2)
    assert {(each.match.totals, each.match.dealer - each.dealer) for each in views} == {(totals, 0)}


@pytest.mark.parametrize(
    ("told", "why"),
    [
        *(({"score": it}, "score: .* is not a score") for it in ("95", "9.5:3", (1, 2, 3), 95)),
        ({"score": (9.5, 3)}, '"9.5:3" is not a score'),
        ({"score": "100:90"}, "at 100:90 the match is over, since it ends at 100 points"),
        ({"score": "25:-10", "rules": "gin"}, "nobody gets minus points"),
        ({"score": "25:-10", "deals_played": 20}, "it ends with deal 20 unless the score is level"),
        ({"score": "25:-10", "rules": "romi:deals=1"}, "it ends with deal 1"),
        ({"score": "25:-10", "deals_played": 0}, "when the number of deals played is 0"),
        ({"score": "0:-999999999999"}, "the score cannot be"),
        ({"score": "0:0", "deals_played": -1}, "from 0 to 1000000, not -1"),
        ({"deals_played": 3}, "give the score along with"),
        ({"score": "0:0", "deals_played": "2,5"}, 'deals played: "2,5" is not a whole number'),
        *(({"stock": it}, "stock: .* is not a whole number") for it in (20.5, "20.5", "x", True)),
        ({"stock": 0}, "from 2 to 31 cards, not 0"),
        ({"upcard": None}, "name the upcard, since it sets the knock limit"),
        ({"upcard": "", "rules": "gin:spades_double=yes"}, "since a spade doubles"),
        ({"upcard": None, "rules": "gin", "hand": TEN}, "name the card on offer"),
        ({"upcard": None, "rules": "gin", "hand": DECK}, "must have 11 cards"),
        ({"passed": "QS"}, "QS is in the hand, but a discard that was passed"),
        ({"passed": "2H", "taken": "2H"}, "both passed and taken 2H"),
        ({"passed": "2H", "top": "2H"}, "2H is the opponent's last discard"),
        ({"passed": "2H", "hand": TEN}, "name the discard that is on offer"),
        ({"passed": "8D", "stock": 31}, "the discard pile has 0, not 1"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(told, why):
    with pytest.raises(GinromiError, match=why):
        position(**told)


def test_the_deals_played_are_guessed_only_where_the_rules_count_them():
    assert position(score="95:90").assumptions().deals_played == 8
    for told in {"rules": "gin"}, {"deals_played": 19}, {"score": "0:0"}:
        assert position(**{"score": "95:90", **told}).assumptions().deals_played is None
    assert position(score="40:40", deals_played=25).remembered().match.deals == 25


@pytest.mark.parametrize(
    "told",
    [
        {},
        {"stock": 31},
        {"stock": 31, "took": "KD"},
        {"stock": 30, "discards": "2H"},
        {"stock": 20, "discards": "2H 7S", "taken": "QD"},
        {"hand": TEN, "top": "2H"},
        {"hand": TEN, "top": "2H", "stock": 31},
        {"hand": TEN, "top": "2H", "stock": 31, "taken": "QD"},
        {"hand": TEN, "top": "2H", "passed": "2H"},
    ],
)
def test_an_upcard_that_the_rules_do_not_use_is_neither_needed_nor_spoken_of(told):
    asked = position(upcard=None, rules="gin", **told)
    assert {*asked.remembered().discards} <= {*asked.discards, asked.top}
    assert not [each for each in assumed(upcard=None, rules="gin", **told) if "upcard" in each.text]
    for view in completions(asked, 2):
        assert len(view.hand) + len(view.discards) + view.stock_count == 42


def test_the_opponent_may_have_passed_the_upcard_before_the_first_move():
    other = "AS 2S 4D 6D 7C 8C QH QD 2H 5H"
    real = stacked(other, TEN, "8D", dealer=0).play("pass").view(0)
    asked = position(TEN, passed="8D")
    assert (asked.remembered(), asked.assumptions().opening) == (real, False)


@pytest.mark.parametrize(
    "told",
    [
        {"passed": "8D", "stock": 24},
        {"passed": "2H 7S", "stock": 24},
        {"passed": "2H", "discards": "7S 2H 6D QD", "stock": 26},
        {"passed": "7S", "discards": "7S 2H 6D QD", "stock": 26},
        {"passed": "QS", "upcard": "QS", "stock": 24},
        {"passed": "2H", "hand": TEN, "top": "7S"},
    ],
)
def test_the_network_reads_a_passed_card_as_refused(told):
    asked = position(**told)
    for view in completions(asked, 4):
        assert all(from_view(view).refused[1 - view.seat] & BIT[card] for card in asked.passed)


@pytest.mark.parametrize(
    ("told", "assumption", "correction"),
    [
        ({"stock": 31}, "The opponent took the upcard, 8D: with 31", "passed 8D stock 30"),
        ({"hand": TEN, "top": "2H", "stock": 31}, "The opponent took the", "passed 8D stock 30"),
        ({"hand": TEN}, "It is the first move, and you are offered 8D", "passed 8D"),
        ({"stock": 20, "taken": "QD"}, "Nobody took the upcard", "taken '8D QD'"),
        ({"stock": 30}, "Nobody took the upcard", "taken 8D"),
    ],
)
def test_an_assumption_comes_first_and_its_correction_ends_it(told, assumption, correction):
    first = assumed(**told)[0]
    assert first.text.startswith(assumption)
    assert [word for each in first.change for word in each] == shlex.split(correction)
    assert not [each for each in assumed(**told | dict(first.change)) if each.change]


@settings(max_examples=6)
@given(any_rules(), seeds)
def test_a_real_position_comes_back_as_the_same_view(rules, seed):
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1]:
        view = deal.view(deal.turn, Standing(rules, (7, 7), 3, deal.dealer, (2, 1)))
        assert PartialPosition.from_view(view).seen == view
        hidden = {*deal.stock, *deal.hands[1 - deal.turn]} - {each.card for each in view.history}
        text = history_text(view.seat, deal.history)
        assert not [card for card in hidden if str(card) in text]


REVIEWED = after(
    stacked(TEN, "AS 2S 4D 6D 7C 8C QH QD 2H 5H", "8D", "QS 9S 7D", Rules.preset("gin")),
    *("pass", "take", "discard QH", "draw", "discard 3D", "draw", "discard 2H", "draw"),
).view(0, Standing("gin", (20, 60), 3, 1, (1, 2)))


def test_a_position_from_a_review_is_advised_and_judged_as_at_the_table():
    move = Move.parse("discard 7D")
    assert analyse(PartialPosition.from_view(REVIEWED)).choices == coach.advise(REVIEWED).choices
    asked = analyse(PartialPosition.from_view(REVIEWED, move))
    verdict = judge(REVIEWED, move)
    assert (asked.choices[0].move, asked.played.error) == (
        verdict.choices[0].move,
        verdict.played.error,
    )
    assert asked.choices[0].lead - asked.played.lead == pytest.approx(verdict.loss)


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"hand": REVIEWED.hand.without("3C").plus("6C")}, True),
        ({"hand": REVIEWED.hand.without("7D").plus("6C")}, True),
        ({"top": Card("JS")}, True),
        ({"score": (95, 90), "stock": None, "passed": Cards.of("3D")}, True),
        ({"passed": Cards.of("QH")}, False),
        ({"taken": Cards.of("8D 6D")}, False),
        ({"discards": Cards.of("QH")}, False),
        ({"stock": 20}, False),
        ({"took": Card("7D")}, False),
        ({"hand": REVIEWED.hand.without("7D")}, False),
        *(({"history": it}, False) for it in ("0", "2 p", "0 p t QH d", "0 t t", "0 p t 8D", "x")),
    ],
)
def test_the_history_is_kept_for_as_long_as_it_fits(change, kept):
    changed = replace(PartialPosition.from_view(REVIEWED), **change)
    view, first = changed.remembered(), assumptions_in_words(changed, Language("en"))[0]
    assert (bool(changed.seen), "no longer fit" in first.text) == (kept, not kept)
    assert (view.hand, view.discards[-1], view.match.totals) == (
        changed.hand,
        changed.top,
        changed.score,
    )
    if kept:
        assert [it.move.action for it in view.history] == [
            it.move.action for it in REVIEWED.history
        ]
        assert view.history[-1].card in view.hand

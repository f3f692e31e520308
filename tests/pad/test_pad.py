import csv
import io

import pytest

import ginromi
from ginromi import Card, Cards, GinromiError, Rules
from ginromi.i18n.language import Language
from ginromi.notation.values import parse_values
from ginromi.pad.finish import Finish
from ginromi.pad.sheet import Pad
from ginromi.pad.spreadsheet import as_csv
from tests.positions import BIG_GIN, played_match

SEVEN = Card("7H")
CLASSIC = Rules.preset("classic")


def by_numbers(knocker, deadwood, loose, rules=None, upcard=SEVEN):
    return Finish.from_numbers(rules or Rules(), upcard, knocker, deadwood, parse_values(loose))


def pad_with(*finishes, names=("Anna", "Béla"), rules=None):
    pad = Pad(names, rules or Rules(), first_dealer=0)
    for index, finish in enumerate(finishes):
        pad = pad.write(index, SEVEN, finish)
    return pad


@pytest.mark.parametrize(
    "typed",
    [
        "8 4 2",
        " 8,4,2 ",
        "8+4+2",
        "8. 4; 2",
        "8 4 2 0",
        "2\n4\n8",
        "8-4-2",
        "8, 4 és 2",
        "kőr 8, 4♠ 2d",
    ],
)
def test_values_as_people_jot_them_down(typed):
    assert by_numbers(1, 5, typed).points == (-10, 25)


@pytest.mark.parametrize(
    ("deadwood", "loose", "points"),
    [
        (5, "K dáma Á 9", (25, -29)),
        (5, "KQ9", (25, -29)),
        (5, "4 1", (0, 25)),
        (5, "0", (0, 30)),
        (0, "37", (25, -37)),
    ],
)
def test_numbers_score_as_the_rules_do(deadwood, loose, points):
    assert by_numbers(0, deadwood, loose).points == points


@pytest.mark.parametrize(
    ("deadwood", "loose", "why"),
    [
        (8, "9", "8 deadwood is over this deal's limit of 7"),
        (5, "14", "no card is worth 14"),
        (5, "842", "no card is worth 842"),
        (0, "99", "add up to 98 at most, not 99"),
        (0, "99 2", "no card is worth 99"),
        (5, "8 x", '"x" is not a card value'),
        (5, "8 -4", '"-4" is not a card value'),
        (5, "2 2 2 2 2", "only 4 cards are worth 2"),
        (5, "K " * 11, "11 are given"),
    ],
)
def test_impossible_numbers_are_refused(deadwood, loose, why):
    with pytest.raises(GinromiError, match=why):
        by_numbers(0, deadwood, loose)


@pytest.mark.parametrize("preset", ["romi", "gin", "oklahoma", "classic"])
def test_a_pad_follows_a_real_match_by_cards_and_by_numbers(preset):
    match = played_match(rules := Rules.preset(preset), seed=4)
    pad = Pad(("Anna", "Béla"), rules, match.deals[0].dealer)
    for index, deal in enumerate(match.deals):
        assert pad.standing.dealer == deal.dealer
        finish, knocker = None, deal.result.knocker
        if knocker is not None:
            finish = Finish.from_cards(rules, deal.upcard, knocker, deal.hands, None)
            numbers = Finish.from_numbers(
                rules, deal.upcard, knocker, finish.deadwood, finish.loose
            )
            assert finish.points == numbers.points == deal.result.points
        pad = pad.write(index, deal.upcard, finish)
    assert pad.standing == match.standing


def test_a_big_gin_scores_the_same_by_cards_and_by_numbers():
    hands = [Cards(hand) for hand in reversed(BIG_GIN)]
    cards = Finish.from_cards(CLASSIC, SEVEN, 1, hands, None)
    numbers = Finish.from_numbers(CLASSIC, SEVEN, 1, 0, [15], big_gin=True)
    assert (cards.points, cards.big_gin) == (numbers.points, numbers.big_gin) == ((0, 46), True)
    with pytest.raises(GinromiError, match="a big gin has no deadwood, not 3"):
        Finish.from_numbers(CLASSIC, SEVEN, 1, 3, [15], big_gin=True)
    with pytest.raises(GinromiError, match="these rules have no big gin"):
        Finish.from_numbers(Rules.preset("gin"), SEVEN, 1, 0, [15], big_gin=True)


def test_totals_and_dealers_follow_a_correction_and_its_undo():
    pad = pad_with(by_numbers(0, 5, "8 4 2"), None, by_numbers(1, 0, "20"))
    assert (pad.standing.totals, [line.dealer for line in pad.lines]) == ((5, 15), [0, 1, 1])
    corrected = pad.write(0, SEVEN, by_numbers(0, 5, "3"))
    assert (corrected.standing.totals, corrected.lines[1].dealer) == ((-20, 52), 0)
    assert corrected.remove(2).standing.totals == (0, 27)
    assert corrected.remove(2).undo().undo() == pad


def test_the_dealer_stands_once_the_upcard_is_noted():
    pad = pad_with(by_numbers(0, 5, "9")).with_upcard(SEVEN)
    assert pad.write(0, SEVEN, by_numbers(1, 5, "9")).standing.dealer == pad.standing.dealer == 1


def test_rows_after_an_earlier_end_are_kept_but_do_not_count():
    pad = pad_with(None, by_numbers(1, 0, "9"), rules=Rules(target=25))
    with pytest.raises(GinromiError, match="the match is over"):
        pad.write(2, SEVEN, None)
    pad = pad.write(0, SEVEN, by_numbers(0, 0, "5"))
    assert [line.counts for line in pad.lines] == [True, False]
    assert (pad.standing.winner, pad.standing.totals) == (0, (25, -5))


def cells(pad, language="en"):
    data = as_csv(pad, Language(language))
    assert data.startswith(b"\xff\xfe")
    return list(csv.reader(io.StringIO(data.decode("utf-16"), newline=""), delimiter="\t"))


def test_the_spreadsheet():
    assert cells(pad_with(names=("Player 1", "Kovács Á. (nagyi)")))[0][6:8] == [
        "Player 1",
        "Kovács Á. (nagyi)",
    ]
    heading, row, void = cells(pad_with(by_numbers(0, 5, "8 4 2"), None), "hu")
    assert heading[-4:] == ["Anna", "Béla", "Összesen: Anna", "Összesen: Béla"]
    assert row == ["1", "Anna", "kőr 7", "7", "kopogás", "Anna", "25", "-10", "25", "-10"]
    gin = Pad(("A", "B"), ginromi.Rules.preset("gin"), 0).write(0, ginromi.Card("TC"), None)
    assert cells(gin)[1][2:4] == ["", "10"]
    assert void[4:] == ["érvénytelen", "", "0", "0", "25", "-10"]


def test_the_spreadsheet_explains_the_end_of_a_classic_match():
    pad = pad_with(
        by_numbers(0, 3, "15", CLASSIC),
        by_numbers(0, 0, "14", CLASSIC),
        by_numbers(0, 3, "2", CLASSIC),
        Finish.from_numbers(CLASSIC, SEVEN, 0, 0, [24], big_gin=True),
        rules=CLASSIC,
    )
    assert [[row[4], *row[6:]] for row in cells(pad)[2:]] == [
        ["gin", "39", "0", "51", "0"],
        ["undercut", "0", "26", "51", "26"],
        ["big gin", "55", "0", "106", "26"],
        ["game bonus, for winning the match", "100", "0", "206", "26"],
        ["box bonus, for the deals won: 3 x 25", "75", "0", "281", "26"],
        ["box bonus, for the deals won: 1 x 25", "0", "25", "281", "51"],
    ]
    assert cells(pad, "hu")[4][4] == "nagy römi"
    assert len(cells(pad.undo())) == 4


@pytest.mark.parametrize(
    "name", ["=1+1", "+36", "-2", "@A1", "007", "1/2", "Jan 5", "márc. 3", "IGAZ", '"a";b']
)
def test_a_name_stays_text_in_the_spreadsheet(name):
    heading, row = cells(pad_with(by_numbers(0, 5, "9"), names=(ginromi.Player(name).name, "Ő")))
    assert [heading[6], row[1], row[5], heading[7]] == [f"'{name}"] * 3 + ["Ő"]

"""Each decision counts as it was first made."""

import pytest

from ginromi import Match, Record
from ginromi.coach.first_tries import first_tries
from tests.coach.test_advice import HAND, OTHER
from tests.positions import stacked

DEALT = Record(Match().with_deal(stacked(HAND, OTHER, "AH", "KS QS JS")), ("Anna", "Béla"))


def with_lines(*lines):
    """Read the record in which these lines follow the deal, and Anna then resigns."""
    head = str(DEALT).partition("\nTotals")[0]
    return Record.parse("\n".join([head, *lines, "End: seat 0 resigns"]))


def annas_first_tries(lines):
    record = with_lines(*lines.split("; "))
    deal = record.match.deal
    tries = first_tries(deal, record.aids)
    stand = [(frame, deal.history[frame].seat, deal.history[frame].move) for frame in tries.frames]
    withdrawn = [(len(at.history), at.turn, move) for at, move in tries.withdrawn]
    return "; ".join(str(move) for _, seat, move in sorted(stand + withdrawn) if seat == 0)


@pytest.mark.parametrize(
    ("lines", "counted"),
    [
        # After two passes the draw is forced, so it is no decision.
        ("0: pass; 1: pass; 0: draw; 0: discard KS", "pass; discard KS"),
        ("0: take; 0: warning discard 4H; 0: discard 2S", "take; discard 4H"),
        (
            "0: take; 0: warning discard 4H; 0: warning discard 5D; 0: discard 2S",
            "take; discard 4H",
        ),
        ("0: take; 0: warning discard 4H; 0: discard 4H", "take; discard 4H"),
        ("0: take; 0: warning discard 4H", "take; discard 4H"),
        ("0: take; 0: discard 4H; 1: draw; 0: take back; 0: discard 2S", "take; discard 4H"),
        ("0: take; 0: discard 4H; 0: take back; 0: hint; 0: discard 2S", "take; discard 4H"),
        ("0: take; 0: warning discard 4H; 0: hint; 0: discard 2S", "take; discard 4H"),
        ("0: take; 0: hint; 0: warning discard 4H; 0: discard 2S", "take"),
        ("0: take; 0: hint; 0: discard 4H; 0: take back; 0: discard 2S", "take"),
        ("0: hint; 0: take; 0: discard 2S; 1: draw; 1: discard KS; 0: draw", "draw"),
        ("0: hint; 0: pass; 1: pass; 0: draw; 0: discard KS", "discard KS"),
        ("0: warning pass; 0: hint; 0: take; 0: discard 2S", "pass"),
        (
            "0: take; 0: discard 4H; 0: take back; 0: take back; 0: hint; 0: take; 0: discard 2S",
            "take; discard 4H",
        ),
        (
            "0: take; 0: discard 4H; 0: take back; 0: take back;"
            " 0: pass; 1: pass; 0: draw; 0: discard KS",
            "take; discard 4H; discard KS",
        ),
    ],
)
def test_the_first_try_counts_unless_a_hint_came_before_it(lines, counted):
    assert annas_first_tries(lines) == counted


def test_a_new_line_counts_only_from_where_it_gets_further_than_the_one_taken_back():
    first = "0: take; 0: discard 4H; 1: draw; 1: discard KS; 0: take; 0: take back; 0: take back"
    again = "0: discard 2S; 1: draw; 1: discard KS; 0: draw; 0: discard QS"
    assert annas_first_tries(f"{first}; {again}") == "take; discard 4H; take; discard QS"

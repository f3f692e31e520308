import os
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginromi import Deal, Match, Player, Record, RecordError, Rules, Shuffle
from tests.positions import CASES, any_rules, played_match, seeds

PLAYERS = Player("Tűzkő Őrs #1"), Player("greedy", bot=True, seed=7)
SAMPLE = (CASES / "record-1.ginromi").read_text(encoding="utf-8")


def number_of(start):
    return next(n for n, line in enumerate(SAMPLE.splitlines(), 1) if line.startswith(start))


def with_line(start, replacement):
    lines = SAMPLE.splitlines()
    lines[number_of(start) - 1] = replacement
    return "\n".join(lines)


@settings(max_examples=60)
@given(any_rules(), seeds, st.integers(0, 150), st.sampled_from(["", "resign", "forfeit", "hint"]))
def test_a_record_round_trips(rules, seed, moves, extra):
    record = Record(played_match(rules, seed, moves), PLAYERS)
    match = record.match
    if match.result is None and extra == "resign":
        record = record.with_match(match.resign(seed % 2))
    elif match.result is None and extra == "forfeit":
        record = record.with_match(match.forfeit(seed % 2, "Exit: code #3"))
    elif match.deals and not match.deal.result and extra == "hint":
        record = record.with_hint()
    assert Record.parse(str(record)) == record


def test_what_the_seats_added_to_a_shuffle_round_trips():
    deal = Deal.from_shuffle(Shuffle(b"s" * 32, (None, b"b" * 32)))
    record = Record(Match().with_deal(deal), PLAYERS)
    assert Record.parse(str(record)).match.deal.shuffle.added == (None, b"b" * 32)


def test_a_record_in_format_1_opens_whole():
    record = Record.parse(SAMPLE)
    assert record.players == PLAYERS
    assert record.match.rules == Rules(deals=2)
    assert (record.hints, record.comments) == ({(1, 2)}, (((2, 1), "a bold move"),))
    assert record.match.result.ending == "points"


def test_a_record_in_format_3_opens_whole():
    text = (CASES / "record-3.ginromi").read_text(encoding="utf-8")
    match = Record.parse(text).match
    assert (match.deal.result.big_gin, match.standing.final_totals) == (True, (271, 0))
    assert Record.parse(text.replace("Final totals: 271 0", "")).match == match
    with pytest.raises(RecordError, match="271 0"):
        Record.parse(text.replace("271", "270"))


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_record_of_any_format_is_written_back_whole(version):
    text = (CASES / f"record-{version}.ginromi").read_text(encoding="utf-8")
    title, _, rest = text.partition("\n")
    assert title == f"Ginromi record {version}"
    assert str(Record.parse(text)) == f"Ginromi record {max(version, 3)}\n{rest}"


PRACTICE = (CASES / "record-4.ginromi").read_text(encoding="utf-8")


def test_a_practice_record_is_one_deal_at_the_score_of_its_match():
    match = Record.parse(PRACTICE).match
    before = match.view(0).match
    assert (before.totals, before.deals, before.wins) == ((36, 0), 2, (2, 0))
    assert (match.standing.winner, match.result.winner) == (None, None)
    deal = PRACTICE[PRACTICE.index("Deal 1") : PRACTICE.index("Totals")]
    with pytest.raises(RecordError, match="the match is over"):
        Record.parse(PRACTICE.replace(deal, deal + deal.replace("Deal 1", "Deal 2")))


@pytest.mark.parametrize(
    ("score", "why"),
    [
        ("36 0", 'line 3: "36 0" should be written like'),
        ("totals 136 0, wins 2 0", "at 136:0 the match is over"),
        ("totals 36 0, wins 0 0", "cannot be 36:0 when the number of deals played is 0"),
        ("totals 35 0, wins 2 0", "but the moves give"),
    ],
)
def test_a_practice_record_with_a_wrong_score_is_refused(score, why):
    with pytest.raises(RecordError, match=why):
        Record.parse(PRACTICE.replace("totals 36 0, wins 2 0", score))


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode("utf-8-sig"),
        "\ufeff" + SAMPLE,
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("utf-32"),
        SAMPLE.encode("cp1250"),
        b"\xef\xbb\xbf" + SAMPLE.encode("cp1250"),
        "\n\n" + SAMPLE.replace("\n", "\n \n\n"),
        SAMPLE.replace(" ", " \t\u00a0").replace(":", " : ").replace("\n", "  \n  "),
        SAMPLE.replace(": ", ":").rstrip(),
        SAMPLE.replace("discard", "eldob").replace(" TH", " 10♥"),
    ],
    ids=range(14),
)
def test_how_a_record_was_saved_changes_nothing(saved):
    assert Record.parse(saved) == Record.parse(SAMPLE)


@pytest.mark.parametrize("padding", [0, 300_000])
def test_windows_1250_is_recognised_by_a_last_letter_alone(padding):
    text = SAMPLE.replace(PLAYERS[0].name, "Anna") + " " * padding + "# jó"
    assert Record.parse(text.encode("cp1250")) == Record.parse(text)


@pytest.mark.parametrize("case", [str.upper, str.lower, str.swapcase])
def test_letter_case_changes_nothing(case):
    record, original = Record.parse(case(SAMPLE)), Record.parse(SAMPLE)
    assert (record.match, record.hints) == (original.match, original.hints)


def test_a_comment_beside_a_move_stays_with_that_move():
    edited = Record.parse(SAMPLE.replace("0: discard TD", "0: discard TD # too soon"))
    assert "# too soon\n0: discard TD\n" in str(edited)


def test_results_and_proofs_may_be_left_out_by_hand():
    derived = ("Result", "Totals", "Secret", "Commitment")
    short = "\n".join(line for line in SAMPLE.splitlines() if not line.startswith(derived))
    assert Record.parse(short).match.standing == Record.parse(SAMPLE).match.standing


@pytest.mark.parametrize(
    ("start", "replacement", "why"),
    [
        ("Ginromi", "Shopping list", "not a match record"),
        ("Ginromi", "Ginromi record 5", "in format 5, and this ginromi reads format 4"),
        ("Rules", "Rules: poker", 'no preset "poker"'),
        ("Player 0", "Player 0: \x1b[31m", "control character"),
        ("Player 0", "Player 0: " + "x" * 41, "1 to 40 characters"),
        ("Seed", "Seed 1: many", '"many" is not a whole number'),
        ("Seed", "Rules: gin", '"Rules" is given twice'),
        ("Deal 2", "Deal 3", 'expected "Deal 2"'),
        ("Dealer", "Dealer: 2", "a seat is 0 or 1"),
        ("Dealer", "Dealer: 0", "seat 1 should deal"),
        ("Deck", "Deck: AS 2S", "52 cards, not 2"),
        ("Deck", f"Deck: {Deal.shuffled(seed=99).deck}", "not the deck that the shuffle gives"),
        ("Secret", "Secret: " + "0" * 64, "does not fit the commitment"),
        ("Secret", "Secret: 12", "64 hexadecimal digits"),
        ("0: discard", "0: draw", "eleven cards"),
        ("0: discard", "1: discard 7H", "seat 0's turn"),
        ("0: discard", "0: discard ZZ", '"ZZ" is not a card'),
        ("0: discard", "discard 7H", '"discard 7H" is no line of a record'),
        ("Seed", "Date: today", "is no line of a record"),
        ("Result", "Rules: gin", "is in the wrong place"),
        ("0: discard", "Result: void 0 0", "do not finish this deal"),
        ("Result", "Result: gin 99 0", 'says "gin 99 0", but the moves give'),
        ("Result", "0: draw", "the deal is over"),
        ("Totals", "Totals: 1 2", 'says "1 2", but the moves give'),
        ("End", "End: unfinished", 'says "unfinished", but the moves give "seat'),
        ("End", "End: seat 0 resigns", "the match is over"),
    ],
)
def test_a_damaged_record_is_refused_with_its_line(start, replacement, why):
    with pytest.raises(RecordError, match=why) as refusal:
        Record.parse(with_line(start, replacement))
    assert refusal.value.line == number_of(start)
    assert str(refusal.value).startswith(f"line {number_of(start)}: ")


def test_a_record_cut_off_anywhere_is_refused():
    for length in range(0, len(SAMPLE) - 1, 7):
        with pytest.raises(RecordError, match=r"^line \d+: "):
            Record.parse(SAMPLE[:length])


def test_a_second_record_in_the_file_is_not_dropped_silently():
    with pytest.raises(RecordError, match="nothing may follow"):
        Record.parse(SAMPLE + SAMPLE)


def test_random_damage_is_refused_or_leaves_the_score_alone():
    rng, data = random.Random(1), SAMPLE.encode()
    totals = Record.parse(data).match.standing.totals
    for _ in range(400):
        at = rng.randrange(len(data))
        damaged = data[:at] + rng.randbytes(rng.randrange(3)) + data[at + 1 :]
        with suppress(RecordError):
            assert Record.parse(damaged).match.standing.totals == totals


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "huge"
    path.touch()
    os.truncate(path, 2**40)
    with pytest.raises(RecordError, match="at most 2 MB"):
        Record.load(path)


def test_a_failed_save_leaves_the_old_record_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "match"
    Record.parse(SAMPLE).save(path)

    def full(_):
        raise OSError("no space")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="no space"):
        Record(Match(), PLAYERS).save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text(encoding="utf-8") == str(Record.parse(SAMPLE))


def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(mode=0o600)
    link.symlink_to(target)
    Record.parse(SAMPLE).save(link)
    assert link.is_symlink()
    assert (target.read_text(encoding="utf-8"), target.stat().st_mode & 0o777) == (
        str(Record.parse(SAMPLE)),
        0o600,
    )

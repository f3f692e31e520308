from fractions import Fraction
from itertools import count

from ginromi import Rules
from ginromi.club.club import Club, Season
from ginromi.club.evening import Evening, Game, Result, Round
from ginromi.club.roster import Member, Roster
from ginromi.club.spreadsheet import as_csv
from ginromi.club.standings import evening_standings, season_standings
from ginromi.i18n.language import Language

IDS = count(1000)


def round_of(text):
    """Read a round such as `AB 50 -10, CD, E`: A beat B, C and D have no result, and E sat out."""
    games, sitting = [], []
    for names, *totals in map(str.split, text.split(",")):
        if len(names) == 1:
            sitting.append(ord(names))
        elif totals == ["forfeit"]:
            games.append(
                Game(next(IDS), len(games) + 1, tuple(map(ord, names)), Result.of_forfeit(0))
            )
        else:
            result = Result.of_totals(tuple(map(int, totals))) if totals else None
            games.append(Game(next(IDS), len(games) + 1, tuple(map(ord, names)), result))
    return Round(next(IDS), tuple(games), tuple(sitting))


def evening(*rounds):
    return Evening(next(IDS), 1, "2026-12-31", rounds=tuple(map(round_of, rounds)))


def shown(lines):
    return [(place, chr(member), *tally.merit, tie) for member, place, tally, tie in lines]


def table(*rounds):
    return shown(evening_standings(evening(*rounds)))


def test_wins_come_first_and_then_the_spread_and_a_draw_is_half_a_win():
    assert table("AB 1 0, CD 100 -20", "AC 5 5, BD forfeit") == [
        (1, "C", 1.5, 120, "spread"),
        (2, "A", 1.5, 1, None),
        (3, "B", 1, -1, None),
        (4, "D", 0, -120, None),
    ]


def test_equal_wins_and_spreads_go_to_their_own_game_or_share_the_place():
    assert table("BA 10 0", "AC 15 0", "DB 6 0", "AC 0 1")[1:3] == [
        (2, "B", 1, 4, "head_to_head"),
        (3, "A", 1, 4, "spread"),
    ]
    # D has not met A, so the games among these three say nothing.
    assert [line[::4] for line in table("BA 10 0", "AC 15 0", "DB 5 0")[:3]] == [(1, "shared")] * 3
    assert table("AB 10 0, CD 10 0") == [
        (1, "A", 1, 10, "shared"),
        (1, "C", 1, 10, "shared"),
        (3, "B", 0, -10, "shared"),
        (3, "D", 0, -10, "shared"),
    ]


def test_sitting_out_neither_helps_nor_hurts():
    # Each wins or loses every game by 10, and A and D sit out where B and E play.
    lines = table("AD 10 0, BE 10 0", "BE 10 0, A, D", "AE 10 0, BD 10 0")
    assert [line[:4] for line in lines] == [
        (1, "A", 3, 30),
        (1, "B", 3, 30),
        (3, "D", 0, -30),
        (3, "E", 0, -30),
    ]
    assert table("AB 10 5, C", "AC 0 20, B", "BC 9 0, A")[0] == (1, "C", 1.5, 17, "spread")
    assert table("AB 1 0", "AB 0 1", "AB 0 1", "BC 0 0, A")[1][1:4] == ("A", Fraction(4, 3), -1)


def test_a_forfeit_is_no_part_of_the_average_for_sitting_out():
    assert table("AB forfeit", "BC 0 0, A")[0][1:4] == ("A", 1, 0)
    assert table("BA forfeit", "AC 9 0", "BC 0 0, A")[0][1:4] == ("A", 2, 18)


def test_a_latecomer_gets_nothing_for_rounds_missed_and_nobody_for_a_round_not_played():
    assert table("AB 10 0", "AB 10 0", "CB 99 0, A", "AB, C")[:2] == [
        (1, "A", 3, 30, None),
        (2, "C", 1, 99, None),
    ]


def test_sitting_out_counts_once_half_of_the_results_are_in():
    assert table("AB 10 0", "BC 1 0, DE, FG, A")[0][1:4] == ("A", 1, 10)
    assert table("AB 10 0", "BC 1 0, DE 1 0, FG, A")[0][1:4] == ("A", 2, 20)


def club_of(*evenings, guests=""):
    roster = Roster(tuple(Member(ord(name), name, name in guests) for name in "ABCD"))
    return Club("Klub", Rules(), (), roster, evenings)


def test_a_season_adds_its_evenings_up_or_only_the_best_ones():
    evenings = evening("AB 10 0"), evening("AB 30 0"), evening("BA 5 0"), evening("CB 99 0", "AD")
    club = club_of(*evenings, Evening(1, 2, "2027-01-07", rounds=(round_of("DA 9 0"),)))
    lines, attended = season_standings(club, Season(1, "2026"))
    assert shown(lines) == [
        (1, "A", 2, 35, None),
        (2, "C", 1, 99, "spread"),
        (3, "B", 1, -134, None),
    ]
    assert attended == {ord("A"): 3, ord("B"): 4, ord("C"): 1}
    best, attended = season_standings(club, Season(1, "2026", best_of=2))
    assert [line[1:4] for line in shown(best)] == [("A", 2, 40), ("C", 1, 99), ("B", 1, -5)]
    assert attended[ord("B")] == 4


def test_a_guest_can_be_left_out_and_games_against_them_still_count():
    club = club_of(evening("CA 10 0", "AB 5 0", "BC 20 0"), guests="C")
    lines, _ = season_standings(club, Season(1, "2026", with_guests=False))
    assert shown(lines) == [(1, "B", 1, 15, "spread"), (2, "A", 1, -5, None)]


def test_the_spreadsheet_has_numbers_as_its_language_writes_them_and_names_as_text():
    roster = Roster((Member(ord("A"), "=A1"), Member(ord("B"), 'Őrs "a nagy"')))
    lines = evening_standings(evening("AB -5 -20", "AB 0 0"))
    hungarian = as_csv(roster, lines, Language("hu"), {ord("A"): 1, ord("B"): 1})
    assert hungarian.decode("utf-16").splitlines()[1:] == [
        "1\t'=A1\t1,5\t15\t1\t1\t0\t0\t1\t",
        '2\t"Őrs ""a nagy"""\t0,5\t-15\t0\t1\t1\t0\t1\t',
    ]
    assert as_csv(roster, lines, Language("en"), None).decode("utf-16").splitlines()[:2] == [
        "Place\tName\tWins\tSpread\tWon\tDrawn\tLost\tSat out\tTie-break",
        "1\t'=A1\t1.5\t15\t1\t1\t0\t0\t",
    ]

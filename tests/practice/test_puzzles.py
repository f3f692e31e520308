"""The shipped puzzles are what the docs say, and still agree with the engine and the coach."""

import gzip
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.rig.recount import is_true
from ginromi import Deal, Move
from ginromi.coach.advice import advise, judge
from ginromi.coach.grades import Grade, grade_of
from ginromi.game.errors import IllegalMoveError
from ginromi.game.moves import Action
from ginromi.game.rules import Rules
from ginromi.i18n.language import Language
from ginromi.practice.packing import pack_answers, pack_position, unpack_position
from ginromi.practice.puzzles import PRESETS, Puzzle, Theme, file_of, puzzles
from scripts.puzzles.least_deadwood import obvious_moves
from scripts.puzzles.measure import LEAST_LOSS
from scripts.puzzles.reasons import is_convincing
from scripts.puzzles.search import answer_of

STALE = "The puzzles are stale. See docs/practice-method.md for how to find them again."

each_preset = pytest.mark.parametrize("preset", PRESETS)


@cache
def views(preset):
    return {puzzle: puzzle.view() for puzzle in puzzles(preset)}


def sample(preset, of_each_theme):
    rng = random.Random(preset)
    themed = ([each for each in puzzles(preset) if each.theme is theme] for theme in Theme)
    return [puzzle for some in themed for puzzle in rng.sample(some, of_each_theme)]


def right_moves(puzzle, view):
    return {answer_of(view, each.last_move) for each in puzzle.answers if each.is_right}


@each_preset
def test_there_are_a_thousand_and_every_theme_runs_from_easy_to_hard(preset):
    assert len({each.id for each in puzzles(preset)}) == len(puzzles(preset)) >= 1000
    for theme in Theme:
        difficulties = [each.difficulty for each in puzzles(preset) if each.theme is theme]
        assert len(difficulties) >= 36
        assert difficulties == sorted(difficulties)
        assert difficulties[-1] - difficulties[0] >= 300


def test_they_add_under_300_kb_to_the_download():
    assert len(gzip.compress(b"".join(file_of(each).read_bytes() for each in PRESETS))) < 280_000


def test_no_two_come_from_one_deal():
    decks = Counter(each.position.split()[0] for preset in PRESETS for each in puzzles(preset))
    assert set(decks.values()) == {1}


@each_preset
def test_each_replays_under_its_rules_and_has_one_answer_for_every_legal_move(preset):
    for puzzle, view in views(preset).items():
        assert view.rules == view.match.rules == Rules.preset(preset)
        assert view.match.winner is None
        answered = [answer_of(view, each.last_move) for each in puzzle.answers]
        assert Counter(answered) == Counter(view.legal_moves())
        assert {each.is_right for each in puzzle.answers} == {True, False}


@each_preset
def test_every_wrong_move_loses_three_points_or_else_hurts_the_match(preset):
    for puzzle in puzzles(preset):
        best, *others = puzzle.answers
        if puzzle.theme is not Theme.MATCH_SCORE:
            assert all((best.lead - it.lead < LEAST_LOSS) == it.is_right for it in others)


@each_preset
def test_playing_for_the_least_deadwood_solves_fewer_than_half(preset):
    solved = [
        not right_moves(puzzle, view).isdisjoint(obvious_moves(view))
        for puzzle, view in views(preset).items()
    ]
    assert sum(solved) < len(solved) / 2


@each_preset
def test_the_view_is_the_same_whatever_the_hidden_cards_are(preset):
    for puzzle in sample(preset, 10):
        deal, standing = unpack_position(preset, puzzle.position)
        shown = {event.card for event in deal.history if event.move.action is not Action.DRAW}
        hidden = [it for it in (*deal.hands[1 - deal.turn], *deal.stock) if it not in shown]
        swaps = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
        other = Deal.from_deck([swaps.get(it, it) for it in deal.deck], preset, deal.dealer)
        for event in deal.history:
            other = other.play(event.move)
        twin = replace(puzzle, position=pack_position(other, standing))
        assert other.hands != deal.hands
        assert twin.view() == puzzle.view()


@each_preset
def test_the_coach_advises_a_right_move_and_marks_the_tempting_one(preset):
    for puzzle in sample(preset, 3):
        view, tempting = puzzle.view(), puzzle.explain().tempting.move
        assert puzzle.is_right(advise(view).choices[0].move), STALE
        assert judge(view, tempting).is_mistake, STALE


@each_preset
def test_a_reason_is_true_and_names_what_could_be_seen(preset):
    for puzzle in sample(preset, 3):
        found = puzzle.explain()
        facts = found.choices[0].facts, found.tempting.facts
        assert is_convincing(found.view, found.reason, *facts), STALE
        assert puzzle.theme is Theme.MATCH_SCORE or is_true(found)


@each_preset
def test_the_explanation_of_any_move_agrees_with_the_stored_verdict(preset):
    for puzzle in sample(preset, 1):
        for move in puzzle.view().legal_moves():
            verdict, is_right = puzzle.explain(move), puzzle.is_right(move)
            assert verdict.played.move == move
            assert verdict.is_mistake != is_right
            assert (grade_of(verdict) is Grade.BEST) == is_right
            assert puzzle.is_right(verdict.reason.better.move)
            assert not puzzle.is_right(verdict.reason.other.move)
            assert verdict.sentence(Language("hu")) != verdict.why


def test_a_right_knock_is_right_with_any_layout():
    knocks = [
        (puzzle, Move(Action.KNOCK, best.card, layout.melds))
        for puzzle, view in views("gin").items()
        if (best := answer_of(view, puzzle.answers[0].last_move)).action is Action.KNOCK
        for layout in view.layouts(best.card)[1:]
    ]
    assert knocks
    assert all(puzzle.is_right(knock) for puzzle, knock in knocks)
    puzzle, knock = knocks[0]
    assert not puzzle.explain(knock).is_mistake


def test_an_illegal_move_is_refused():
    puzzle = next(each for each in puzzles("romi") if each.theme is Theme.WHAT_TO_KEEP)
    with pytest.raises(IllegalMoveError):
        puzzle.is_right(Move.parse("draw"))


def test_a_puzzle_is_written_as_it_was_read_and_keeps_its_id_under_a_new_verdict():
    for puzzle in sample("romi", 2):
        assert Puzzle.parse("romi", puzzle.line) == puzzle
        assert pack_answers(puzzle.answers) == puzzle.verdict
        assert pack_position(*unpack_position("romi", puzzle.position)) == puzzle.position
        assert replace(puzzle, difficulty=0, verdict="").id == puzzle.id


def test_listing_and_marking_puzzles_loads_no_engine():
    code = (
        "import sys; from ginromi.practice.puzzles import puzzles; first = puzzles('gin')[0];"
        "first.is_right(first.view().legal_moves()[0]); print('ginromi.engine' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"

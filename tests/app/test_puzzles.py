import asyncio
import re

import pytest

from ginromi.practice.attempts import Attempt
from ginromi.practice.exercises import collection
from ginromi.practice.progress import Progress
from ginromi.practice.puzzles import PRESETS
from tests.app.client import ask, refusal
from tests.app.test_coach import upload
from tests.app.test_habits import BLUNDER, reviewed
from tests.positions import cases


def moves_of(name):
    """Give a right and a wrong move of the puzzle with this name."""
    puzzle = collection(name.partition("/")[0])[name]
    by_verdict = {puzzle.is_right(move): str(move) for move in puzzle.view().legal_moves()}
    return by_verdict[True], by_verdict[False]


class Learner:
    def __init__(self, new_app, **options):
        self.now, self.matches = 1_800_000_000, []
        self.app = new_app(clock=lambda: self.now, **options)

    def ask(self, handler, **body):
        return ask(
            self.app, handler, body={"token": "a-token-of-mine", "matches": self.matches} | body
        )

    async def next(self, **body):
        return (await self.ask("next_exercise", **body)).exercise

    def answer(self, exercise, move):
        name, attempt = exercise.name, exercise.attempt
        return self.ask("answer_exercise", exercise=name, attempt=attempt, move=move)


@pytest.fixture
def anna(new_app):
    return Learner(new_app)


@pytest.mark.parametrize(("scoring", "preset"), [("debit", "romi"), ("difference", "gin")])
async def test_a_puzzle_follows_the_rules_and_is_judged_as_it_was_stored(anna, scoring, preset):
    for is_right in True, False:
        shown = await anna.next(scoring=scoring)
        assert (shown.rules_text, shown.solution) == (preset, None)
        solution = await anna.answer(shown, moves_of(shown.name)[not is_right])
        assert (solution.right, solution.rating_change > 0) == (is_right, is_right)
        assert solution.rating == shown.rating + solution.rating_change
        assert (solution.due, bool(solution.why["hu"])) == (None if is_right else 300, True)
    progress = await anna.ask("practice_progress", scoring=scoring)
    assert (progress.preset, sorted(progress.answered.values())) == (preset, [False, True])


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_position_shows_every_card_that_the_seat_has_seen_and_no_other(anna, preset):
    for name, puzzle in list(collection(preset).items())[::10]:
        shown, view = await anna.ask("exercise", exercise=name), puzzle.view()
        seen = {*view.hand, view.upcard, *(each.card for each in view.history if each.card)}
        sent = set(re.findall(r'"([A2-9TJQK][CDHS])"', shown.model_dump_json()))
        assert sent == set(map(str, seen))
        listed = {*shown.opponent_discarded, *shown.opponent_passed}
        # Only an upcard that is still on offer has been nobody's discard, and passed by nobody.
        assert {*map(str, view.discards[len(view.history) < 2 :])} <= listed
        assert not {*shown.opponent_passed} & {*shown.opponent_took}


async def test_a_reload_shows_the_same_position_and_after_a_miss_its_verdict(anna):
    shown = await anna.next()
    assert await anna.next() == await anna.next(shown=shown.name) == shown
    missed = await anna.answer(shown, moves_of(shown.name)[1])
    assert (await anna.next(shown=shown.name)).solution == missed
    assert (await anna.next(shown="romi/dropped")).name != shown.name
    anna.now += 300
    again = await anna.next()
    assert (again.name, again.attempt, again.solution) == (shown.name, 1, None)
    solved = await anna.answer(again, moves_of(shown.name)[0])
    assert (solved.right, solved.rating, solved.rating_change) == (True, missed.rating, None)


@pytest.mark.parametrize("right", [True, False])
async def test_a_lesson_s_puzzle_keeps_its_verdict_and_its_first_answer_counts(anna, right):
    name, puzzle = next(iter(collection("romi").items()))
    given = await anna.answer(await anna.ask("exercise", exercise=name), moves_of(name)[not right])
    assert (await anna.ask("exercise", exercise=name)).solution == given
    anna.now += 300
    again = await anna.ask("exercise", exercise=name)
    assert again.solution == (given if right else None)
    await anna.answer(again, moves_of(name)[right])
    assert (await anna.ask("practice_progress")).answered == {puzzle.id: right}


async def test_two_tabs_and_a_repeated_request_count_one_answer_once(anna, new_app, store):
    shown = await anna.next()
    right, wrong = moves_of(shown.name)
    tabs = (anna, wrong), (Learner(new_app), right), (anna, wrong)
    first, *others = await asyncio.gather(*(tab.answer(shown, move) for tab, move in tabs))
    too_late = first.model_copy(update={"answered_before": True})
    assert not first.answered_before
    assert [*others, await anna.answer(shown, right)] == [too_late, first, too_late]
    assert [len(log) for log in store.practice.values()] == [1]


async def test_a_refused_answer_changes_nothing(new_app, store):
    anna = Learner(new_app, limits={"answers": 1})
    shown = await anna.next()
    given = {"exercise": shown.name, "attempt": 0, "move": moves_of(shown.name)[0]}
    for change, code in [
        ({"exercise": "romi/dropped"}, "no_exercise"),
        ({"attempt": 5}, "stale"),
        ({"token": None}, "no_player"),
    ]:
        assert await refusal(anna.ask("answer_exercise", **given | change)) == code
    assert await refusal(anna.answer(shown, "draw" if shown.deal["choices"] else "discard AS"))
    assert not any(store.practice.values())
    await anna.ask("answer_exercise", **given)
    second = await anna.next()
    assert await refusal(anna.answer(second, moves_of(second.name)[0])) == "log_full"


async def test_a_worked_example_is_never_rated_and_never_set_as_a_puzzle(anna):
    shown = await anna.next()
    worked = await anna.ask("solved_exercise", exercise=shown.name)
    assert (worked.solution.right, worked.solution.move) == (True, None)
    assert await anna.ask("solved_exercise", exercise=shown.name) == worked
    assert (await anna.next()).name != shown.name
    assert (await anna.answer(worked, moves_of(shown.name)[0])).rating == shown.rating


async def test_a_mistake_of_ones_own_is_an_exercise_on_the_same_schedule(anna):
    key = await reviewed(anna.app, await upload(anna.app, BLUNDER))
    anna.matches = [{"key": key, "seat": 0, "table": "some-table"}]
    shown = await anna.next(only_mistakes=True)
    assert (shown.name, shown.mistake_in.key, shown.mistake_in.frame) == ("some-table/1/3", key, 3)
    assert (shown.opponent_passed, len(shown.deal["choices"])) == (["AH"], 11)
    missed = await anna.answer(shown, "discard 2S")
    assert (missed.right, missed.rating_change, missed.in_the_match.card) == (False, None, "4H")
    waiting = await anna.ask("next_exercise", only_mistakes=True)
    assert (waiting.exercise, waiting.returning, waiting.first_due) == (None, 1, 300)
    anna.now += 300
    assert (await anna.ask("practice_progress")).open_mistakes == 1
    solved = await anna.answer(await anna.next(), "discard KS")
    assert (solved.right, solved.due, solved.rating) == (True, 86_400, shown.rating)
    assert "{4H}" in solved.why["en"]


async def test_the_schedules_of_format_1_carry_on(anna, store):
    [kept] = cases("drills-1").values()
    schedules = [{"exercise": f"sample-table/{place}", **each} for place, each in kept.items()]
    for _ in range(2):
        await anna.ask("adopt_schedules", schedules=schedules)
    [log] = store.practice.values()
    tried = Progress(map(Attempt.parse, log)).tried
    assert [each.schedule.due for _, each in sorted(tried.items())] == [
        each["due"] for each in kept.values()
    ]
    assert len(log) == 4


async def test_when_the_collection_runs_out_only_the_missed_ones_are_left(anna, store):
    await anna.answer(shown := await anna.next(), moves_of(shown.name)[1])
    [log] = store.practice.values()
    log += [
        str(Attempt(0, name, 0, True, 1000)) for name in collection("romi") if name != shown.name
    ]
    done = await anna.ask("next_exercise")
    assert (done.exercise, done.returning, done.first_due) == (None, 1, 300)
    assert await anna.next(scoring="difference")

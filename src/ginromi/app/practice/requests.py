"""What a player can ask of practice: an exercise, the verdict on an answer, and their progress."""

from collections.abc import Mapping

from ginromi.game.moves import Move
from ginromi.practice.attempts import Attempt
from ginromi.practice.exercises import collection, preset_for
from ginromi.practice.progress import Progress
from ginromi.practice.puzzles import PRESETS, Puzzle
from ginromi.practice.schedule import Schedule, attempts_behind
from ginromi.practice.selection import choose

from ..coach.records import Records
from ..core.access import Access
from ..core.bot_queue import BotQueue
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import RequestError, StaleError
from ..core.request import Request
from . import responses, wire
from .log import PracticeLog
from .mistakes import Mistakes
from .responses import Found, Judged


def _request(path: str, status: int = 200) -> Request:
    largest = wire.LARGEST_REQUEST
    return Request("POST", path, status=status, rate="hints", slow=True, largest_body=largest)


class Practice:
    def __init__(
        self, carrier: Carrier, access: Access, records: Records, bot_queue: BotQueue
    ) -> None:
        self._carrier, self._bot_queue = carrier, bot_queue
        self._mistakes = Mistakes(carrier, access, records)

    @_request("/practice/progress")
    async def practice_progress(
        self, caller: Caller, asked: wire.AskProgress
    ) -> wire.PracticeProgress:
        """Give the player's puzzle rating, and say which puzzles they have answered."""
        progress = await self._log(caller, asked).progress()
        mistakes = await self._mistakes.listed(caller, asked.matches)
        preset, now = preset_for(asked.scoring), self._now
        return wire.PracticeProgress(
            preset=preset,
            rating=round(progress.rating.value),
            answered={
                puzzle.id: progress.tried[name].first.right
                for name, puzzle in collection(preset).items()
                if name in progress.tried
            },
            open_mistakes=sum(progress.is_open(each, now) for each in mistakes),
        )

    @_request("/practice/next")
    async def next_exercise(self, caller: Caller, asked: wire.AskNext) -> wire.NextExercise:
        """Choose the player's next exercise: a puzzle, a mistake of their own, or a missed one.

        An exercise that is asked for as `shown` comes with its solution, if it has been answered
        and is not due again.
        """
        progress = await self._log(caller, asked).progress()
        mistakes = await self._mistakes.listed(caller, asked.matches)
        preset, now = preset_for(asked.scoring), self._now
        puzzles = {} if asked.only_mistakes else collection(preset)
        is_known = asked.shown in mistakes or _puzzle(asked.shown)
        name = asked.shown if is_known else choose(progress, puzzles, mistakes, now)
        exercise = None
        if name:
            exercise = await self._position(await self._find(caller, name, mistakes), progress)
        returning = progress.returning([*puzzles, *mistakes])
        return wire.NextExercise(
            preset=preset,
            exercise=exercise,
            rating=round(progress.rating.value),
            mistakes=len(mistakes),
            returning=len(returning),
            first_due=responses.seconds_until(returning[0][0], now) if returning else None,
        )

    @_request("/practice/exercise")
    async def exercise(self, caller: Caller, asked: wire.AskExercise) -> wire.Exercise:
        """Give this exercise, with its solution if it has been answered and is not due again."""
        found = await self._asked_for(caller, asked)
        return await self._position(found, await self._log(caller, asked).progress())

    @_request("/practice/solutions")
    async def solved_exercise(self, caller: Caller, asked: wire.AskExercise) -> wire.Exercise:
        """Give this exercise with its solution, as a worked example. It is then never rated."""
        found = await self._asked_for(caller, asked)
        judged = await self._judge(found, None)
        seen = Attempt(self._now, found.name, 0, right=True)
        progress = await self._log(caller, asked).append(
            lambda progress: [] if found.name in progress.tried else [seen]
        )
        solved = responses.solution(found, judged, progress, self._now, answered=False)
        return responses.position(found, progress, solved)

    @_request("/practice/answers")
    async def answer_exercise(self, caller: Caller, given: wire.GivenAnswer) -> wire.Solution:
        """Judge an answer to an exercise, and write it in the player's log.

        If that `attempt` has been answered already, nothing changes, and the verdict is on the
        answer that counted. So the request is safe to repeat.
        """
        found = await self._asked_for(caller, given)
        judged = await self._judge(found, Move.parse(given.move))
        move, right = str(judged.verdict.played.move), not judged.verdict.is_mistake
        puzzle = _puzzle(found.name)
        difficulty = puzzle.difficulty if puzzle and not given.attempt else None

        def new_attempts(progress: Progress) -> list[Attempt]:
            if given.attempt != progress.next_number(found.name):
                return []
            # The log is read in the order of its times, which a clock that is set back would upset.
            before = progress.tried.get(found.name)
            time = max(self._now, before.last.time + 1 if before else 0)
            return [Attempt(time, found.name, given.attempt, right, difficulty, move)]

        progress = await self._log(caller, given).append(new_attempts)
        if found.name not in progress.tried:
            raise StaleError
        if progress.tried[found.name].last.move != move:
            counted = await self._solution(found, progress)
            return counted.model_copy(update={"answered_before": True})
        return responses.solution(found, judged, progress, self._now, answered=True)

    @_request("/practice/schedules", status=204)
    async def adopt_schedules(self, caller: Caller, kept: wire.KeptSchedules) -> None:
        """Take over the drills' schedules that an earlier release kept in the browser.

        One is left out if the player's log has that exercise already.
        """
        now = self._now
        schedules = {each.exercise: Schedule(each.streak, each.due) for each in kept.schedules}
        await self._log(caller, kept).append(
            lambda progress: [
                attempt
                for name, schedule in schedules.items()
                if name not in progress.tried
                for attempt in attempts_behind(name, schedule, now)
            ]
        )

    def _log(self, caller: Caller, learner: wire.Learner) -> PracticeLog:
        return PracticeLog(self._carrier, caller, learner.token)

    async def _asked_for(self, caller: Caller, asked: wire.AskExercise) -> Found:
        matches = [each for each in asked.matches if asked.exercise.startswith(f"{each.table}/")]
        return await self._find(
            caller, asked.exercise, await self._mistakes.listed(caller, matches)
        )

    async def _find(
        self, caller: Caller, name: str, mistakes: Mapping[str, wire.PlaceInReview]
    ) -> Found:
        if puzzle := _puzzle(name):
            return Found(name, puzzle)
        if place := mistakes.get(name):
            return Found(name, await self._mistakes.set_up(caller, place), place)
        raise RequestError("no_exercise", "there is no such exercise")

    async def _judge(self, found: Found, move: Move | None) -> Judged:
        self._bot_queue.check_room()
        return await self._bot_queue.run(responses.judge, found.exercise, move)

    async def _position(self, found: Found, progress: Progress) -> wire.Exercise:
        is_open = progress.is_open(found.name, self._now)
        solved = None if is_open else await self._solution(found, progress)
        return responses.position(found, progress, solved)

    async def _solution(self, found: Found, progress: Progress) -> wire.Solution:
        """Give the verdict on the last answer that the player has given to this exercise."""
        move = progress.tried[found.name].last.move
        judged = await self._judge(found, Move.parse(move) if move else None)
        return responses.solution(found, judged, progress, self._now, answered=bool(move))

    @property
    def _now(self) -> int:
        return int(1000 * self._carrier.clock())


def _puzzle(name: str) -> Puzzle | None:
    preset = name.partition("/")[0]
    return collection(preset).get(name) if preset in PRESETS else None

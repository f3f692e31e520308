"""Plays every bot against every other, saves the records, and keeps a checkpoint to resume from."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from itertools import combinations
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

import ginromi
from ginromi.bots.spec import fingerprint
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules
from ginromi.i18n.encodings import decode_name
from ginromi.system.files import file_errors, write_atomically

from .contest import batches
from .entrants import Entrant
from .pairs import Matchup
from .tally import Forfeit, Tally
from .trial import OPPONENT, Failure, try_out
from .workers import Workers

_CHECKPOINT_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Plan:
    """The settings of a run. They alone decide its result, whichever workers play it."""

    entrants: tuple[Entrant, ...]
    rules: Rules
    seed: int | None
    pairs: int
    whole_matches: bool
    move_seconds: int
    records: Path | None


@dataclass(slots=True)
class Progress:
    seed: int
    trials: dict[int, Failure | None] = field(default_factory=dict)
    """The outcome of each entry's trial games, by its index in the plan. `None` is a pass."""
    tallies: list[Tally] = field(default_factory=list)
    """The results so far of every two bots. A tally of n pairs holds exactly pairs 0 to n - 1."""

    @property
    def pairs(self) -> int:
        return sum(tally.lead.pairs for tally in self.tallies)


class Run:
    def __init__(self, plan: Plan, folder: Path, *, resume: bool) -> None:
        """Start a run, or resume it from its checkpoint in `folder`.

        If the plan has no folder for records, those of forfeited games go under `folder` too.
        """
        self._plan, self._folder = plan, folder
        build = ginromi.__version__, [fingerprint(each.spec) for each in plan.entrants]
        name = sha256(f"{build} {plan}".encode()).hexdigest()[:16]
        self._checkpoint = folder / f"{name}.json"
        if resume:
            self.progress = self._load()
            return
        seed = secrets.randbits(53) if plan.seed is None else plan.seed
        self.progress = Progress(seed)
        if plan.records:
            with file_errors(plan.records):
                plan.records.mkdir(parents=True, exist_ok=True)
                if any(plan.records.glob("*v*-*.ginromi")):
                    raise GinromiError(
                        "records_exist",
                        "the folder has another run's records; name a new one, or use --resume",
                    )

    @property
    def playing(self) -> list[Entrant]:
        trials = self.progress.trials
        return [each for at, each in enumerate(self._plan.entrants) if not trials.get(at)]

    @property
    def left_out(self) -> dict[str, Failure]:
        trials = self.progress.trials.items()
        return {self._plan.entrants[at].name: failure for at, failure in trials if failure}

    @property
    def meetings(self) -> list[tuple[int, int]]:
        """List every two bots that meet, as indexes into `playing`."""
        return list(combinations(range(len(self.playing)), 2))

    def try_entries(self, workers: Workers) -> Iterator[None]:
        """Try out the folder's entries that have no verdict yet, and yield after each."""
        self._save()
        untried = {
            at: self._matchup(each, Entrant(OPPONENT, OPPONENT))
            for at, each in enumerate(self._plan.entrants)
            if each.from_folder and at not in self.progress.trials
        }
        trial = partial(try_out, games=2 * self._plan.pairs)
        verdicts = (workers.executor.map if workers.executor else map)(trial, untried.values())
        for at, verdict in zip(untried, verdicts, strict=True):
            self.progress.trials[at] = verdict
            self._save()
            yield

    def play(
        self,
        workers: Workers,
        on_pairs: Callable[[int], None],
        on_forfeit: Callable[[str, Forfeit], None],
    ) -> None:
        playing, meetings, saved_at = self.playing, self.meetings, time.monotonic()
        tallies = self.progress.tallies = self.progress.tallies or [Tally() for _ in meetings]
        left = [
            (self._matchup(playing[a], playing[b]), range(done, self._plan.pairs))
            for (a, b), done in zip(meetings, (each.lead.pairs for each in tallies), strict=True)
        ]
        on_pairs(self.progress.pairs)
        for index, batch in batches(left, workers):
            a, b = meetings[index]
            forfeits = tallies[index].merge(batch.tally)
            self._keep_records(f"{a + 1}v{b + 1}", batch.records, forfeits)
            for forfeit in forfeits:
                on_forfeit(playing[(a, b)[forfeit.bot]].name, forfeit)
            if time.monotonic() > saved_at + _CHECKPOINT_SECONDS:
                self._save()
                saved_at = time.monotonic()
            on_pairs(self.progress.pairs)
        self._save()

    def delete_checkpoint(self) -> None:
        """Delete the checkpoint.

        Call this last: if writing the results fails, `--resume` can then still produce them.
        """
        with suppress(OSError):
            self._checkpoint.unlink()

    def _matchup(self, one: Entrant, other: Entrant) -> Matchup:
        plan = self._plan
        return Matchup(
            (one.spec, other.spec),
            plan.rules,
            self.progress.seed,
            plan.whole_matches,
            plan.move_seconds,
            keep_records=plan.records is not None,
            quiet=any(each.from_folder for each in plan.entrants),
            names=(one.name, other.name),
        )

    def _keep_records(self, meeting: str, records: dict[str, str], forfeits: list[Forfeit]) -> None:
        run = f"forfeits-{self._checkpoint.stem[:6]}-{self.progress.seed}"
        folder = self._plan.records or self._folder / run
        paths = {game: folder / f"{meeting}-{game}.ginromi" for game in records}
        for game in records if self._plan.records else [each.game for each in forfeits]:
            with file_errors(paths[game]):
                folder.mkdir(parents=True, exist_ok=True)
                write_atomically(paths[game], records[game].encode())
        for forfeit in forfeits:
            forfeit.record = decode_name(str(paths[forfeit.game]))

    def _save(self) -> None:
        # If the checkpoint cannot be saved, the run goes on without one.
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._checkpoint, TypeAdapter(Progress).dump_json(self.progress))

    def _load(self) -> Progress:
        try:
            return TypeAdapter(Progress).validate_json(self._checkpoint.read_bytes())
        except (OSError, ValidationError) as error:
            raise GinromiError(
                "nothing_to_resume",
                "no run with these options was interrupted, or a bot has changed since",
            ) from error

"""Sums up one player's play over many records."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError, quote
from ginromi.game.moves import Move
from ginromi.game.standing import Standing
from ginromi.i18n.accents import without_accents
from ginromi.notation.record import Record
from ginromi.notation.record.aids import Aid

from .advice import Verdict
from .first_tries import first_tries
from .habits import Habit, Kind, habits, mean_loss, worst_mistakes
from .level import Level, Play, deals_needed, estimates
from .moments import finished_deals, verdicts, withdrawn_verdicts

_WORST = 5


class PlayedDeal(NamedTuple):
    record: int
    """This is the record's place among those given, from 0."""
    number: int
    deal: Deal
    standing: Standing
    seat: int
    aids: tuple[Aid, ...] = ()
    rated: bool = True
    """The deal counts towards the player's level."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that lost something, with where it is in the records and its kind of mistake."""

    record: int
    deal: int
    """The deal's number in its record, from 1."""
    number: int
    """The move's number in its deal, from 1."""
    verdict: Verdict
    kind: Kind

    @classmethod
    def of(cls, played: PlayedDeal, verdict: Verdict) -> "Decision":
        number = len(verdict.view.history) + 1
        return cls(played.record, played.number, number, verdict, verdict.kind)

    @property
    def move(self) -> Move:
        return self.verdict.played.move

    @property
    def best(self) -> Move:
        return self.verdict.choices[0].move

    @property
    def loss(self) -> float:
        return self.verdict.loss

    @property
    def error(self) -> float:
        return self.verdict.played.error

    @property
    def mistake(self) -> bool:
        return self.verdict.is_mistake

    @property
    def why(self) -> str:
        return self.verdict.why


class JudgedDeal(NamedTuple):
    costly: list[Decision]
    """These are the seat's moves that lost anything."""
    play: Play


@dataclass(frozen=True, slots=True)
class Report:
    player: str
    deals: int
    loss: float
    """The player lost this many points a deal."""
    error: float | None
    habits: tuple[Habit[Decision], ...]
    mistakes: tuple[Decision, ...]
    """The worst comes first."""
    level: Level | None
    deals_needed: int
    """There is no `level` until the player has played this many more deals that count."""

    @classmethod
    def of(cls, player: str, judged: Sequence[JudgedDeal]) -> "Report":
        deals, plays = [each.costly for each in judged], [each.play for each in judged]
        found = tuple(habits(deals)), tuple(worst_mistakes(deals))
        history = estimates(plays)
        level = (history[-1].level, 0) if history else (None, deals_needed(plays))
        return cls(player, len(deals), *mean_loss(deals), *found, *level)

    @property
    def worst(self) -> tuple[Decision, ...]:
        return self.mistakes[:_WORST]


def judge_deal(played: PlayedDeal) -> JudgedDeal:
    """Judge one seat's moves in a deal."""
    return sum_up(played, verdicts(played.deal, played.standing, played.seat))


def sum_up(played: PlayedDeal, judged: Iterable[Verdict]) -> JudgedDeal:
    """Sum up a deal whose moves are judged already. Any withdrawn first tries are judged here."""
    own = [each for each in judged if each.view.seat == played.seat]
    costly = [Decision.of(played, each) for each in own if each.loss or each.is_mistake]
    if not played.rated:
        return JudgedDeal(costly, Play(0, 0))
    tries = first_tries(played.deal, played.aids)
    withdrawn = withdrawn_verdicts(tries, played.standing)
    return JudgedDeal(costly, tries.play(played.seat, own, withdrawn))


def choose_player(records: Sequence[Record], wanted: str | None) -> str:
    """Return the name of the player to review, as the records spell it.

    `wanted` may be in any letter case, or lack its accents, and is refused if nobody has that name.
    Without it, choose whoever is in the most records, preferring people to bots.
    """
    players = [player for record in records for player in record.players]
    if wanted is None:
        people = [each.name for each in players if not each.bot]
        return Counter(people or [each.name for each in players]).most_common(1)[0][0]
    names = list(dict.fromkeys(each.name for each in players))
    unaccented = [each for each in names if without_accents(each).casefold() == wanted.casefold()]
    for name in [*filter(_is_named(wanted), names), *unaccented]:
        return name
    raise GinromiError(
        "unknown_player",
        'nobody is called "{name}"; the players are {known}',
        name=quote(wanted),
        known=quote(", ".join(names), 300),
    )


def deals_of(records: Sequence[Record], player: str) -> Iterator[PlayedDeal]:
    """Yield the player's finished deals. One that is in two records counts once."""
    seen = set()
    for place, record in enumerate(records):
        seats = [at for at, each in enumerate(record.players) if _is_named(player)(each.name)]
        for number, (deal, standing) in enumerate(finished_deals(record.match), 1):
            for seat in seats:
                if (key := (deal.rules, deal.deck, deal.history, seat)) not in seen:
                    seen.add(key)
                    aids = record.aids_in(number)
                    yield PlayedDeal(place, number, deal, standing, seat, aids, record.is_rated)


def _is_named(wanted: str) -> Callable[[str], bool]:
    name = unicodedata.normalize("NFC", " ".join(wanted.split())).casefold()
    return lambda other: other.casefold() == name

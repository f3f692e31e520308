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

from .advice import Verdict
from .habits import Habit, Kind, habits, mean_loss, worst_mistakes
from .moments import finished_deals, verdicts

_WORST = 5


class PlayedDeal(NamedTuple):
    record: int
    """This is the record's place among those given, from 0."""
    number: int
    deal: Deal
    standing: Standing
    seat: int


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

    @classmethod
    def of(cls, player: str, deals: Sequence[Sequence[Decision]]) -> "Report":
        found = tuple(habits(deals)), tuple(worst_mistakes(deals))
        return cls(player, len(deals), *mean_loss(deals), *found)

    @property
    def worst(self) -> tuple[Decision, ...]:
        return self.mistakes[:_WORST]


def losses(played: PlayedDeal) -> list[Decision]:
    """Judge one seat's moves in a deal, and keep those that lost anything."""
    return costly(played, verdicts(played.deal, played.standing, played.seat))


def costly(played: PlayedDeal, judged: Iterable[Verdict]) -> list[Decision]:
    own = (each for each in judged if each.view.seat == played.seat)
    return [Decision.of(played, each) for each in own if each.loss or each.is_mistake]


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
                    yield PlayedDeal(place, number, deal, standing, seat)


def _is_named(wanted: str) -> Callable[[str], bool]:
    name = unicodedata.normalize("NFC", " ".join(wanted.split())).casefold()
    return lambda other: other.casefold() == name

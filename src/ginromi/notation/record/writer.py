"""Writes a match record, in its one canonical form."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ginromi.game.deal import Deal
from ginromi.game.match import Match
from ginromi.notation.players import Player
from ginromi.notation.score import standing_text

from .syntax import (
    FIRST_LINE,
    PRACTICE_FIRST_LINE,
    Place,
    end_text,
    final_totals_text,
    result_text,
    totals_text,
)


def lines(
    match: Match,
    players: Sequence[Player],
    hints: Collection[Place],
    comments: Iterable[tuple[Place, str]],
) -> Iterator[str]:
    comments_at = defaultdict[Place, list[str]](list)
    for place, comment in comments:
        comments_at[place] += [f"# {line}".rstrip() for line in comment.splitlines() or [""]]
    yield PRACTICE_FIRST_LINE if match.practice_at else FIRST_LINE
    yield f"Rules: {match.rules}"
    if match.practice_at:
        yield f"Practice: {standing_text(match.practice_at)}"
    for seat, player in enumerate(players):
        yield f"{'Bot' if player.bot else 'Player'} {seat}: {player.name}"
        if player.seed is not None:
            yield f"Seed {seat}: {player.seed}"
        if player.weights:
            yield f"Weights {seat}: {player.weights}"
    yield from comments_at[0, 0]
    for number, deal in enumerate(match.deals, 1):
        yield ""
        yield f"Deal {number}"
        yield from _cards(deal)
        yield from _moves(number, deal, hints, comments_at)
    yield ""
    yield f"Totals: {totals_text(match)}"
    if match.standing.bonuses:
        yield f"Final totals: {final_totals_text(match)}"
    yield f"End: {end_text(match.result)}"


def _cards(deal: Deal) -> Iterator[str]:
    yield f"Dealer: {deal.dealer}"
    yield f"Deck: {deal.deck}"
    if deal.shuffle:
        yield f"Commitment: {deal.shuffle.commitment.hex()}"
        yield f"Secret: {deal.shuffle.secret.hex()}"
        for seat, added in enumerate(deal.shuffle.added):
            if added:
                yield f"Added {seat}: {added.hex()}"


def _moves(
    number: int, deal: Deal, hints: Collection[Place], comments_at: Mapping[Place, list[str]]
) -> Iterator[str]:
    for played, event in enumerate(deal.history):
        yield from comments_at.get((number, played), ())
        if (number, played) in hints:
            yield f"{event.seat}: hint"
        yield f"{event.seat}: {event.move}"
    last = number, len(deal.history)
    yield from comments_at.get(last, ())
    if deal.result:
        yield f"Result: {result_text(deal.result)}"
    elif last in hints:
        yield f"{deal.turn}: hint"

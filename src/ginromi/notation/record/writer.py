"""Writes a match record, in its one canonical form."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ginromi.game.deal import Deal
from ginromi.game.match import Match
from ginromi.game.moves import Event
from ginromi.notation.players import Player
from ginromi.notation.score import standing_text

from .aids import Aid, AidKind, Place, as_it_happened, in_order
from .syntax import (
    FIRST_LINE,
    NEWEST_VERSION,
    TITLE,
    Unrated,
    end_text,
    final_totals_text,
    result_text,
    totals_text,
)


def lines(
    match: Match,
    players: Sequence[Player],
    aids: Sequence[Aid],
    comments: Iterable[tuple[Place, str]],
    unrated: Unrated | None,
) -> Iterator[str]:
    comments_at = defaultdict[Place, list[str]](list)
    for place, comment in comments:
        comments_at[place] += [f"# {line}".rstrip() for line in comment.splitlines() or [""]]
    aids_in = defaultdict[int, list[Aid]](list)
    for aid in aids:
        aids_in[aid.place[0]].append(aid)
    more_than_hints = any(aid.kind is not AidKind.HINT for aid in aids)
    newest = match.practice_at or match.daily or unrated or more_than_hints
    yield f"{TITLE} {NEWEST_VERSION}" if newest else FIRST_LINE
    yield f"Rules: {match.rules}"
    if match.practice_at:
        yield f"Practice: {standing_text(match.practice_at)}"
    if match.daily:
        yield f"Daily: {match.daily}"
    if unrated:
        yield f"Unrated: {unrated}"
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
        yield from _moves(number, deal, aids_in[number], comments_at)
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
    number: int, deal: Deal, aids: Iterable[Aid], comments_at: Mapping[Place, list[str]]
) -> Iterator[str]:
    played = 0
    yield from comments_at.get((number, played), ())
    for step in in_order(deal.history, aids):
        yield from map(_step, as_it_happened([step]))
        if isinstance(step, Event):
            played += 1
            yield from comments_at.get((number, played), ())
    if deal.result:
        yield f"Result: {result_text(deal.result)}"


def _step(step: Event | Aid) -> str:
    if isinstance(step, Event):
        return f"{step.seat}: {step.move}"
    return f"{step.seat}: {step.kind}" + (f" {step.move}" if step.move else "")

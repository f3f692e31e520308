"""Decides what a seat's message adds to the log. A repeated one adds nothing, and gives `None`."""

from ginromi.game.moves import Action, Move
from ginromi.game.view import check_move

from ..core.errors import RequestError, StaleError
from ..core.log import Entry, Kind
from . import wire
from .new_table import new_shuffle
from .state import TableState


def entry_for(state: TableState, seat: int, message: wire.Change, now: float) -> Entry | None:
    match message:
        case wire.Play():
            return _move(state, seat, message)
        case wire.Contribute() | wire.Reshuffle():
            return _shuffle(state, seat, message)
        case wire.TakeBack():
            return _take_back(state, seat, message)
        case wire.Resign():
            check_not_daily(state)
            named = message.seat if state.one_device else None
            return Entry(Kind.RESIGNED, seat if named is None else named)
        case wire.Ask(type="cancel"):
            return _cancel(state, seat)
        case wire.Ask(type="claim" | "call_off"):
            _check_overdue(state, seat, message, now)
            return Entry(Kind.CLAIMED if message.type == "claim" else Kind.CALLED_OFF, seat)
        case wire.Ask(type="rematch"):
            return _rematch(state, seat, message)
        case wire.Ask(type="decline") if state.offer is not None:
            _check_same_offer(state, message)
            return Entry(Kind.DECLINED, seat)
        case wire.Ask(type="seen") if seat in state.unseen:
            return Entry(Kind.SEEN, seat)
    return None


def unseen_entries(before: TableState, entry: Entry, after: TableState) -> list[Entry]:
    """Return an `UNSEEN` entry for each friend who should be told what this entry has done.

    These are stored, and not worked out from the log, so that a match which ended before there were
    such entries does not count as unseen.
    """
    ended = after.match.result and not before.match.result
    declined = entry.kind is Kind.DECLINED and after.declined is not None
    if not ((ended or declined) and all(after.players) and after.between_friends):
        return []
    # Whoever resigns, claims or declines knows the outcome. Whoever makes the last move may not.
    seats = after.human_seats if entry.kind is Kind.MOVED else [1 - entry.seat]
    return [Entry(Kind.UNSEEN, seat) for seat in seats]


def check_may_advise(state: TableState, seat: int, position: int) -> None:
    """Refuse a hint or a warning, unless the seat may have one for its move at this position."""
    _check_allows_aids(state)
    if position != state.position:
        raise StaleError
    if state.match.result or state.match.between_deals or state.match.turn != seat:
        raise RequestError("no_decision", "this seat has no move to make")


def entry_for_advice(
    state: TableState, seat: int, position: int, blunder: Move | None
) -> Entry | None:
    """Return the entry that notes a hint, or a warning against `blunder`."""
    check_may_advise(state, seat, position)
    entry = Entry(Kind.HINTED, seat)
    if blunder:
        entry = Entry(Kind.WARNED, seat, str(check_move(state.match.view(seat), blunder)))
    return entry if state.apply(entry).aids != state.aids else None


def check_not_daily(state: TableState) -> None:
    if state.match.daily:
        raise RequestError("one_try", "a daily deal is played once, and to its end")


def _check_allows_aids(state: TableState) -> None:
    if not state.allows_aids:
        raise RequestError(
            "no_hints",
            "there are no hints, warnings or take-backs against a friend, or in a daily deal",
        )


def _take_back(state: TableState, seat: int, message: wire.TakeBack) -> Entry:
    _check_allows_aids(state)
    # The bot may have replied since, but a message that comes twice must not undo two moves.
    if not state.person_moved_at <= message.position <= state.position:
        raise StaleError
    return Entry(Kind.TOOK_BACK, seat)


def _cancel(state: TableState, seat: int) -> Entry | None:
    if state.players[1 - seat]:
        raise RequestError("seat_taken", "the other seat is taken")
    return None if state.match.result else Entry(Kind.RESIGNED, seat)


def _check_overdue(state: TableState, seat: int, message: wire.Ask, now: float) -> None:
    late = state.awaited == [1 - seat] and state.deadline is not None and now >= state.deadline
    if not late or _was_sent_before(message, state.progressed_at):
        raise RequestError("not_overdue", "the other player still has time to move")


def _check_same_offer(state: TableState, message: wire.Ask) -> None:
    if _was_sent_before(message, state.offer_closed_at):
        raise RequestError("offer_gone", "that offer has been declined or withdrawn")


def _was_sent_before(message: wire.Ask, position: int) -> bool:
    return message.position is not None and message.position < position


def _move(state: TableState, seat: int, message: wire.Play) -> Entry:
    if not state.unchanged_since <= message.position <= state.position:
        raise StaleError
    move = Move.parse(message.move)
    if move.action is Action.KNOCK:
        move = state.after_move(seat, message.move).deal.history[-1].move
    return Entry(Kind.MOVED, seat, str(move))


def _shuffle(
    state: TableState, seat: int, message: wire.Contribute | wire.Reshuffle
) -> Entry | None:
    handshake = state.handshake
    if (
        state.match.result
        or handshake is None
        or handshake.shuffle.commitment.hex() != message.commitment
    ):
        raise StaleError
    promised, added = handshake.commitments[seat], handshake.shuffle.added[seat]
    if isinstance(message, wire.Reshuffle):
        return new_shuffle() if promised and not added else None
    if message.type == "commit":
        return Entry(Kind.COMMITTED, seat, message.value) if promised != message.value else None
    return None if added else Entry(Kind.REVEALED, seat, message.value)


def _rematch(state: TableState, seat: int, message: wire.Ask) -> Entry | None:
    """Return the entry that offers a rematch, or that starts it if nobody else has to agree.

    A `REMATCHED` entry is returned without its text. `Table.receive` makes the new table, and fills
    in its name.
    """
    if state.match.result is None or not all(state.players):
        raise RequestError("no_rematch", "a rematch needs a finished match and two players")
    check_not_daily(state)
    if state.rematch or state.offer == seat:
        return None
    if state.left:
        raise RequestError("player_left", "a player has left this table for good")
    _check_same_offer(state, message)
    alone = state.offer is None and state.between_friends
    return Entry(Kind.OFFERED if alone else Kind.REMATCHED, seat)

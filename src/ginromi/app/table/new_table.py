"""Makes new tables: for a match, for a rematch, or for trying a reviewed deal again."""

from collections.abc import Sequence

from ginromi import bots
from ginromi.game.deal import Deal
from ginromi.game.rules import Rules
from ginromi.game.seats import by_seat
from ginromi.game.shuffle import Shuffle, fresh_bot_seed
from ginromi.game.standing import Standing
from ginromi.notation.players import Player
from ginromi.notation.score import standing_text

from ..core.log import Entry, Kind, stamped
from ..core.store import AddTable
from ..core.tokens import new_table_id
from .state import TableState


def for_match(rules: Rules, host: Player, bot: Player | None) -> AddTable:
    """Seat the host in seat 0. Without a bot, the other seat waits for a friend."""
    log = [*_seating([host, bot]), new_shuffle()]
    return AddTable(new_table_id(), rules, log, [0] if bot else [0, 1])


def for_rematch(state: TableState) -> AddTable:
    """Seat the same players under the same rules."""
    # The weights may have changed since the last match began, and the record must name today's.
    players = [
        bots.identity(who.name, None)
        if who and who.bot and (who.weights or who.name in bots.NAMES)
        else who
        for who in state.players
    ]
    log = [*_seating(players), *_unused_shuffle(state)]
    if TableState.replay(state.match.rules, log).needs_shuffle:
        log.append(new_shuffle())
    return AddTable(new_table_id(), state.match.rules, log, state.human_seats)


def for_practice(
    deal: Deal, standing: Standing, moves: int, seat: int, person: Player, bot: Player
) -> AddTable:
    """Play the deal's first `moves`, and leave the rest to be played at the same standing."""
    log = [
        *_seating(by_seat(seat, person, bot)),
        Entry(Kind.PRACTISED, 0, standing_text(standing)),
        Entry(Kind.SET_UP, deal.dealer, str(deal.deck)),
        *(Entry(Kind.MOVED, event.seat, str(event)) for event in deal.history[:moves]),
    ]
    return AddTable(new_table_id(), deal.rules, log, [seat])


def new_shuffle() -> Entry:
    """Draw the table's own secret for the next deal."""
    return Entry(Kind.SEALED, 0, Shuffle.fresh().secret.hex())


def _unused_shuffle(state: TableState) -> list[Entry]:
    """Return the entries that carry the next deal's shuffle over into a rematch of two friends.

    They have usually both added their bytes to it already, so the rematch can be dealt at once.
    """
    if state.handshake is None or len(state.human_seats) < 2:
        return []
    shuffle, commitments = state.handshake.shuffle, state.handshake.commitments
    return [
        Entry(Kind.SEALED, 0, shuffle.secret.hex()),
        *(Entry(Kind.COMMITTED, seat, text) for seat, text in enumerate(commitments) if text),
        *(Entry(Kind.REVEALED, seat, own.hex()) for seat, own in enumerate(shuffle.added) if own),
    ]


def _seating(players: Sequence[Player | None]) -> list[Entry]:
    """Return the log entries that seat these players.

    A bot's entry holds its new seed, which is thus fixed before the first shuffle.
    """
    return [
        Entry(Kind.BOT_JOINED, seat, f"{fresh_bot_seed(None, seat)}/{who.weights or ''} {who.name}")
        if who.bot
        else Entry(Kind.JOINED, seat, who.name)
        for seat, who in enumerate(players)
        if who
    ]


def stamp(added: AddTable, time: float) -> AddTable:
    return added._replace(log=stamped(added.log, time))

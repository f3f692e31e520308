"""Makes new tables: for a match, a rematch, a daily deal, or trying a reviewed deal again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime

from ginromi import bots
from ginromi.game.daily import daily_seed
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


def for_one_device(rules: Rules, first: Player, second: Player) -> AddTable:
    """Seat two people who pass one device between them."""
    log = [*_seating([first, second]), Entry(Kind.ONE_DEVICE, 0), new_shuffle()]
    return AddTable(new_table_id(), rules, log, [0])


def for_daily(
    name: str, rules: Rules, person: Player, bot: Player, day: date, begun: datetime
) -> AddTable:
    """Deal a date's daily deal. `begun` is the player's local time, with its offset."""
    log = [
        *_seating([person]),
        _bot_joined(1, bot, daily_seed(day, 1)),
        Entry(Kind.DAILY, 0, f"{day} {begun.isoformat(timespec='seconds')}"),
    ]
    return AddTable(name, rules, log, [0])


def for_rematch(state: TableState, own_versions: Mapping[str, str | None]) -> AddTable:
    """Seat the same players under the same rules. `own_versions` is the carrier's."""

    def as_today(bot: Player) -> Player:
        """The weights may have changed since the last match, and the record must name today's."""
        if bot.name.partition(":")[0] in bots.NAMES:
            return bots.identity(bot.name, None)
        return replace(bot, weights=own_versions.get(bot.name))

    players = [as_today(who) if who and who.bot else who for who in state.players]
    log = [*_seating(players), *_unused_shuffle(state)]
    if state.one_device:
        log.append(Entry(Kind.ONE_DEVICE, 0))
    if TableState.replay(state.match.rules, log).needs_shuffle:
        log.append(new_shuffle())
    return AddTable(new_table_id(), state.match.rules, log, state.held_seats)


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
    if state.handshake is None or not state.between_friends:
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
        _bot_joined(seat, who, fresh_bot_seed(None, seat))
        if who.bot
        else Entry(Kind.JOINED, seat, who.name)
        for seat, who in enumerate(players)
        if who
    ]


def _bot_joined(seat: int, bot: Player, seed: int) -> Entry:
    return Entry(Kind.BOT_JOINED, seat, f"{seed}/{bot.weights or ''} {bot.name}")


def stamp(added: AddTable, time: float) -> AddTable:
    return added._replace(log=stamped(added.log, time))

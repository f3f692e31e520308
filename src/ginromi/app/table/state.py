"""Defines a table's immutable state, which is built by applying its log one entry at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from hashlib import sha256
from typing import Any

from ginromi.game.deal import Deal
from ginromi.game.errors import IllegalMoveError
from ginromi.game.match import Match
from ginromi.game.moves import Move
from ginromi.game.rules import Rules
from ginromi.game.seats import by_seat
from ginromi.game.shuffle import Shuffle
from ginromi.notation.players import Player
from ginromi.notation.record.aids import Aid, add_advice, add_take_back
from ginromi.notation.score import parse_standing

from ..core.errors import RequestError
from ..core.log import Entry, Kind

DEADLINE_SECONDS = 3 * 24 * 60 * 60
_SHUFFLING = frozenset((Kind.SEALED, Kind.COMMITTED, Kind.REVEALED))
_NO_ACTIVITY = frozenset((Kind.SEALED, Kind.UNSEEN, Kind.SEEN))


@dataclass(frozen=True, slots=True)
class Handshake:
    """The next deal's shuffle, while the seats add their random bytes to it.

    Each seat first commits to its bytes by sending their hash, and then reveals them. See
    `docs/shuffle.md`.
    """

    shuffle: Shuffle
    commitments: tuple[str | None, str | None] = (None, None)

    def seats_awaited(self, seats: Sequence[int]) -> list[int]:
        """Give those of these seats that the shuffle waits for.

        First it waits for every seat's hash, and once it has them all, for their bytes.
        """
        uncommitted = [seat for seat in seats if not self.commitments[seat]]
        return uncommitted or [seat for seat in seats if not self.shuffle.added[seat]]


@dataclass(frozen=True, slots=True)
class TableState:
    match: Match
    position: int = 0
    """The log has this many entries."""
    players: tuple[Player | None, Player | None] = (None, None)
    handshake: Handshake | None = None
    """The shuffle for the next deal, if one is under way.

    Two friends do it during the running deal, so that neither has to come back just to shuffle.
    """
    offer: int | None = None
    """This seat would like a rematch."""
    declined: int | None = None
    """This seat turned the other's offer down, and no offer has been made since."""
    offer_closed_at: int = 0
    """The log's length just after an offer was last declined or withdrawn, or 0."""
    rematch: str | None = None
    unseen: frozenset[int] = frozenset()
    """These seats have yet to see the result, or that their offer was declined."""
    aids: tuple[Aid, ...] = ()
    take_backs: int = 0
    person_moved_at: int = 0
    """The log's length just after a person last made a move or took one back."""
    practice: bool = False
    one_device: bool = False
    begun: datetime | None = None
    """A daily deal was begun at this time, by the player's own clock and time zone."""
    device_changed_at: tuple[int, int] = (0, 0)
    """For each seat, the log's length just after it last moved to another device, or 0."""
    left: frozenset[int] = frozenset()
    """The players of these seats have removed the match, or deleted all their data."""
    unchanged_since: int = 0
    """The oldest position that a move may still answer.

    Any later entries only shuffle the next deal, and leave the running one as it was.
    """
    last_progress: int = 0
    """The time from which `deadline` is counted, in seconds since the epoch.

    It is that of the last move or join, or of the last step of a shuffle between deals.
    """
    progressed_at: int = 0
    """The log's length just after the entry that set `last_progress`."""
    last_active: tuple[int, int] = (0, 0)

    @classmethod
    def replay(cls, rules: Rules, log: Iterable[Entry]) -> "TableState":
        state = cls(Match(rules))
        for entry in log:
            state = state.apply(entry)
        return state

    @property
    def human_seats(self) -> list[int]:
        """Give the seats that are not a bot's, whether they are taken or not."""
        return [seat for seat, player in enumerate(self.players) if not (player and player.bot)]

    @property
    def held_seats(self) -> list[int]:
        """Give the seats for which a device connects and shuffles."""
        return [0] if self.one_device else self.human_seats

    @property
    def between_friends(self) -> bool:
        """Tell whether two people play, each on a device of their own."""
        return len(self.held_seats) == 2

    @property
    def allows_aids(self) -> bool:
        """Tell whether the player may have hints and warnings, and take moves back."""
        return len(self.human_seats) == 1 and not self.match.daily

    def seat_played_by(self, held: int) -> int:
        """Give the seat that a device is shown and plays, given the seat that it holds.

        These differ only for two players on one device, which always shows the one to move.
        """
        in_deal = not (self.match.result or self.match.between_deals)
        return self.match.turn if self.one_device and in_deal else held

    @property
    def bot_to_move(self) -> Player | None:
        if self.match.result or self.match.between_deals:
            return None
        player = self.players[self.match.turn]
        return player if player and player.bot else None

    @property
    def needs_shuffle(self) -> bool:
        if self.handshake or self.match.result:
            return False
        return self.match.between_deals or self.between_friends

    @property
    def awaited(self) -> list[int]:
        """Give the seats without which the match cannot go on."""
        if self.match.result or not all(self.players):
            return []
        if not self.match.between_deals:
            return [self.match.turn]
        return self.handshake.seats_awaited(self.held_seats) if self.handshake else []

    @property
    def deadline(self) -> int | None:
        """From this time on, a player who waits for a friend may claim the match or call it off."""
        waits = self.between_friends and len(self.awaited) == 1
        return self.last_progress + DEADLINE_SECONDS if waits else None

    def apply(self, entry: Entry) -> "TableState":
        """Give the state after one more entry, or raise if the entry is not allowed."""
        kind, seat, _, time = entry
        changes = self._changes(entry)
        if kind not in _SHUFFLING or self.match.between_deals:
            changes["unchanged_since"] = self.position + 1
            if kind in _SHUFFLING or kind in (Kind.MOVED, Kind.JOINED):
                changes["last_progress"], changes["progressed_at"] = time, self.position + 1
        if kind not in _NO_ACTIVITY and not (kind is Kind.LEFT and self.match.result):
            changes["last_active"] = by_seat(seat, time, self.last_active[1 - seat])
        if kind in (Kind.MOVED, Kind.TOOK_BACK) and seat in self.human_seats:
            changes["person_moved_at"] = self.position + 1
        return replace(self, position=self.position + 1, **changes)

    def _changes(self, entry: Entry) -> dict[str, Any]:
        kind, seat, text, _ = entry
        match kind:
            case Kind.JOINED:
                return self._seated(seat, Player(text))
            case Kind.BOT_JOINED:
                build, _space, name = text.partition(" ")
                seed, _slash, weights = build.partition("/")
                bot = Player(name, bot=True, seed=int(seed), weights=weights or None)
                return self._seated(seat, bot)
            case Kind.SEAT_MOVED:
                return {
                    "device_changed_at": by_seat(
                        seat, self.position + 1, self.device_changed_at[1 - seat]
                    )
                }
            case Kind.SEALED:
                return {"handshake": Handshake(Shuffle(bytes.fromhex(text)))}
            case Kind.COMMITTED:
                return {"handshake": self._committed(seat, text)}
            case Kind.REVEALED:
                return self._dealt_if_ready(self.match, self._revealed(seat, bytes.fromhex(text)))
            case Kind.MOVED:
                return self._dealt_if_ready(self.after_move(seat, text), self.handshake)
            case Kind.HINTED | Kind.WARNED:
                add_advice(aids := list(self.aids), self.match, Move.parse(text) if text else None)
                return {"aids": tuple(aids)}
            case Kind.TOOK_BACK:
                match = add_take_back(aids := list(self.aids), self.match, seat)
                return {"match": match, "aids": tuple(aids), "take_backs": self.take_backs + 1}
            case Kind.ONE_DEVICE:
                return {"one_device": True}
            case Kind.DAILY:
                day, begun = text.split(" ")
                match = Match(self.match.rules, daily=date.fromisoformat(day)).next_deal()
                return {"match": match, "begun": datetime.fromisoformat(begun)}
            case Kind.PRACTISED:
                rules = self.match.rules
                return {"match": Match(rules, practice_at=parse_standing(text, rules))}
            case Kind.SET_UP:
                deal = Deal.from_deck(text, self.match.rules, dealer=seat)
                return {"match": self.match.with_deal(deal), "practice": True}
            case Kind.RESIGNED:
                return {"match": self.match.resign(seat)}
            case Kind.FORFEITED:
                return {"match": self.match.forfeit(seat, text)}
            case Kind.CLAIMED:
                return {"match": self.match.time_out(1 - seat)}
            case Kind.CALLED_OFF:
                return {"match": self.match.call_off()}
            case Kind.LEFT:
                match = self.match if self.match.result else self.match.resign(seat)
                return {"match": match, "offer": None, "left": self.left | {seat}}
            case Kind.OFFERED:
                return {"offer": seat, "declined": None}
            case Kind.DECLINED:
                declined = None if self.offer == seat else seat
                return {"offer": None, "declined": declined, "offer_closed_at": self.position + 1}
            case Kind.REMATCHED:
                return {"offer": None, "rematch": text, "unseen": frozenset()}
            case Kind.UNSEEN:
                return {"unseen": self.unseen | {seat}}
            case Kind.SEEN:
                return {"unseen": self.unseen - {seat}}

    def after_move(self, seat: int, move: str) -> Match:
        if not (self.match.result or self.match.between_deals) and seat != self.match.turn:
            raise IllegalMoveError("out_of_turn", "it is seat {seat}'s turn", seat=self.match.turn)
        return self.match.play(move)

    def _seated(self, seat: int, player: Player) -> dict[str, Any]:
        return {"players": by_seat(seat, player, self.players[1 - seat])}

    def _committed(self, seat: int, commitment: str) -> Handshake:
        handshake = self._handshake()
        if handshake.commitments[seat]:
            raise RequestError("already_committed", "this seat has sent another hash already")
        commitments = by_seat(seat, commitment, handshake.commitments[1 - seat])
        return replace(handshake, commitments=commitments)

    def _revealed(self, seat: int, added: bytes) -> Handshake:
        handshake = self._handshake()
        if not all(handshake.commitments[each] for each in self.held_seats):
            raise RequestError("reveal_too_early", "not every seat has sent its hash yet")
        if sha256(added).hexdigest() != handshake.commitments[seat]:
            raise RequestError("reveal_differs", "these bytes do not have the hash that was sent")
        before = handshake.shuffle
        shuffle = replace(before, added=by_seat(seat, added, before.added[1 - seat]))
        return replace(handshake, shuffle=shuffle)

    def _dealt_if_ready(self, match: Match, handshake: Handshake | None) -> dict[str, Any]:
        if not (handshake and match.between_deals) or handshake.seats_awaited(self.held_seats):
            return {"match": match, "handshake": handshake}
        deal = Deal.from_shuffle(handshake.shuffle, match.rules, match.standing.dealer)
        return {"match": match.with_deal(deal), "handshake": None}

    def _handshake(self) -> Handshake:
        if self.handshake is None:
            raise RequestError("no_shuffle", "no shuffle is under way")
        return self.handshake

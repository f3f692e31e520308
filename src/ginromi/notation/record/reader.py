"""Reads a match record by replaying it through the rules."""

import re
from collections.abc import Collection
from dataclasses import replace
from datetime import date

from ginromi.game.daily import DAILY_BOT, daily_seed
from ginromi.game.deal import Deal
from ginromi.game.errors import IllegalMoveError, RecordError, quote
from ginromi.game.match import Match
from ginromi.game.rules import Rules
from ginromi.game.seats import SEATS, check_seat
from ginromi.game.shuffle import Shuffle
from ginromi.game.view import check_move
from ginromi.notation.cards import parse_cards
from ginromi.notation.moves import parse_move
from ginromi.notation.players import Player
from ginromi.notation.score import parse_standing

from .aids import Aid, AidKind, Place, add_advice, add_take_back
from .lines import Line, split_lines
from .syntax import (
    CALLED_OFF,
    FIRST_LINE,
    NEWEST_VERSION,
    TITLE,
    Unrated,
    end_text,
    final_totals_text,
    result_text,
    totals_text,
)

_SEAT_KEYS = ("player", "bot", "seed", "weights")
_HEADER_KEYS = (
    "rules",
    "practice",
    "daily",
    "unrated",
    *(f"{key} {seat}" for key in _SEAT_KEYS for seat in SEATS),
)
_PROOF_KEYS = ("commitment", "secret", "added 0", "added 1")
_DEAL_KEYS = ("dealer", "deck", *_PROOF_KEYS)
_KEYS = (*_HEADER_KEYS, *_DEAL_KEYS, "0", "1", "result", "totals", "final totals", "end")
_TITLE = re.compile(rf"{TITLE.lower()} (\d{{1,9}})")
_DEAL = re.compile(r"deal \d+")
_CONCESSION = re.compile(
    r"seat ([01]) (?:resigns|times out|(forfeits)(?: ?: ?(.*))?)", re.IGNORECASE
)


class Reader:
    """Reads one text once. `aids`, `comments` and `unrated` are filled in as it goes."""

    def __init__(self, text: str) -> None:
        self.aids: list[Aid] = []
        self.comments: list[tuple[Place, str]] = []
        self.unrated: Unrated | None = None
        self._place: Place = (0, 0)
        self._lines = split_lines(text)
        self._line = Line(1, "", "", "", None)

    def read(self) -> tuple[Match, tuple[Player, Player]]:
        self._advance()
        self._title()
        header = self._fields(_HEADER_KEYS)
        with self._required(header, "Rules") as text:
            match = Match(Rules.parse(text))
        if practice := header.get("practice"):
            with practice as text:
                match = Match(match.rules, practice_at=parse_standing(text, match.rules))
        players = self._player(header, 0), self._player(header, 1)
        if daily := header.get("daily"):
            with daily as text:
                match = Match(match.rules, daily=_daily_date(text, match, players[1]))
        if unrated := header.get("unrated"):
            with unrated as text:
                self.unrated = _unrated(text)
        while _DEAL.fullmatch(self._line.key):
            match = self._deal(match)
        return self._end(match), players

    def _advance(self, place: Place | None = None) -> Line:
        """Return the current line and step to the next, collecting any comments in between.

        Later comments are filed under `place`, a deal's number and a count of moves, if it is
        given. After the last line, the current line has an empty key.
        """
        taken = self._line
        if taken.comment is not None:
            self.comments.append((self._place, taken.comment))
        self._place = place or self._place
        self._line = Line(taken.number, "", "", "", None)
        for line in self._lines:
            if line.key:
                self._line = line
                break
            self.comments.append((self._place, line.comment or ""))
        return taken

    def _unexpected(self, expected: str | None) -> RecordError:
        key, text = self._line.key, quote(self._line.text)
        if not key:
            cause = RecordError(
                "record_cut_off",
                'the record is cut off after this line: "{expected}" should follow',
                expected=expected,
            )
        elif key not in _KEYS and not _DEAL.fullmatch(key):
            cause = RecordError(
                "unknown_line",
                '"{text}" is no line of a record; check its spelling, or put # before a comment',
                text=text,
            )
        elif expected:
            cause = RecordError(
                "unexpected_line",
                'cannot use "{text}" here; expected "{expected}"',
                text=text,
                expected=expected,
            )
        else:
            cause = RecordError("misplaced_line", '"{text}" is in the wrong place', text=text)
        return self._line.error(cause)

    def _title(self) -> None:
        with self._line:
            title = _TITLE.fullmatch(f"{self._line.key} {self._line.value}".strip())
            if not title:
                raise RecordError(
                    "not_a_record",
                    'this is not a match record, which begins with "{title}"',
                    title=FIRST_LINE,
                )
            if not 1 <= int(title[1]) <= NEWEST_VERSION:
                raise RecordError(
                    "record_version",
                    "the record is in format {version}, and this ginromi reads format {known}",
                    version=int(title[1]),
                    known=NEWEST_VERSION,
                )
        self._advance()

    def _fields(self, keys: Collection[str]) -> dict[str, Line]:
        """Read the next lines that have these keys, in any order."""
        fields: dict[str, Line] = {}
        while self._line.key in keys:
            if self._line.key in fields:
                key = self._line.key.capitalize()
                raise self._line.error(RecordError("line_twice", '"{key}" is given twice', key=key))
            line = self._advance()
            fields[line.key] = line
        return fields

    def _required(self, fields: dict[str, Line], key: str) -> Line:
        if key.lower() not in fields:
            raise self._unexpected(f"{key}: ...")
        return fields[key.lower()]

    def _player(self, header: dict[str, Line], seat: int) -> Player:
        bot = header.get(f"bot {seat}")
        with bot or self._required(header, f"Player {seat}") as name:
            if bot and f"player {seat}" in header:
                raise RecordError("seat_twice", "seat {seat} has a player and a bot", seat=seat)
            player = Player(name, bot=bool(bot))
        if line := header.get(f"seed {seat}"):
            with line as seed:
                player = replace(player, seed=_number(seed))
        if line := header.get(f"weights {seat}"):
            with line as weights:
                player = replace(player, weights=weights.lower())
        return player

    def _deal(self, match: Match) -> Match:
        number, opening = len(match.deals) + 1, self._line
        if opening.key != f"deal {number}" or opening.value:
            raise self._unexpected(f"Deal {number}")
        self._place = number, 0
        self._advance()
        fields = self._fields(_DEAL_KEYS)
        deal = self._cards(fields, match.rules)
        with fields["dealer"] if match.between_deals else opening:
            match = match.with_deal(deal)
        while self._line.key in ("0", "1"):
            with self._line as text:
                match = self._move(match, int(self._line.key), text)
            self._advance((number, len(match.deal.history)))
        if self._line.key == "result":
            with self._advance() as stated:
                if match.deal.result is None:
                    raise RecordError("result_too_early", "the moves do not finish this deal")
                _check_agrees(stated, result_text(match.deal.result))
        return match

    def _cards(self, fields: dict[str, Line], rules: Rules) -> Deal:
        with self._required(fields, "Dealer") as text:
            dealer = check_seat(_number(text))
        with self._required(fields, "Deck") as text:
            deal = Deal.from_deck(parse_cards(text), rules, dealer)
        if not fields.keys() & _PROOF_KEYS:
            return deal
        proven = Deal.from_shuffle(self._shuffle(fields), rules, dealer)
        with fields["deck"]:
            if proven.deck != deal.deck:
                raise RecordError("deck_not_proven", "this is not the deck that the shuffle gives")
        return proven

    def _shuffle(self, fields: dict[str, Line]) -> Shuffle:
        secret, commitment = self._required(fields, "Secret"), self._required(fields, "Commitment")
        added = [fields.get(f"added {seat}") for seat in SEATS]
        first, second = (_hex(line) if line else None for line in added)
        shuffle = Shuffle(_hex(secret), (first, second))
        if shuffle.commitment != _hex(commitment):
            with secret:
                raise RecordError(
                    "secret_not_committed",
                    "the secret does not fit the commitment on line {other}",
                    other=commitment.number,
                )
        return shuffle

    def _move(self, match: Match, seat: int, text: str) -> Match:
        if match.deal.result:
            raise IllegalMoveError("deal_over", "the deal is over")
        if text.lower() == AidKind.TAKE_BACK:
            return self._take_back(match, seat)
        if seat != match.turn:
            raise IllegalMoveError("out_of_turn", "it is seat {seat}'s turn", seat=match.turn)
        word, _, rest = text.partition(" ")
        top = match.deal.discards[-1:]
        if text.lower() == AidKind.HINT:
            add_advice(self.aids, match)
        elif word.lower() == AidKind.WARNING:
            add_advice(self.aids, match, check_move(match.view(seat), parse_move(rest, top)))
        else:
            return match.play(parse_move(text, top))
        return match

    def _take_back(self, match: Match, seat: int) -> Match:
        match = add_take_back(self.aids, match, seat)
        self._place = place = self.aids[-1].place
        # The deal may never get that far again, so comments on the undone moves go to this place.
        index = len(self.comments)
        while index and self.comments[index - 1][0] > place:
            index -= 1
            self.comments[index] = place, self.comments[index][1]
        return match

    def _end(self, match: Match) -> Match:
        for key, text_of in ("totals", totals_text), ("final totals", final_totals_text):
            if self._line.key == key:
                with self._advance() as stated:
                    _check_agrees(stated, text_of(match))
        if self._line.key != "end":
            raise self._unexpected(None if self._line.key else f"End: {end_text(match.result)}")
        with self._advance() as stated:
            conceded = _CONCESSION.fullmatch(stated)
            if stated.lower() == CALLED_OFF:
                match = match.call_off()
            elif not conceded:
                _check_agrees(stated, end_text(match.result))
            elif conceded[2]:
                match = match.forfeit(int(conceded[1]), conceded[3] or "")
            elif stated.lower().endswith("times out"):
                match = match.time_out(int(conceded[1]))
            else:
                match = match.resign(int(conceded[1]))
        with self._line:
            if self._line.key:
                raise RecordError("after_the_end", 'nothing may follow the "End" line')
        return match


def _daily_date(text: str, match: Match, opponent: Player) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RecordError(
            "not_a_date", '"{text}" is not a date like 2026-12-31', text=quote(text)
        ) from None
    is_its_bot = opponent.bot and opponent.name == DAILY_BOT
    if match.practice_at or not is_its_bot or opponent.seed not in (None, daily_seed(day, 1)):
        raise RecordError("not_the_daily_deal", "this is not the daily deal of {date}", date=text)
    return day


def _unrated(text: str) -> Unrated:
    if text.lower() not in [*Unrated]:
        raise RecordError(
            "unknown_unrated",
            'a match cannot be unrated for "{text}"; the reasons are {known}',
            text=quote(text),
            known=", ".join(Unrated),
        )
    return Unrated(text.lower())


def _number(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,100}", text):
        raise RecordError("not_a_number", '"{text}" is not a whole number', text=quote(text))
    return int(text)


def _hex(line: Line) -> bytes:
    with line as text:
        digits = text.replace(" ", "")
        if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
            raise RecordError("not_hex", "this should be 64 hexadecimal digits")
        return bytes.fromhex(digits)


def _check_agrees(stated: str, actual: str) -> None:
    # Word processors turn a hyphen into a dash, and people write "+25, -8".
    if re.sub("[+,:]", " ", re.sub("[−–]", "-", stated.lower())).split() != actual.split():
        raise RecordError(
            "result_differs",
            'the record says "{stated}", but the moves give "{actual}"',
            stated=quote(stated),
            actual=actual,
        )

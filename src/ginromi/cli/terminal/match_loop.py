"""Runs a match in the terminal, saving after every move."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from ginromi.bots.errors import ForfeitError
from ginromi.bots.runner import BotRunner
from ginromi.game.match import Match
from ginromi.game.view import View
from ginromi.notation.record import Record

from . import scoreboard
from .advice import show_hint, show_moves
from .forfeit import HOW_TO_DEBUG, view_call
from .keyboard import Keyboard
from .position import show_choices, show_last_turn, show_position
from .prompt import Request, ask_move
from .screen import Screen
from .showdown import show_result

if TYPE_CHECKING:
    from ginromi.coach.advice import Advice


class MatchLoop:
    """Asks each person or bot for a move in turn, and shows what happens."""

    def __init__(
        self,
        screen: Screen,
        keyboard: Keyboard,
        record: Record,
        bots: Mapping[int, BotRunner],
        seed: int | None,
        save: Callable[[Record], None],
    ) -> None:
        self.record = record
        self._screen = screen
        self._keyboard = keyboard
        self._seed = seed
        self._save = save
        self._names = scoreboard.display_names(screen, record.players)
        self._bots = bots
        self._hides_hands = keyboard.interactive and not self._bots
        self._seat_on_screen: int | None = None

    @property
    def _match(self) -> Match:
        return self.record.match

    def play(self) -> None:
        """Play until the match ends, a player quits, or the input runs out."""
        if self._match.result is None:
            # Saving first finds a bad path before anyone has looked at their cards.
            self._save_match(self._match)
            scoreboard.show_rules(self._screen, self._match.rules, self._names)
            scoreboard.show_card_values(self._screen)
            try:
                with suppress(EOFError):
                    while self._match.result is None:
                        self._play_deal()
            finally:
                self._hide_hand()
        if self._match.result:
            scoreboard.show_ending(self._screen, self.record)
        else:
            self._screen.show()

    def _play_deal(self) -> None:
        screen = self._screen
        if self._match.between_deals:
            self._save_match(self._match.next_deal(self._seed))
        scoreboard.show_deal_heading(screen, len(self._match.deals), self._match.deal, self._names)
        if shuffle := self._match.deal.shuffle:
            commitment = screen.language.translate(
                "Shuffle hash: {hash}", hash=shuffle.commitment.hex()
            )
            screen.unwrapped(commitment, "dim")
        while not (self._match.deal.result or self._match.result):
            self._play_move()
        if result := self._match.deal.result:
            self._seat_on_screen = None
            screen.show()
            seat = self._match.turn
            show_last_turn(screen, self._match.view(seat), seat, self._names)
            show_result(screen, result, self._match.rules, self._names)
        if self._match.between_deals:
            scoreboard.show_totals(screen, self._match.standing, self._names)
            self._keyboard.pause(screen.text("Press Enter for the next deal."))

    def _play_move(self) -> None:
        seat = self._match.turn
        view = self._match.view(seat)
        if seat in self._bots:
            try:
                self._save_match(self._match.play(self._bots[seat].choose(view)))
            except ForfeitError as error:
                self._save_match(self._match.forfeit(seat, error))
                call = view_call(len(self._match.deals), len(view.history) + 1)
                self._screen.say(HOW_TO_DEBUG, call=call)
            return
        if self._hides_hands and seat != self._seat_on_screen:
            self._hide_hand()
            name = self._names[seat]
            self._keyboard.pause(
                self._screen.text("{name} is next. Press Enter when only you can see.", name=name)
            )
        self._seat_on_screen = seat
        show_position(self._screen, view, self._names)
        hint = None
        while (answer := ask_move(self._screen, self._keyboard, view)) is Request.HINT:
            if hint:
                show_moves(self._screen, hint)
            else:
                hint = self._give_hint(view)
            show_choices(self._screen, view)
        if answer is Request.QUIT:
            raise EOFError
        match = self._match
        self._save_match(match.resign(seat) if answer is Request.RESIGN else match.play(answer))

    def _give_hint(self, view: View) -> "Advice | None":
        if not self._bots:
            self._screen.say("There are no hints against a friend.")
            return None
        self.record = self.record.with_hint()
        self._save(self.record)
        with self._screen.status(self._screen.text("The coach is thinking...")):
            from ginromi.coach.advice import advise

            advice = advise(view)
        show_hint(self._screen, advice)
        if len(advice.choices) > 1:
            more = self._screen.text("Type hint again to see the other moves.")
            self._screen.show(more, style="dim")
        return advice

    def _hide_hand(self) -> None:
        if self._hides_hands and self._seat_on_screen is not None:
            self._screen.clear()
            self._seat_on_screen = None

    def _save_match(self, match: Match) -> None:
        record = self.record.with_match(match)
        self._save(record)
        self.record = record

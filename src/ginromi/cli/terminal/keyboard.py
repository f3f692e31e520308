"""Reads lines from a person at a terminal, or from a pipe."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from rich.text import Text

from ginromi.game.errors import quote
from ginromi.i18n.accents import without_accents
from ginromi.i18n.encodings import decode, detect_encoding
from ginromi.notation.cards import MAX_TEXT_LENGTH
from ginromi.vocabulary import words

from .screen import Screen

_PROMPT = "> "
_DEBOUNCE_SECONDS = 0.7


class Keyboard:
    """Asks for input, and raises `EOFError` at its end.

    If the input is a pipe, it never pauses, and takes every confirmation as given.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self._piped = _piped_lines()
        if self.interactive and isinstance(sys.stdin, io.TextIOWrapper):
            # A console that shows only ASCII may still have a keyboard with accents.
            typed_in = "utf-8" if sys.stdin.encoding == "ascii" else None
            sys.stdin.reconfigure(encoding=typed_in, errors="replace")
            with suppress(ImportError):
                import readline

                # The up arrow would show a friend what was tried on the last turn.
                readline.set_auto_history(False)

    def ask(self) -> str:
        if self.interactive:
            return input(_PROMPT).strip()
        line = next(self._piped, None)
        if line is None:
            raise EOFError
        self._screen.unwrapped(_PROMPT + quote(line, 100))
        return line

    def confirm(self, question: Text) -> bool:
        if not self.interactive:
            return True
        self._screen.show(question, style="bold")
        return without_accents(self.ask()).lower() in words("confirm")

    def pause(self, message: Text) -> None:
        """Wait for Enter. Ignore one that comes at once, which is probably a double press."""
        if self.interactive:
            earliest = time.monotonic() + _DEBOUNCE_SECONDS
            self._screen.show(message, style="bold")
            _wait_for_enter()
            while time.monotonic() < earliest:
                _wait_for_enter()


def _wait_for_enter() -> None:
    # `input` changes the terminal's mode, which loses a Ctrl-D that was typed just before.
    if not sys.stdin.readline():
        raise EOFError


def _piped_lines() -> Iterator[str]:
    """Yield lines in any encoding that a record may have. An overlong one is cut short."""
    if sys.stdin is None:
        return
    source = sys.stdin.buffer
    encoding = detect_encoding(source.peek() if isinstance(source, io.BufferedReader) else b"")
    wide = encoding.startswith(("utf-16", "utf-32"))
    # Latin-1 keeps the bytes as they are, so that each line can show its own encoding.
    stream = io.TextIOWrapper(source, encoding if wide else "latin-1", errors="replace")
    longest = 4 * MAX_TEXT_LENGTH + 4
    try:
        while line := stream.readline(longest):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(longest)
            yield (line if wide else decode(line.encode("latin-1"))).strip()
    finally:
        stream.detach()

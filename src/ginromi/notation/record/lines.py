"""Cuts a record's text into numbered `key: value` lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ginromi.game.errors import GinromiError, RecordError

# In a name or a forfeit's reason, # is just a character.
_FREE_TEXT = re.compile(r"player|bot|end ?: ?seat . forfeits ?:", re.IGNORECASE)
_LETTER_THEN_DIGIT = re.compile(r"(?<=[a-z])(?=\d)")


class Line(NamedTuple):
    """Holds one line. As a context manager, it adds its number to any error raised inside."""

    number: int
    text: str
    key: str
    """The key is the text before the colon, in lower case. It is empty for a comment line."""
    value: str
    comment: str | None

    def __enter__(self) -> str:
        return self.value

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, GinromiError):
            raise self.error(error) from error

    def error(self, cause: GinromiError) -> RecordError:
        return RecordError("at_line", "line {line}: {cause}", line=self.number, cause=cause)


def split_lines(text: str) -> Iterator[Line]:
    """Yield the lines that are not blank."""
    # DOS programs end a file with Ctrl-Z.
    for number, raw in enumerate(re.split(r"\r*\n|\r", text.strip("\ufeff\x1a")), 1):
        line = " ".join(raw.split())
        if not line:
            continue
        body, mark, comment = line.partition("#")
        if _FREE_TEXT.match(line):
            body, mark = line, ""
        key, colon, value = body.partition(":")
        key = _LETTER_THEN_DIGIT.sub(" ", key.strip().lower()) or colon
        yield Line(number, line, key, value.strip(), comment.strip() if mark else None)

"""Keeps the output readable on a console that lacks accents or suit symbols."""

import codecs
import io
import sys

from ginromi.i18n.accents import without_accents

_PLAIN = str.maketrans("♣♦♥♠„”–─", 'CDHS""--')


def transliterate_output() -> None:
    """Make the output fall back to ASCII for characters that the console cannot show."""

    def plain_letters(error: UnicodeError) -> tuple[str, int]:
        if not isinstance(error, UnicodeEncodeError):
            raise error
        text = without_accents(error.object[error.start : error.end].translate(_PLAIN))
        return text.encode("ascii", "replace").decode(), error.end

    codecs.register_error("plain_letters", plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain_letters")

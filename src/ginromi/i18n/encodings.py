"""Turns bytes into text, in the encodings that people's editors and shells write."""

import os
from codecs import BOM_UTF8

_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250")
_NAME_ENCODINGS = ("utf-8", "cp1250", "cp852")
"""A Hungarian Windows writes the names in a ZIP archive in the last of these."""


def detect_encoding(data: bytes, encodings: tuple[str, ...] = _ENCODINGS) -> str:
    import chardet  # It is slow to import, and most commands read no file.

    # At the very end, an accented letter would pass for cut-off UTF-8, so something must follow.
    data += data[:4]
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=encodings, no_match_encoding="cp1250"
    )
    return (found["encoding"] or "cp1250").lower()


def decode(data: bytes) -> str:
    """Decode a file or a line. Bytes that do not fit its encoding become U+FFFD."""
    data = data.removeprefix(BOM_UTF8)
    return data.decode(detect_encoding(data), "replace")


def decode_name(file_name: str) -> str:
    """Make text of a file's name. Python marks the bytes that are not UTF-8 as unprintable."""
    if file_name.isprintable():
        return file_name
    data = os.fsencode(file_name)
    return data.decode(detect_encoding(data, _NAME_ENCODINGS), "backslashreplace")

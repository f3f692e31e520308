"""Refusals. Each has a stable code and parameters, so that it can be worded in any language."""

from typing import Any


class GinromiError(ValueError):
    """Bad input. `str()` gives the cause in English; `code` and `params` give it as data."""

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.params: dict[str, Any] = params

    def __str__(self) -> str:
        return self.template.format(**self.params)


class NotationError(GinromiError):
    """Text that is not a card, a hand, a move or a shuffle."""


class IllegalMoveError(GinromiError):
    """A well-formed move that the rules do not allow now."""


class RulesError(GinromiError):
    """An unknown preset or option, a value out of range, or options that contradict each other."""


class RecordError(GinromiError):
    """A match record that cannot be read, or that the rules do not bear out."""

    @property
    def line(self) -> int | None:
        """The number of the line at fault, from 1; `None` when the whole file is."""
        return self.params.get("line")


def quote(value: object, width: int = 40) -> str:
    """Make someone's text safe to repeat in a message: one short line, no control characters."""
    text = str(value)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:width])
    return shown + "..." * (len(text) > width)

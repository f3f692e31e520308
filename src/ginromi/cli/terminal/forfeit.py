"""Tells the author of a bot that has forfeited how to get that position into a debugger."""

from ginromi.i18n.language import translatable

HOW_TO_DEBUG = translatable('To debug it, see "Debug one position" in docs/your-bot.md: {call}')


def view_call(deal: int, move: int, *, alone: bool = False) -> str:
    return f"view_before(deal={deal}, move={move}{', alone=True' * alone})"

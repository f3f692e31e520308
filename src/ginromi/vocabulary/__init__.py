"""The words that people may type, in one module for each language.

It imports nothing else of ours, because even `game/` needs it, to read option values such as "yes".
"""

from importlib import import_module

LANGUAGES = ("en", "hu")  # English comes first: it needs no catalogue.
_MODULES = {code: import_module(f".{code}", __name__) for code in LANGUAGES}


def words(meaning: str, language: str | None = None) -> list[str]:
    """List the words for a key of `WORDS`, in one language or in all of them."""
    codes = [language] if language else LANGUAGES
    return [word for code in codes for word in _MODULES[code].WORDS[meaning].split()]


def pattern(name: str) -> str:
    """Join every language's entry in `PATTERNS` into one regular expression."""
    return f"(?:{'|'.join(filter(None, (each.PATTERNS[name] for each in _MODULES.values())))})"

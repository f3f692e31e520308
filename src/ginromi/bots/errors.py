from ginromi.game.errors import GinromiError


class BotError(GinromiError):
    """An unknown bot or option, or a bot asked to move out of turn."""


class ForfeitError(Exception):
    """A bot has failed. The text goes on from its name: `played "x": ...`."""

from ginromi.game.errors import GinromiError


class BotError(GinromiError):
    """A bot or an option is unknown, or a bot was asked to move out of turn."""


class ForfeitError(Exception):
    """A bot has failed. The message is meant to follow the bot's name: `played "x": ...`."""

from ginromi.game.errors import GinromiError


class EngineError(GinromiError):
    """The engine has failed in one call, for instance for lack of memory. The next may work."""

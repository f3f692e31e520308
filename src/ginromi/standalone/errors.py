"""The refusals that only the standalone app makes."""

from ginromi.app.core.errors import RequestError


class NeedsServerError(RequestError):
    def __init__(self) -> None:
        super().__init__("needs_server", "a second device needs a server")


class ImportRefusedError(RequestError):
    """A file cannot be imported, and nothing has changed."""

    def __init__(self, why: str) -> None:
        super().__init__(f"import_{why}", "the file is refused as {why}", why=why)

"""A real server process whose shuffles repeat."""

from benchmarks.rig import server


class Server(server.Server):
    def __init__(self, folder, *flags, stack=None, module="tests.server.seeded", **options):
        """With `stack`, a deal, the server cheats: it gives that deck whatever the shuffle says."""
        if stack:
            options["environment"] = {"STACKED_DECK": str(stack.deck)}
        super().__init__(folder, *flags, module=module, **options)

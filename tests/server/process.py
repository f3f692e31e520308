"""A real server process whose shuffles repeat."""

from benchmarks.rig import server
from tests.server.forks import Fork

_SEEDED = "tests.server.seeded"


class Server(server.Server):
    def __init__(self, folder, *flags, stack=None, module=_SEEDED, **options):
        """With `stack`, a deal, the server cheats: it gives that deck whatever the shuffle says.

        With another `module`, such as the real command, each start is a new Python's.
        """
        if stack:
            options["environment"] = {"STACKED_DECK": str(stack.deck)}
        super().__init__(folder, *flags, module=module, **options)

    def _spawn(self, arguments, environment):
        if self._module == _SEEDED:
            return Fork(self._module, arguments, environment, self._log)
        return super()._spawn(arguments, environment)

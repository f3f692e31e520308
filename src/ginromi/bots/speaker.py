"""A Python bot's side of the protocol."""

import json
from collections.abc import Iterable, Iterator

from . import Bot, protocol
from .entrants import failure, maker


def answers(spec: str, lines: Iterable[bytes]) -> Iterator[protocol.Json]:
    """One for each line. Whatever goes wrong is an `error`, and the next line is still read."""
    make = maker(spec)
    bot: Bot | None = None
    for line in filter(bytes.strip, lines):
        try:
            message = json.loads(line)
            if message["type"] == "new" and message["protocol"] == protocol.VERSION:
                bot = None
                bot = make(seed=int(message["seed"]))
                yield {"protocol": protocol.VERSION}
            elif message["type"] == "turn" and bot is not None:
                yield {"move": str(bot.choose(protocol.view_of(message)))}
            else:
                yield {"error": f'expected "new" with protocol {protocol.VERSION}, and then "turn"'}
        except (Exception, SystemExit) as error:
            yield {"error": failure(error)}

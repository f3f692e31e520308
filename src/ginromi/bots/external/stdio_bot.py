"""Lets a Python bot speak the protocol, for a host that runs it as a process."""

import json
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path

from ginromi.bots import Bot
from ginromi.bots.spec import factory
from ginromi.game.errors import quote
from ginromi.i18n.encodings import decode_name

from . import protocol


def answers(spec: str, lines: Iterable[bytes]) -> Iterator[protocol.Json]:
    """Answer each line. Whatever goes wrong is an `error`, and the next line is still read."""
    make = factory(spec)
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
            yield {"error": _summarise(error)}


def _summarise(error: BaseException) -> str:
    """Describe an exception in one line, with the innermost file and line of the bot's own code."""
    detail = quote(f"{type(error).__name__}: {error}", 120)
    others = "<", sys.prefix, os.path.dirname(os.__file__), str(Path(__file__).parents[2])
    frames = traceback.extract_tb(error.__traceback__)
    if own := [frame for frame in frames if not frame.filename.startswith(others)]:
        detail += f" ({quote(decode_name(os.path.basename(own[-1].filename)))}:{own[-1].lineno})"
    return detail

"""`ginromi bot` runs a bot over the protocol, on standard input and output."""

import json
import os
import sys

import click

from ginromi import bots
from ginromi.bots.external.stdio_bot import answers
from ginromi.bots.spec import is_built_in, is_path
from ginromi.cli.command import subcommand
from ginromi.cli.options import complete_from
from ginromi.i18n.language import translatable


@subcommand(
    "bot",
    "Let another program play against a bot, in lines of JSON.",
    epilog=translatable("NAME is one of ours, such as expert, or module:Class."),
)
@click.argument("name", metavar=translatable("NAME"), shell_complete=complete_from(bots.NAMES))
def command(name: str) -> None:
    if is_built_in(name) or not (":" in name or is_path(name)):
        bots.create(name)
    # The protocol keeps the real streams, so that nothing which the bot prints or reads is in it.
    with open(os.dup(0), "rb") as questions, open(os.dup(1), "wb") as out, open(os.devnull) as null:
        os.dup2(null.fileno(), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        for answer in answers(name, questions):
            out.write(json.dumps(answer).encode() + b"\n")
            out.flush()

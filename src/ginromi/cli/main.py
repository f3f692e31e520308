"""The entry point: picks the language, runs a command, and reports bad input in one line."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

import ginromi
from ginromi.game.errors import GinromiError
from ginromi.text.language import Language, translatable

from . import melds, play, replay, score, verify
from .terminal.screen import Screen, tolerate_any_console
from .usage import Command, Group, take_language, usage_error

BAD_INPUT = 2

app = typer.Typer(
    cls=Group, add_completion=False, context_settings={"help_option_names": ["--help", "-h"]}
)
for _command in (play, melds, score, replay, verify):
    app.command(_command.__name__.rpartition(".")[2], cls=Command, help=_command.HELP)(_command.run)


@app.callback(
    invoke_without_command=True,
    help=translatable("Gin römi, the Hungarian form of gin rummy."),
)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help=translatable("Show the version."))
    ] = False,
) -> None:
    if version:
        print(f"ginromi {ginromi.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main(arguments: Sequence[str] | None = None) -> int:
    tolerate_any_console()
    language = Language.of_system()
    try:
        rest, name = take_language(sys.argv[1:] if arguments is None else arguments)
        language = language if name is None else Language(name)
        status = app(rest, prog_name="ginromi", standalone_mode=False, obj=Screen(language))
        sys.stdout.flush()
    except typer.TyperException as error:
        problem = usage_error(error)
    except GinromiError as error:
        problem = error
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    else:
        return int(status or 0)
    print(f"ginromi: {language.explain(problem)}", file=sys.stderr)
    return BAD_INPUT

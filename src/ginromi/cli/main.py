"""Picks the language, runs a command, and reports bad input in one line.

It uses Click rather than Typer, which loads Pydantic and so doubles the time of `ginromi score`.
"""

import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

import click

import ginromi
from ginromi.game.errors import GinromiError
from ginromi.i18n.language import Language, translatable
from ginromi.system.files import from_os_error
from ginromi.vocabulary import LANGUAGES

from .command import Command
from .options import complete_from
from .terminal.screen import Screen
from .terminal.transliteration import transliterate_output
from .usage import extract_language, from_click_error

_COMMANDS = (
    *("serve", "play", "melds", "score", "replay", "verify", "review", "analyse"),
    *("arena", "train", "bot", "backup", "transfer", "prune", "completion"),
)
_BAD_INPUT = 2
_INTERRUPTED = 130

# Collecting every imported object at the exit would take a tenth of a short command's time.
atexit.register(gc.freeze)


class _LazyGroup(Command, click.Group):
    """Imports a command only when it is called, so that a quick one stays quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"ginromi.cli.commands.{cmd_name}"
        return import_module(module).command if cmd_name in _COMMANDS else None


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["--help", "-h"]},
    help=translatable("Gin römi, the Hungarian form of gin rummy. With no command: serve."),
)
@click.version_option(
    ginromi.__version__, message="ginromi %(version)s", help=translatable("Show the version.")
)
# `main` takes it out first; it is here so that completion can step over it.
@click.option("--lang", hidden=True, expose_value=False, shell_complete=complete_from(LANGUAGES))
@click.pass_context
def _root(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        serve = import_module("ginromi.cli.commands.serve").command
        with serve.make_context("serve", [], context) as defaults:
            serve.invoke(defaults)


def main(arguments: Sequence[str] | None = None) -> int:
    transliterate_output()
    language = Language.of_system()
    try:
        rest, name = extract_language(sys.argv[1:] if arguments is None else arguments)
        language = language if name is None else Language(name)
        status = _root.main(rest, "ginromi", standalone_mode=False, obj=Screen(language))
    except click.Abort:
        return _INTERRUPTED
    except click.UsageError as error:
        problem = from_click_error(error, language)
    except GinromiError as error:
        problem = error
    except OSError as error:
        problem = from_os_error(error)
    else:
        return int(status or 0)
    print(f"ginromi: {language.explain(problem)}", file=sys.stderr)
    return _BAD_INPUT

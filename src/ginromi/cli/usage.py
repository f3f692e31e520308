"""Reports a wrong command line, in messages that can be translated."""

from collections.abc import Sequence

import click

from ginromi.game.errors import GinromiError, quote
from ginromi.i18n.language import Language


class UsageError(GinromiError):
    """The command line cannot be used as it was given."""

    def __init__(self, template: str, /, **params: object) -> None:
        super().__init__("usage", template, **params)


def from_click_error(error: click.UsageError, language: Language) -> GinromiError:
    match error:
        case click.NoSuchOption(option_name=name):
            return UsageError("there is no option {name}; see --help", name=quote(name))
        case click.NoSuchCommand(command_name=name):
            return UsageError('there is no command "{name}"; see --help', name=quote(name))
        case click.MissingParameter(param=click.Parameter() as missing):
            is_option = isinstance(missing, click.Option)
            name = missing.opts[0] if is_option else language.translate(str(missing.metavar))
            return UsageError("{name} is missing; see --help", name=name)
        case click.BadParameter(param=click.Option(type=click.IntRange() as limits, opts=[name])):
            return UsageError(
                "{name} must be a whole number from {least} to {most}",
                name=name,
                least=limits.min,
                most=limits.max,
            )
        case click.BadParameter(param=click.Option(type=click.INT, opts=[name])):
            return UsageError("{name} must be a whole number", name=name)
        case click.BadOptionUsage(option_name=name) if "requires" in error.message:
            return UsageError("{name} needs a value", name=name)
        case click.BadOptionUsage(option_name=name):
            return UsageError("{name} takes no value", name=name)
    detail = quote(error.format_message(), 200)
    return UsageError("the command is not right: {detail}", detail=detail)


def check_exclusive(option: str, value: object, other: str, other_value: object) -> None:
    if value is not None and other_value is not None:
        raise UsageError("give {one} or {other}, not both", one=option, other=other)


def extract_language(arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """Return the arguments without `--lang`, and its value if it was given.

    It is read first, wherever it stands, so that errors in the other arguments can be translated.
    """
    rest, name, pending = [], None, iter(arguments)
    for argument in pending:
        if argument == "--":
            rest += [argument, *pending]
        elif argument.startswith("--lang="):
            name = argument.partition("=")[2]
        elif argument != "--lang":
            rest.append(argument)
        elif (name := next(pending, None)) is None:
            raise UsageError("{name} needs a value", name=argument)
    return rest, name

"""Help pages and usage errors in the user's language. Typer's own are in English only."""

import re
from collections.abc import Sequence
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from ginromi.game.errors import GinromiError, quote
from ginromi.text.language import Language, translatable

_TYPER_ERRORS = {
    r"No such option: (\S+)": translatable("there is no option {name}; see --help"),
    r"No such command '(.*?)'": translatable('there is no command "{name}"; see --help'),
    r"Missing (?:option|argument) '(.*?)'": translatable("{name} is missing; see --help"),
    r"Option '(.*?)' requires": translatable("{name} needs a value"),
    r"Option '(.*?)' does not take": translatable("{name} takes no value"),
    r"Invalid value for '(.*?)'.*integer": translatable("{name} must be a whole number"),
    r"Got unexpected extra argument\S* \((.*)\)": translatable(
        'there is nothing to do with "{name}"; put a value that has spaces in quotes'
    ),
}


def usage_error(error: typer.TyperException) -> GinromiError:
    message = error.format_message()
    for pattern, template in _TYPER_ERRORS.items():
        if found := re.match(pattern, message, re.DOTALL):
            return GinromiError("usage", template, name=quote(found[1]))
    return GinromiError("usage", "the command is not right: {detail}", detail=quote(message, 200))


def take_language(arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """Take `--lang` out wherever it stands: it is needed before the rest can be refused."""
    rest, name, pending = [], None, iter(arguments)
    for argument in pending:
        if argument == "--":
            rest += [argument, *pending]
        elif argument.startswith("--lang="):
            name = argument.partition("=")[2]
        elif argument != "--lang":
            rest.append(argument)
        elif (name := next(pending, None)) is None:
            raise GinromiError("usage", "{name} needs a value", name=argument)
    return rest, name


# Typer keeps the types of its context and formatter private, hence Any.
class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


def _write_help(command: Command | Group, context: Any, formatter: Any) -> None:
    language: Language = context.obj.language
    commands = command.commands if isinstance(command, Group) else {}
    operands = [language.say("COMMAND")] if commands else []
    options = []
    for parameter in command.params:
        value = language.translate(parameter.metavar) if parameter.metavar else ""
        if parameter.param_type_name == "argument":
            operands.append(value if parameter.required else f"[{value}]")
            label = value
        else:
            label = f"{parameter.opts[0]} {value}"
        options.append((label.strip(), language.translate(getattr(parameter, "help", ""))))
    options.append(("--lang en|hu", language.say("The language. Default: the system's.")))
    options.append(("--help", language.say("Show this help.")))

    usage = " ".join([*operands, language.say("[OPTIONS]")])
    formatter.write_usage(context.command_path, usage, language.say("Usage:") + " ")
    formatter.write_paragraph()
    formatter.write_text(language.translate(command.help or ""))
    if commands:
        with formatter.section(language.say("Commands")):
            rows = [(name, language.translate(each.help or "")) for name, each in commands.items()]
            formatter.write_dl(rows)
    with formatter.section(language.say("Options")):
        formatter.write_dl(options)

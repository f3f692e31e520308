"""Arguments and options that several commands share."""

import json
from typing import Annotated

import typer

from ginromi.text.language import translatable

RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar=translatable("RULES"),
        help=translatable(
            "romi (the default), gin or oklahoma, with any options: romi:target=50,set_aside=points"
        ),
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help=translatable("Print only JSON."))]
RecordArgument = Annotated[
    str, typer.Argument(metavar=translatable("FILE"), help=translatable("A match record."))
]


def print_json(answer: object) -> None:
    """Cards and moves come out as their canonical text."""
    print(json.dumps(answer, default=str))

"""Prints the page's client, `web/src/net/api.ts`, which has a function for each declared request.

It is committed, because a wheel's page is built where the application cannot be imported.
"""

from inspect import Parameter, getdoc
from typing import Any, get_args, get_origin

from pydantic.alias_generators import to_camel

from ginromi.app.core.request import Route
from ginromi.standalone.routes import ROUTES

_HEADER = """\
// `make client` generates this file from the requests that the application declares.

import { blob, type Credentials, json, send } from "./request";
import type * as wire from "./wire";
"""
_CREDENTIALS = {
    "table": ("seat: Credentials", "token: seat.secret"),
    "pad": ("token: string", "token"),
    "review": ("token: string", "token"),
    "club": ("token: string", "token"),
}
_TYPES: dict[object, str] = {str: "string", int: "number", bool: "boolean", bytes: "Blob"}


def client() -> str:
    return f"{_HEADER}\nexport const api = {{\n{''.join(map(_function, ROUTES))}}};\n"


def _function(route: Route) -> str:
    request, answer = route.request, route.signature.return_annotation
    parameters, options = [[each] for each in _CREDENTIALS.get(request.who, ())] or [[], []]
    parameters += map(_parameter, route.inputs)
    if route.body:
        options.append(f"body: {route.body.name}")
    if query := [each.name for each in route.inputs if each.default is not Parameter.empty]:
        options.append(f"query: {{ {', '.join(query)} }}")
    if request.slow:
        options.append("slow: true")
    path = request.path.replace("{name}", "{seat.table}").replace("{", "${")
    call = "send" if answer is None else "blob" if answer is bytes else f"json<{_type(answer)}>"
    summary = (getdoc(route.handler) or "").partition("\n")[0]
    return (
        f"  /** {summary} */\n"
        f"  {to_camel(route.handler.__name__)}: ({', '.join(parameters)}) =>\n"
        f'    {call}("{request.method}", `{path}`, {{{", ".join(options)}}}),\n'
    )


def _parameter(parameter: Parameter) -> str:
    optional = "" if parameter.default is Parameter.empty else "?"
    return f"{parameter.name}{optional}: {_type(parameter.annotation)}"


def _type(annotation: Any) -> str:
    """Give a type's name in TypeScript. Of `X | None` and of `Annotated[X, …]`, only X counts."""
    if arguments := get_args(annotation):
        return _type(arguments[0]) + ("[]" if get_origin(annotation) is list else "")
    return _TYPES.get(annotation) or f"wire.{annotation.__name__}"


if __name__ == "__main__":
    print(client(), end="")

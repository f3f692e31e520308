"""Finds the route for a request that the page sends to the worker. The paths are the server's."""

import re
from functools import cache
from inspect import Parameter
from typing import Any
from urllib.parse import parse_qsl

from pydantic import TypeAdapter

from ginromi.app import application
from ginromi.app.core.errors import NeedsServerError, RequestError
from ginromi.app.core.request import Route, routes_of

from .transfer import Transfer

ROUTES = [*application.ROUTES, *routes_of(Transfer)]
_PATTERNS = [re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", each.request.path)) for each in ROUTES]


def read_request(url: str, body: bytes) -> tuple[Route, dict[str, Any]]:
    """Find a request by its path, and read its inputs. Bad ones raise `ValidationError`."""
    path, _, query = url.partition("?")
    for route, pattern in zip(ROUTES, _PATTERNS, strict=True):
        if found := pattern.fullmatch(path):
            if route.request.needs_server:
                raise NeedsServerError
            inputs: dict[str, Any] = dict(parse_qsl(query)) | found.groupdict()
            for each in route.inputs:
                if each == route.body:
                    inputs[each.name] = _read_body(each, body)
                elif each.name in inputs:
                    inputs[each.name] = _adapter(each.annotation).validate_python(inputs[each.name])
            return route, inputs
    raise RequestError("not_found", "there is no such request")


def _read_body(parameter: Parameter, body: bytes) -> object:
    return body if parameter.annotation is bytes else parameter.annotation.model_validate_json(body)


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)

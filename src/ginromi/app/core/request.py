"""Declares a request, once: its method, its path, who may ask, and the method that handles it.

Both carriers mount these declarations, and the page's client is generated from them.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from .grants import Subject

_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[Any]])

Who = Literal["anybody", "player"] | Subject
Rate = Literal["hints", "tables", "reviews"]

LARGEST_MESSAGE = 4096


@dataclass(frozen=True)
class Request:
    """A decorator that declares a method as the handler of a request.

    The handler's annotations give the request's types, and its docstring is the API's description.

    A parameter named `caller` gets the `Caller`, and one named `grant` gets their grant to the
    table, pad, review or club. A parameter that is a model, or bytes, is the body. The others come
    from the path or else from the query.
    """

    method: Literal["GET", "POST"]
    path: str
    """A table's name stands in it as `{name}`."""
    who: Who = "anybody"
    """Who may ask.

    `player` needs a signed-in device, and `table`, `pad`, `review` and `club` need a grant to the
    one that is asked about.
    """
    status: int = 200
    media_type: str | None = None
    """If this is given, the handler returns the bytes of a file, and not a value for JSON."""
    largest_body: int = LARGEST_MESSAGE
    rate: Rate | None = None
    """Names a further rate limit that a server counts this request against, by address."""
    slow: bool = False
    """The answer may wait for other tables' bots, so the page allows it more time."""
    needs_server: bool = False
    sets_cookie: bool = False

    def __call__(self, handler: _Handler) -> _Handler:
        vars(handler)["request"] = self
        return handler


@dataclass(frozen=True)
class Route:
    """Holds a declared request with its handler, which is a method of the class `part`."""

    request: Request
    part: type
    handler: Callable[..., Awaitable[Any]]
    signature: inspect.Signature

    @property
    def inputs(self) -> list[inspect.Parameter]:
        """List the handler's parameters that the client must send."""
        given = "self", "caller", "grant"
        return [each for name, each in self.signature.parameters.items() if name not in given]

    @property
    def body(self) -> inspect.Parameter | None:
        return next((each for each in self.inputs if _is_body(each.annotation)), None)


def routes_of(*parts: type) -> list[Route]:
    """List the requests that these classes declare."""
    return [
        Route(method.request, part, method, inspect.signature(method))
        for part in parts
        for method in vars(part).values()
        if hasattr(method, "request")
    ]


def _is_body(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel | bytes)

"""`ginromi serve`, or plain `ginromi`, starts the server and opens the table in a browser."""

import os
import re
import sys
import threading
import unicodedata
import webbrowser
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING

import click

from ginromi import bots
from ginromi.bots.runner import check
from ginromi.cli.command import number_option, option, subcommand
from ginromi.cli.options import db_option, move_seconds_option
from ginromi.cli.paths import default_database
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.usage import UsageError
from ginromi.game.errors import GinromiError
from ginromi.i18n.language import translatable
from ginromi.notation.players import is_visible

if TYPE_CHECKING:
    from ginromi.server.process.address import Address

DEFAULT_PORT = 5210
_LOOPBACK, _ALL_INTERFACES = "127.0.0.1", "0.0.0.0"


class _BotSpecs(click.types.StringParamType):
    envvar_list_splitter = ";"  # A command has spaces in it.


@subcommand(
    "serve",
    "Open the table in a browser.",
    epilog=translatable("Each option is also read from the environment, like GINROMI_PUBLIC_URL."),
    context_settings={"auto_envvar_prefix": "GINROMI"},
)
@number_option(
    "--port", "The port. Default: 5210; 0 takes any free one.", (0, 65535), default=DEFAULT_PORT
)
@db_option
@option("--lan", "Let devices on the local network join.", is_flag=True)
@option("--no-browser", "Do not open the page.", is_flag=True)
@number_option(
    "--bot-pause", "Milliseconds before each move of a bot. Default: 700.", (0, 60_000), default=700
)
@option(
    "--bot",
    'Offer your own bot too, like: mine=my_module:MyBot, "js=cmd:node bot.js"',
    translatable("NAME=BOT"),
    multiple=True,
    type=_BotSpecs(),
)
@move_seconds_option
@option("--host", "The IP address to listen on. Default: 127.0.0.1.", translatable("ADDRESS"))
@option("--public-url", "Where players reach the server, if it is behind a proxy.", "URL")
@option(
    "--proxy",
    "Believe X-Forwarded-For from these addresses or networks only.",
    translatable("ADDRESS"),
    default="",
)
@number_option("--workers", "How many processes. Default: 1.", (1, 64), default=1)
@option("--metrics", "Serve Prometheus metrics here. Default: nowhere.", "[HOST:]PORT")
@option(
    "--limits",
    "Change limits, like: tables=2000,address_sockets=1000",
    translatable("LIMITS"),
    default="",
)
@click.pass_obj
def command(
    screen: Screen,
    port: int,
    db: str | None,
    lan: bool,
    no_browser: bool,
    bot_pause: int,
    bot: tuple[str, ...],
    move_seconds: int,
    host: str | None,
    public_url: str | None,
    proxy: str,
    workers: int,
    metrics: str | None,
    limits: str,
) -> None:
    # These are slow to import, and `--help` does not need them.
    from ginromi.server.launch import serve
    from ginromi.server.process.address import public_origin
    from ginromi.server.process.limits import Limits
    from ginromi.server.process.settings import Settings

    settings = Settings(
        database=db or default_database(),
        port=port,
        host=_parse_host(host, "--host") if host else _ALL_INTERFACES if lan else _LOOPBACK,
        lan=lan,
        public_url=public_origin(public_url) if public_url else None,
        proxies=_parse_proxies(proxy),
        workers=workers,
        metrics=_parse_metrics(metrics) if metrics else None,
        limits=Limits.parse(limits),
        bot_pause=bot_pause / 1000,
        bots=_parse_bots(bot),
        move_seconds=move_seconds,
        language=screen.language.code,
    )

    def on_ready(address: "Address", metrics_url: str | None) -> None:
        _announce(screen, address, metrics_url)
        if not (no_browser or public_url) and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[address.local_url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(settings, on_ready)


def _parse_bots(given: tuple[str, ...]) -> dict[str, str]:
    own: dict[str, str] = {}
    for typed, _, spec in (each.partition("=") for each in given):
        name = unicodedata.normalize("NFC", typed.strip().lower())
        if not (re.fullmatch(r"[\w-]{1,20}", name) and is_visible(name) and spec):
            raise _bad_value("--bot", 'mine=my_module:MyBot, "js=cmd:node bot.js"')
        if name in own or name in bots.NAMES:
            raise UsageError('there is a bot "{name}" already', name=name)
        check(spec.strip())
        own[name] = spec.strip()
    return own


def _parse_host(text: str, option: str) -> str:
    try:
        return str(ip_address(_LOOPBACK if text.lower() == "localhost" else text.strip("[] ")))
    except ValueError:
        raise _bad_value(option, "127.0.0.1, 0.0.0.0, ::") from None


def _parse_metrics(text: str) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    if not (port.isdecimal() and len(port) < 6 and int(port) < 65536):
        raise _bad_value("--metrics", "9210, 10.0.0.5:9210")
    return _parse_host(host or _LOOPBACK, "--metrics"), int(port)


def _parse_proxies(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(each, strict=False)) for each in text.replace(",", " ").split())
    except ValueError:
        raise _bad_value("--proxy", "127.0.0.1, 10.0.0.0/24") from None


def _bad_value(option: str, examples: str) -> GinromiError:
    return UsageError(
        "{name} takes a value such as these: {examples}", name=option, examples=examples
    )


def _announce(screen: Screen, address: "Address", metrics_url: str | None) -> None:
    _ = screen.language.translate
    screen.unwrapped(_("The table is at {url}", url=address.local_url), "bold")
    if address.public_url:
        screen.unwrapped(_("Through the proxy: {url}", url=address.public_url), "bold")
    elif address.lan_host:
        screen.unwrapped(_("On the local network: {url}", url=address.for_others()), "bold")
        screen.qr_code(address.for_others())
        for host in address.other_hosts:
            url = f"http://{host}:{address.port}"
            screen.unwrapped(_("If that one does not work: {url}", url=url))
    if metrics_url:
        screen.unwrapped(_("Metrics: {url}", url=metrics_url))
    screen.say("Ctrl-C stops the server. Every match is kept.")
    sys.stdout.flush()


def _has_desktop() -> bool:
    """Tell whether there is a desktop. Without one, `webbrowser` takes over the terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))

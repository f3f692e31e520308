"""`ginromi serve`, or plain `ginromi`: the table in a browser."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from ginromi.text.files import naming_file
from ginromi.text.language import translatable

from .saves import data_folder
from .terminal.screen import Screen
from .usage import Command

if TYPE_CHECKING:
    from ginromi.server.address import Address

DEFAULT_PORT = 5210


@click.command("serve", cls=Command, help=translatable("Open the table in a browser."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar=translatable("N"),
    help=translatable("The port. Default: 5210; 0 takes any free one."),
)
@click.option(
    "--db",
    metavar=translatable("FILE"),
    help=translatable("The SQLite database. Default: in your data folder."),
)
@click.option("--lan", is_flag=True, help=translatable("Let devices on the local network join."))
@click.option("--no-browser", is_flag=True, help=translatable("Do not open the page."))
@click.option(
    "--bot-pause",
    type=click.IntRange(0, 60_000),
    default=700,
    metavar=translatable("N"),
    help=translatable("Milliseconds before each move of a bot. Default: 700."),
)
@click.pass_obj
def command(
    screen: Screen, port: int, db: str | None, lan: bool, no_browser: bool, bot_pause: int
) -> None:
    from ginromi.server.launch import serve  # Slow to import, and `--help` does not need it.

    if db is None:
        with naming_file(data_folder()):
            data_folder().mkdir(parents=True, exist_ok=True)
        db = str(data_folder() / "tables.sqlite")

    def ready(address: "Address") -> None:
        _announce(screen, address)
        if not no_browser and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[address.local_url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(port, db, lan=lan, bot_pause=bot_pause / 1000, ready=ready)


def _announce(screen: Screen, address: "Address") -> None:
    import segno

    say = screen.language.say
    screen.unwrapped(say("The table is at {url}", url=address.local_url), "bold")
    if address.lan_host:
        screen.unwrapped(say("On the local network: {url}", url=address.for_others()), "bold")
        screen.qr_code([*map(list, segno.make_qr(address.for_others()).matrix_iter(border=2))])
    screen.say("Ctrl-C stops the server. Every match is kept.")
    sys.stdout.flush()


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))

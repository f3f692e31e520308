"""Prints translated text and coloured cards."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from string import Formatter

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from ginromi.game.cards import Card, Cards
from ginromi.game.melds import Layout
from ginromi.i18n.language import Language

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Fixed entries of the 256-colour palette: themes repaint the first sixteen.
_BLACK_CARD = "color(16) on color(231)"
_RED_CARD = "color(160) on color(231)"
_MAX_RULE_WIDTH = 72
_MIN_CELL_WIDTH = 12
_UNLIMITED_WIDTH = 10_000


def _console(*, stderr: bool = False) -> Console:
    return Console(color_system=None if os.environ.get("NO_COLOR") else "auto", stderr=stderr)


class Screen:
    """Writes to the console. It reads no markup, so a player's name is always shown as it is."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._console = _console()

    def text(self, template: str, /, **params: object) -> Text:
        """Translate a message whose parameters may be cards, layouts or other texts."""
        text = Text()
        for literal, name, _, _ in Formatter().parse(self.language.gettext(template)):
            text.append(literal)
            if name:
                text.append(self.render(params[name]))
        return text

    def say(self, template: str, /, **params: object) -> None:
        self.show(self.text(template, **params))

    def warn(self, template: str, /, **params: object) -> None:
        """Print a message on standard error."""
        print(self.text(template, **params).plain, file=sys.stderr, flush=True)

    def show(self, *parts: object, style: str = "") -> None:
        """Print the parts on one line, with three spaces between them."""
        line = Text("   ", style=style).join(map(self.render, parts))
        self._console.print(line, soft_wrap=not self._console.is_terminal)

    def unwrapped(self, line: str, style: str = "") -> None:
        """Print a line without wrapping it, so that it can be copied."""
        self._console.print(Text(line, style=style), soft_wrap=True)

    def heading(self, title: Text) -> None:
        title.stylize("bold")
        rule = Rule(Text.assemble(("── ", "dim"), title), style="dim", align="left")
        self.show()
        # Rich would cut a long title short.
        self._show_block(rule, max(min(self._console.width, _MAX_RULE_WIDTH), title.cell_len + 5))

    def columns(self, rows: Sequence[Sequence[object]]) -> None:
        """Print indented rows whose cells line up. On a narrow screen the last cell wraps first."""
        if not rows:
            return
        cells, wraps = [[*map(self.render, row)] for row in rows], self._console.is_terminal
        grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True, expand=wraps)
        for row in cells:
            grid.add_row(*row)
        for column in grid.columns:
            column.overflow = "fold"
        if wraps:
            least = min(_MIN_CELL_WIDTH, max(row[-1].cell_len for row in cells))
            grid.columns[-1].ratio, grid.columns[-1].width = 1, least
        self._show_block(grid, self._console.width if wraps else _UNLIMITED_WIDTH)

    def _show_block(self, block: RenderableType, width: int) -> None:
        """Print a horizontal line or a table, without the spaces that Rich pads its lines with."""
        options = replace(self._console.options, max_width=width, encoding="utf-8")
        for segments in self._console.render_lines(block, options, pad=False):
            line = Text.assemble(*((each.text, each.style or "") for each in segments))
            line.rstrip()
            self.show(line)

    def qr_code(self, url: str) -> None:
        """Draw a QR code, unless the console's encoding lacks the block characters for it."""
        import segno

        code = io.StringIO()
        segno.make_qr(url).terminal(code, border=2, compact=True)
        with suppress(UnicodeEncodeError):
            code.getvalue().encode(self._console.encoding)
            # segno draws for a dark background, and not every scanner reads the inverse.
            self.unwrapped(code.getvalue().rstrip("\n"), "color(231) on color(16)")

    @contextmanager
    def status(self, message: Text) -> Iterator[None]:
        """Show a message on a terminal for as long as the work inside takes."""
        from rich.live import Live

        plain = not self._console.is_terminal or self._console.is_dumb_terminal
        with nullcontext() if plain else Live(message, console=self._console, transient=True):
            yield

    @contextmanager
    def progress(self, total: int | None) -> Iterator[Callable[[int, str], None]]:
        """Show a bar if standard error is a terminal. Yield `advance(done, note)` to move it."""
        from rich.progress import Progress

        console = _console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=total)
            yield lambda done, note: bar.update(task, completed=done, description=note)

    def clear(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self._console.is_dumb_terminal or not self._console.is_terminal:
            self._console.line(self._console.height * 2)
            return
        self._console.clear()
        if not self._console.legacy_windows:
            print("\x1b[3J", end="", flush=True)

    def render(self, value: object) -> Text:
        match value:
            case Text():
                return value
            case Card():
                rank = "10" if value.rank == 10 else str(value)[0]
                style = _RED_CARD if value.suit in "DH" else _BLACK_CARD
                return Text.assemble((rank + _SYMBOLS[value.suit], style))
            case Cards():
                return Text(" ").join(map(self.render, value))
            case Layout():
                # By rank, so that pairs and near runs stand together.
                loose = Cards(sorted(value.loose, key=lambda card: card.rank))
                groups = [*map(self.meld, value.melds), *([self.render(loose)] if loose else [])]
                return Text("  ").join(groups)
            case _:
                return Text(str(value))

    def meld(self, cards: Cards) -> Text:
        return Text.assemble("[", self.render(cards), "]")

"""`ginromi play` starts or resumes a match in the terminal."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from ginromi import bots
from ginromi.bots.runner import BotRunner, check
from ginromi.bots.spec import is_built_in, player_of, runs_from_a_record
from ginromi.cli import saves
from ginromi.cli.command import option, subcommand
from ginromi.cli.options import PATH, complete_from, move_seconds_option, rules_option, seed_option
from ginromi.cli.terminal.keyboard import Keyboard
from ginromi.cli.terminal.match_loop import MatchLoop
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.usage import UsageError, check_exclusive
from ginromi.game.errors import GinromiError, quote
from ginromi.game.match import Match
from ginromi.game.rules import Rules
from ginromi.game.shuffle import fresh_bot_seed
from ginromi.i18n.language import Language, translatable
from ginromi.notation.players import Player, new_player
from ginromi.notation.record import Record


@subcommand("play", "Play a match against a bot, or against a friend at this keyboard.")
@click.argument("file", required=False, type=PATH, metavar=translatable("FILE"))
@option(
    "--bot",
    'easy, medium (the default), hard, expert, module:Class or "cmd:COMMAND".',
    translatable("NAME"),
    shell_complete=complete_from(bots.NAMES),
)
@option(
    "--friend", "Play this person at the same keyboard, instead of a bot.", translatable("NAME")
)
@option("--name", "Your name.", translatable("NAME"))
@rules_option
@seed_option
@move_seconds_option
@option(
    "--save",
    "Where the match is saved. Default: your data folder.",
    translatable("FILE"),
    type=PATH,
)
@option(
    "--resume", "Go on with the match in FILE, or with the latest unfinished one.", is_flag=True
)
@click.pass_obj
def command(
    screen: Screen,
    file: str | None,
    bot: str | None,
    friend: str | None,
    name: str | None,
    rules: Rules | None,
    seed: int | None,
    move_seconds: int,
    save: str | None,
    resume: bool,
) -> None:
    check_exclusive("--bot", bot, "--friend", friend)
    check_exclusive(screen.language.translate("FILE"), file, "--save", save)
    if file is not None and not resume:
        raise UsageError('put --resume, --save or --bot before "{text}"', text=quote(file))
    chosen = save if file is None else file
    if resume:
        path = (
            saves.latest_unfinished(lambda error: screen.show(screen.language.explain(error)))
            if chosen is None
            else Path(os.path.expanduser(chosen))
        )
        record = saves.load(path)
        _check_same_match(record, rules, bot, [name, friend])
    else:
        you = new_player(screen.language.translate("Player") if name is None else name)
        match = Match(rules or Rules.preset())
        path = saves.new_path(chosen)
        record = Record(match, (you, _opponent(bot, friend, seed)))

    saver = saves.Autosaver(path)
    with ExitStack() as stack:
        runners = {
            seat: stack.enter_context(BotRunner(_spec_of(player, bot), move_seconds))
            for seat, player in enumerate(record.players)
            if player.bot
        }
        for seat, runner in runners.items():
            runner.begin_or_refuse(record.players[seat].seed)
        loop = MatchLoop(screen, Keyboard(screen), record, runners, seed, saver.save)
        try:
            loop.play()
        except KeyboardInterrupt:
            screen.show()
            _show_saved(screen, loop.record, saver, bot, seed)
            raise
    _show_saved(screen, loop.record, saver, bot, seed)


def _opponent(bot: str | None, friend: str | None, seed: int | None) -> Player:
    if friend is not None:
        return new_player(friend)
    spec = bots.DEFAULT if bot is None else bot
    check(spec)
    return player_of(spec, fresh_bot_seed(seed, 1))


def _spec_of(player: Player, typed: str | None) -> str:
    """Return the bot to run for this player.

    A saved match could name any code to run, or any file to read. So unless the bot is built in,
    with our own weights, the user must also have given it with `--bot`, which is `typed`.
    """
    if runs_from_a_record(player.name):
        return player.name
    if typed is None and is_built_in(player.name):
        raise GinromiError(
            "own_weights",
            'the match is against "{name}"; give it with --bot, and the path of those weights',
            name=quote(player.name, 500),
        )
    if typed is None or player_of(typed, None).name != player.name:
        raise GinromiError(
            "own_bot",
            'a saved match cannot start a bot that is not ours; if you trust "{name}",'
            " give it with --bot",
            name=quote(player.name, 500),
        )
    check(typed)
    return typed


def _check_same_match(
    record: Record, rules: Rules | None, bot: str | None, names: list[str | None]
) -> None:
    """Refuse options that would change the rules or the players of a resumed match."""
    seated = {(player.bot, player.name.lower()) for player in record.players}
    wanted = [(True, bot and player_of(bot, None).name), *((False, name) for name in names)]
    others = [
        name
        for is_bot, name in wanted
        if name is not None and (is_bot, Player(name, bot=is_bot).name.lower()) not in seated
    ]
    if rules not in (None, record.match.rules):
        others.append(str(rules))
    if others:
        raise GinromiError(
            "other_match",
            'the saved match keeps its own rules and players, so "{text}" cannot be used',
            text=quote(others[0]),
        )


def _show_saved(
    screen: Screen, record: Record, saver: saves.Autosaver, bot: str | None, seed: int | None
) -> None:
    if not saver.enabled:
        return
    if record.match.result:
        screen.say("The record of the match:")
        words = ["replay", str(saver.path)]
    else:
        screen.say("The match is saved. To go on:")
        words = ["play", "--resume", str(saver.path)]
        words += ["--bot", bot] if bot and not runs_from_a_record(bot) else []
        words += [] if seed is None else ["--seed", str(seed)]
    if screen.language.code != Language.of_system().code:
        words += ["--lang", screen.language.code]
    # After `make run`, the command is in a virtual environment and not on the PATH.
    program = ["ginromi"] if shutil.which("ginromi") else [sys.executable, "-m", "ginromi"]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    screen.unwrapped("  " + quote(join([*program, *words]), 4096))

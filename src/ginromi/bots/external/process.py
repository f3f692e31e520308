"""Runs a bot in another process, which may crash, hang, or never stop writing."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import cast

from ginromi.bots.errors import ForfeitError
from ginromi.game.errors import quote
from ginromi.game.view import View

from . import protocol, reaper

MOST_BYTES = 64 * 1024
"""This limits one answer, and separately what a bot writes to standard error during one."""
MOVES_TO_START = 6
"""The time limit for starting a game is this multiple of a move's, as a bot may load a lot."""
_SHUTDOWN_SECONDS = 2
_EXIT_SECONDS = 0.5


class BotProcess:
    """Starts a bot's program, and exchanges messages with it within limits of time and size."""

    def __init__(
        self,
        command: list[str],
        move_seconds: float,
        folder: Path | None = None,
        quiet: bool = False,
    ) -> None:
        self._move_seconds, self._quiet = move_seconds, quiet
        # A Python class is run by our own program, which does flush.
        self._may_not_flush = "ginromi" not in command
        pipe, self._mark = subprocess.PIPE, reaper.new_mark()
        try:
            self._process = subprocess.Popen(
                # By itself, Windows finds no npx.cmd, and prefers its own folders to the PATH.
                [shutil.which(command[0]) or command[0], *command[1:]],
                cwd=folder,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
                creationflags=reaper.OWN_GROUP,
                env={**os.environ, self._mark: "1"},
            )
        except OSError as error:
            raise ForfeitError(f"could not be started: {error.strerror}") from error
        reaper.watch(self._process.pid, self._mark)
        self._questions = SimpleQueue[bytes | None]()
        self._answers = SimpleQueue[bytes | ForfeitError]()
        self._stderr_bytes, self._stderr_tail, self._healthy = 0, b"", True
        # Pipes cannot be waited for with a time limit on every system; threads can be left behind.
        self._relay = threading.Thread(target=self._relay_errors, daemon=True)
        self._relay.start()
        threading.Thread(target=self._exchange, daemon=True).start()

    def begin(self, seed: int) -> None:
        answer = self._ask(protocol.new_game(seed), MOVES_TO_START * self._move_seconds)
        if answer.get("protocol") != protocol.VERSION:
            wanted = json.dumps({"protocol": protocol.VERSION})
            raise ForfeitError(
                f"answered a new game with {quote(json.dumps(answer))}, not {wanted}"
            )

    def choose(self, view: View) -> str:
        answer = self._ask(protocol.turn(view), self._move_seconds)
        if not isinstance(move := answer.get("move"), str):
            raise ForfeitError(f'answered a turn with no "move": {quote(json.dumps(answer))}')
        return move

    def close(self) -> None:
        """Ask the bot to stop by ending its input, and then kill it with all that it started."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SHUTDOWN_SECONDS if self._healthy else 0)
        reaper.reap(self._process.pid, self._mark)
        self._process.kill()  # On Windows, which has no groups, in case it has lost its mark.
        self._process.wait()
        self._relay.join(_EXIT_SECONDS)

    def _ask(self, question: protocol.Json, seconds: float) -> protocol.Json:
        self._stderr_bytes, self._healthy = 0, False
        self._questions.put(json.dumps(question).encode() + b"\n")
        try:
            line = self._answers.get(timeout=seconds)
        except Empty:
            if self._process.poll() is None:
                hint = "; does it flush?" * (question["type"] == "new" and self._may_not_flush)
                raise ForfeitError(f"gave no answer in {seconds:g} s{hint}") from None
            line = b""  # It has died, but something that it started still holds the pipe.
        if isinstance(line, ForfeitError):
            raise line
        if not line:
            raise ForfeitError(self._exit_reason())
        if len(line) > MOST_BYTES:
            raise ForfeitError(f"flooded its output with over {MOST_BYTES} bytes")
        answer = _read(line)
        self._healthy = True
        # Many JSON libraries write a field that was never set as null, or as empty text.
        if answer.get("error"):
            raise ForfeitError(f"failed: {quote(answer['error'], 170)}")
        return answer

    def _exit_reason(self) -> str:
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its input or output"
        self._relay.join(_EXIT_SECONDS)
        lines = self._stderr_tail.decode(errors="replace").strip().splitlines()
        # Some languages end a crash's report with its cause, and others with a stack or a version.
        cause = next((each for each in reversed(lines) if "error" in each.lower()), None)
        last = f": {quote((cause or lines[-1]).strip(), 140)}" if lines else ""
        how = f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
        return how + last

    def _exchange(self) -> None:
        source, sink = self._process.stdout, self._process.stdin
        assert source
        assert sink
        with source, suppress(OSError), sink:
            while question := self._questions.get():
                # If it has gone, what it wrote before that, or the end of its output, tells why.
                with suppress(OSError):
                    sink.write(question)
                    sink.flush()
                self._answers.put(source.readline(MOST_BYTES + 1))

    def _relay_errors(self) -> None:
        with cast(BufferedReader, self._process.stderr) as source:
            while data := source.read1():
                self._stderr_bytes += len(data)
                if self._stderr_bytes > MOST_BYTES and not self._quiet:
                    flood = f"flooded standard error with over {MOST_BYTES} bytes in one move"
                    self._answers.put(ForfeitError(flood))
                    return
                self._stderr_tail = (self._stderr_tail + data)[-2000:]
                if self._quiet:
                    continue
                with suppress(OSError, ValueError):
                    sys.stderr.write(data.decode(errors="replace"))
                    sys.stderr.flush()


def _read(line: bytes) -> protocol.Json:
    with suppress(ValueError, RecursionError):
        if isinstance(answer := json.loads(line), dict):
            return answer
    text = quote(line.decode(errors="replace").strip())
    raise ForfeitError(f'wrote "{text}", which is no JSON object; notes go to standard error')

"""What any install must be able to do, outside the checkout and with no Node."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import ginromi
from tests.processes import eventually
from tests.server.client import Seat, play, request


def check(command, folder):
    # No cache can be made under a file, so it also shows that none is needed.
    (folder / "file").touch()
    nowhere = str(folder / "file" / "cache")
    how = {"cwd": folder, "env": {"PATH": "", "HOME": nowhere, "LANG": "C.UTF-8"}}
    if os.name == "nt":
        how["env"] |= {"SYSTEMROOT": os.environ["SYSTEMROOT"], "PYTHONUTF8": "1"}

    def run(*words):
        return subprocess.check_output([command, *words], encoding="utf-8", **how)

    assert run("--version") == f"ginromi {ginromi.__version__}\n"
    assert "Deadwood" in run("melds", "7h")
    assert "Különálló lapok" in run("melds", "7h", "--lang", "hu")
    flags, log = ["--port", "0", "--db", "db", "--bot-pause", "0"], folder / "log"
    with (
        log.open("w") as out,
        subprocess.Popen([command, "serve", *flags], stdout=out, stderr=out, **how) as process,
    ):
        try:
            eventually(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            server = SimpleNamespace(url=re.search(r"http://\S+", log.read_text())[0])
            script = re.search(r'src="(/assets/.*?)"', request(server, "GET", "/").text)[1]
            code = request(server, "GET", script).text
            assert "Kopogási határ" in code
            cards = re.search(r"/assets/cards-\w+", code)[0]
            assert "<svg" in request(server, "GET", f"{cards}/2/QH.svg").text
            assert "Preact" in request(server, "GET", "/assets/licences.txt").text.title()
            with Seat.new(server, bot="expert", rules="romi:deals=2") as anna:
                play(anna)
            record = ginromi.Record.parse(anna.ask("GET", "/record").content)
        finally:
            process.kill()
    assert record.match.result.ending == "points"
    assert record.players[1].weights == ginromi.bots.identity("expert", 1).weights


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(os.path.abspath(sys.argv[1]), Path(scratch))
    print("It works.")

"""Makes changed copies of the built standalone app, with names and hashes as a build gives."""

import base64
import json
import random
import re
import shutil
from hashlib import sha256

from benchmarks.rig.static_host import SITE
from tests.browser.device import KEEP_WORKER

NEW_TAGLINE = "The second version"
FOUND, KEPT = "found the snapshot", "kept the snapshot"

# Only a shuffle's secret and a bot's seed have 32 bytes, so names and keys stay random.
_SEED = """{
    const secrets = %s, fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = bytes => bytes.length === 32 && secrets.length
        ? (bytes.set(secrets.shift()), bytes) : fill(bytes);
}"""
# Not every browser lets a test look into a worker, so it tells the page what it did.
_TELL = """{
    const channel = new BroadcastChannel("notes"), { match, put } = Cache.prototype;
    const tell = (url, note) => String(url).includes("snapshot") && channel.postMessage(note);
    Cache.prototype.match = async function (url) {
        const found = await match.call(this, url);
        if (found) tell(url, "%s");
        return found;
    };
    Cache.prototype.put = async function (url, response) {
        await put.call(this, url, response);
        tell(url, "%s");
    };
    const { warn } = console;
    console.warn = (...parts) => { warn(...parts); channel.postMessage(parts.join(" ")); };
}"""
_LISTEN = """window.notes = [];
(window.listening = new BroadcastChannel("notes")).onmessage = ({ data }) => notes.push(data);"""
_PROMPT = """
import json, traceback
from ginromi.standalone.worker import Worker

async def with_python(worker, url, token, body, usual=Worker.request):
    if url != "/python":
        return await usual(worker, url, token, body)
    try:
        exec(bytes(body), names := {})
    except Exception:
        names = {"answer": traceback.format_exc()}
    return True, json.dumps(names["answer"]).encode()

Worker.request = with_python
"""


def seeded(folder):
    """Copy the app, with a worker that draws the seeded server's secrets each time it starts.

    The page's `notes` list the worker's warnings, and what it did with its snapshot.
    """
    rng = random.Random(1)
    secrets = json.dumps([list(rng.randbytes(32)) for _ in range(40)])
    shutil.copytree(SITE, folder, dirs_exist_ok=True)
    for name, prelude in ("main", _SEED % secrets + _TELL % (FOUND, KEPT)), ("index", _LISTEN):
        [script] = folder.glob(f"assets/{name}-*.js")
        _replace(folder, script, prelude.encode() + script.read_bytes())
    return folder


def second_version(first, folder):
    """Copy the app, with other words on its first page and another version of its Python."""
    shutil.copytree(first, folder)
    [script] = folder.glob("assets/index-*.js")
    text = script.read_bytes().replace(b"The Hungarian gin rummy", NEW_TAGLINE.encode())
    text, count = re.subn(rb'version:"[0-9a-f]{12}"', b'version:"second"', text)
    assert count == 1
    _replace(folder, script, text)
    return folder


def with_a_python_prompt(first, folder):
    """Copy the app, with a request `/python` that runs its body and gives its `answer`."""
    shutil.copytree(first, folder)
    [script], start = folder.glob("assets/main-*.js"), b"import warm_up; warm_up()"
    prompt = f"; exec(bytes.fromhex('{_PROMPT.encode().hex()}'))".encode()
    assert start in script.read_bytes()
    _replace(folder, script, script.read_bytes().replace(start, start + prompt))
    [script] = folder.glob("assets/index-*.js")
    _replace(folder, script, f"{KEEP_WORKER};".encode() + script.read_bytes())
    return folder


def _integrity(content):
    return base64.b64encode(sha256(content).digest())


def _replace(folder, path, content):
    """A file with new content has a new name, and so has each script that names it."""
    renamed = path.with_stem(f"{path.stem.partition('-')[0]}-{sha256(content).hexdigest()[:8]}")
    names = path.name.encode(), renamed.name.encode()
    hashes = _integrity(path.read_bytes()), _integrity(content)
    path.unlink()
    renamed.write_bytes(content)
    for each in (folder / "index.html", folder / "service-worker.js"):
        each.write_bytes(each.read_bytes().replace(*names).replace(*hashes))
    for script in list(folder.glob("assets/*.js")):
        if script.exists() and names[0] in (text := script.read_bytes()):
            _replace(folder, script, text.replace(*names))

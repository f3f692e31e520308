"""Switches the bots and the coach to compiled code, while the first players are already playing."""

import gc
import logging
import threading
from subprocess import Popen

from ginromi import engine
from ginromi.bots import warm_up

DONE = threading.Event()
_log = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_switch, args=[warm_up.start()], name="warm-up", daemon=True).start()


def _switch(compiler: Popen[bytes] | None) -> None:
    try:
        if compiler:
            compiler.wait()
        # Loading the cache is quicker than one uncompiled search, which would also hold it up.
        warm_up.switch_if_ready()
        engine.compile_kernels()
        engine.use_compiler(True)
    except Exception as error:
        engine.use_compiler(False)
        _log.error("Compiling failed with %s, so the bots will be slow", type(error).__name__)
    # The compiler leaves a great many objects, which every full collection would walk through.
    gc.collect()
    gc.freeze()
    DONE.set()
    _log.info("Ready")

"""Calls to the module do not disturb each other, and leave nothing behind."""

import subprocess
import sys
import threading
from array import array
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import psutil
import pytest

from ginromi import Deal
from ginromi.engine import Analysis, EngineError
from ginromi.engine.convert import from_view
from ginromi.engine.module import calls, pool
from ginromi.engine.network.weights import load, shipped
from tests.positions import CASES


def search(seed, samples=20, weights=None):
    deal = Deal.shuffled(seed=seed)
    analysis = Analysis(deal.view(deal.turn), weights=weights)
    return analysis.policy(), analysis.roll_out(list(analysis.policy())[:2], samples)


def test_threads_get_the_answers_that_one_thread_does_whatever_weights_each_uses():
    networks = [shipped(), load(CASES / "weights-1.npz"), shipped()]

    def ask(seed):
        return search(seed, weights=networks[seed % 3])

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(ask, range(60))) == list(map(ask, range(60)))


def test_a_long_search_does_not_hold_up_another_threads_calls():
    expected, answers = search(2, samples=1), 0
    long = threading.Thread(target=search, args=(1, 5000))
    long.start()
    while long.is_alive():
        assert search(2, samples=1) == expected
        answers += 1
    # Behind a lock, the other thread would get in only between the long one's three calls.
    assert answers > 20


def sizes_after(count):
    seen = from_view(Deal.shuffled(seed=1, dealer=1).view(0))
    for number in range(count):
        if number % 200:
            calls.beliefs(shipped(), seen)
        else:
            search(number, samples=number // 200 % 5 + 1)
    return pool._idle[-1]._instance.size(), psutil.Process().memory_info().rss


def test_memory_is_flat_to_20_bytes_a_call():
    # In a new process, which has no freed memory for a leak to hide in.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        (module, resident), (module_later, later) = process.map(sizes_after, (2000, 20_000))
    assert module_later == module
    assert later - resident < 20 * 20_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("beliefs", 2**31, 2**31), "out of bounds memory access"),
        (("roll_out", bytes(504), bytes(40), 1, 2**40, 2, array("q", [1]), 0), "unreachable"),
    ],
    ids=["a wild address", "too much memory"],
)
def test_a_trap_is_a_clear_error_and_the_next_call_works(arguments, cause):
    expected, (name, *rest) = search(1), arguments
    with pytest.raises(EngineError, match=f"^the engine failed: .*{cause}[^\n]*$"):
        pool.call(name, shipped(), *rest)
    assert search(1) == expected


def test_a_forked_process_plays_whether_or_not_its_parent_has():
    code = """if True:
        import multiprocessing, ginromi
        def move(seed):
            deal = ginromi.Deal.shuffled(seed=seed)
            return str(ginromi.bots.create("expert", 1).choose(deal.view(deal.turn)))
        for _ in range(2):
            with multiprocessing.get_context("fork").Pool(2) as processes:
                forked = processes.map(move, range(4))
            print(forked == list(map(move, range(4))))
    """
    assert (
        subprocess.check_output([sys.executable, "-c", code], timeout=120).split() == [b"True"] * 2
    )


def test_a_server_with_too_few_addresses_for_the_engine_says_so_and_does_not_start(tmp_path):
    code = f"""if True:
        import pathlib, resource
        from ginromi.cli.main import main
        from ginromi.server import launch
        launch.PAGE = pathlib.Path({str(tmp_path)!r})
        (launch.PAGE / "index.html").touch()
        resource.setrlimit(resource.RLIMIT_AS, (3 * 2**30, 3 * 2**30))
        raise SystemExit(main(["serve", "--port", "0", "--no-browser"]))
    """
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "ulimit -v" in ran.stderr

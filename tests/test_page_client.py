from pathlib import Path

from scripts.page_client import client


def test_the_pages_client_is_the_one_that_make_client_writes():
    assert (Path(__file__).parents[1] / "web/src/net/api.ts").read_text(
        encoding="utf-8"
    ) == client()

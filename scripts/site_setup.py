"""Prints the rules and bots that the app's forms offer, so they can show before Python starts."""

import asyncio

from ginromi.standalone.worker import Worker


async def _no_database(method: str, _arguments: str) -> str:
    raise RuntimeError(f"the set-up is built into the page, and so cannot call {method}")


def main() -> None:
    _, setup = asyncio.run(Worker(_no_database).request("/setup", "", b""))
    print(setup.decode())


if __name__ == "__main__":
    main()

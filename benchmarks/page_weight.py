"""Prints the compressed size of the page's files.

The budget is for the script that the first page and the table need. The rest is fetched later.
"""

import gzip
from pathlib import Path

from ginromi.server.http.app import PAGE

SCRIPT_BUDGET = 100_000


def compressed(folder: Path, pattern: str) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.glob(pattern))


def main() -> None:
    assets = PAGE / "assets"
    script = compressed(assets, "index-*.js")
    print(f"script      {script / 1000:5.1f} KB ({script / SCRIPT_BUDGET:.0%} of its budget)")
    print(f"later       {(compressed(assets, '*.js') - script) / 1000:5.1f} KB")
    print(f"styles      {compressed(assets, '*.css') / 1000:5.1f} KB")
    print(f"card faces  {compressed(assets, 'cards-*/2/*.svg') / 1000:5.1f} KB")


if __name__ == "__main__":
    main()

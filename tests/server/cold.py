"""The server without its warm-up, which costs seconds. A bot is loaded when it is first wanted."""

from ginromi.cli.main import main
from ginromi.server import health

# Workers import this module too, under another name.
health.warm_up = lambda: None

if __name__ == "__main__":
    raise SystemExit(main())

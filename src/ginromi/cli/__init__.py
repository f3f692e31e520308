"""The `ginromi` command: one module a subcommand."""

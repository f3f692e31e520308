"""What a process runs beside its requests: threads, bots, and keeping up with other processes.

Several processes can share one database:

- If two append to a table's log at once, one fails, reads the new entries and decides again.
- A process learns of another's move by PostgreSQL's NOTIFY, or on SQLite by polling for new row
  ids every 50 ms. Either can miss one, so the log of every table in memory is also read each
  second. That check also finds devices that were signed out, and tables that were deleted.
- Every process that has a table open works out its bot's move, and the first to commit wins. If no
  process has it open, the bot moves when somebody next opens it.
- Each process stores which seats are connected to it. The others ignore that list once it has not
  been renewed for 15 seconds.
- A process reviews the deals that it is asked for, one at a time. Before each decision, it waits
  up to a second for bots' moves and hints. Two processes may review the same deal, so the progress
  that a client sees can go down.
- If the database is restored under a running server, the tables go back to the restored state.
"""

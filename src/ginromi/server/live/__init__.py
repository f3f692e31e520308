"""What a process runs beside its requests: threads, bots, and following the other processes.

- Of two racing changes, the loser reads the log and decides again.
- PostgreSQL's NOTIFY tells of another process's move; on SQLite, new row ids are looked for every
  50 ms. Either can be missed, so every live table's log is also read each second. That look also
  finds a device that was signed out, and a table that was deleted.
- Each process that has a table open plays its bot, and the database keeps one move. If none has,
  the bot moves when somebody next looks.
- Each process writes down its connected seats. Others forget a silent process after 15 seconds.
- A deal is reviewed by the process that is asked, one at a time, giving way to bots and hints for
  up to a second before each decision. Two may work on one deal, so its progress can step back.
- If a database is restored under a running server, its tables go back to what it has.
"""

"""The database's tables. A change here needs a migration."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("rules", Text, nullable=False),
    Column("created", BigInteger, nullable=False),  # Unix time
)

# The primary key decides between two moves that race for one position.
entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("kind", String(32), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("time", BigInteger, nullable=False),
)

# A row for each seat that a person may hold. Tokens are stored as their SHA-256 only.
seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("ticket_hash", String(64), unique=True),
    Column("ticket_expires", BigInteger),
    Column("claim_hash", String(64)),
)

# A ticket that a later one has pushed out of its seat's row.
spent_tickets = Table(
    "spent_tickets",
    metadata,
    Column("ticket_hash", String(64), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("why", String(32), nullable=False),
)

# `app/player/store.py` describes the rows of these two.
devices = Table(
    "devices",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("player", String(64), index=True),
    Column("label", Text, nullable=False),
    Column("seen", BigInteger, nullable=False),
)

device_links = Table(
    "device_links",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("expires", BigInteger),
    Column("used_by", String(64)),
)

# `app/core/grants.py` describes these rows.
grants = Table(
    "grants",
    metadata,
    Column("holder", String(80), primary_key=True),
    Column("subject", String(32), nullable=False),
    Column("name", String(64), primary_key=True, index=True),
    Column("seat", Integer, primary_key=True),
    Column("role", String(32), nullable=False),
    Column("time", BigInteger, nullable=False),
    Column("note", Text, nullable=False),
)

# JSON: what a list shows of a table, a pad or a club, when its log had this length. A missing one
# is worked out again, so a migration that changes the shape need only delete them.
summaries = Table(
    "summaries",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("length", Integer, nullable=False),
    Column("text", Text, nullable=False),
)

# Under the hash of the key that opens it.
records = Table(
    "records",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("text", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
)

# JSON, under a hash of all that it was worked out from. A missing one is worked out again.
# A row with an empty replay is a record's index, which `app/coach/state.py` describes.
reviews = Table(
    "reviews",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("summary", Text, nullable=False),
    Column("replay", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
)

# JSON: a pad's opening at position 0, and then its edits.
pad_edits = Table(
    "pad_edits",
    metadata,
    Column("pad_id", String(64), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("time", BigInteger, nullable=False),
)

# JSON: a club's own log under game 0, and the log of each pad at its tables under its game's id.
club_entries = Table(
    "club_entries",
    metadata,
    Column("club", String(64), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("time", BigInteger, nullable=False),
)

# A practice log, whose lines `practice/attempts.py` describes.
attempts = Table(
    "attempts",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("time", BigInteger, nullable=False),
)

# JSON: the seats that are connected to a process. It is rewritten every few seconds.
presence = Table(
    "presence",
    metadata,
    Column("process", String(64), primary_key=True),
    Column("seen", BigInteger, nullable=False),
    Column("seats", Text, nullable=False),
)

"""Deletes tables, pads, clubs, records, reviews, practice logs, devices and links.

The grants to a pad, a club or a record are left, so that their holders learn that it was deleted.
"""

from collections.abc import Collection

from sqlalchemy import Column, Connection, bindparam, delete

from . import schema


def delete_tables(db: Connection, names: Collection[str]) -> None:
    rows = schema.entries, schema.seats, schema.spent_tickets
    _delete(db, names, *(table.c.table_id for table in rows), schema.tables.c.id)
    _delete(db, names, schema.summaries.c.name, schema.grants.c.name)


def delete_pads(db: Connection, names: Collection[str]) -> None:
    _delete(db, names, schema.pad_edits.c.pad_id, schema.summaries.c.name)


def delete_clubs(db: Connection, names: Collection[str]) -> None:
    _delete(db, names, schema.club_entries.c.club, schema.summaries.c.name)


def delete_records(db: Connection, names: Collection[str]) -> None:
    _delete(db, names, schema.records.c.id)


def delete_reviews(db: Connection, names: Collection[str]) -> None:
    _delete(db, names, schema.reviews.c.id)


def delete_attempts(db: Connection, owners: Collection[str]) -> None:
    _delete(db, owners, schema.attempts.c.owner)


def delete_devices(db: Connection, key_hashes: Collection[str]) -> None:
    _delete(db, key_hashes, schema.devices.c.key_hash)


def delete_links(db: Connection, token_hashes: Collection[str]) -> None:
    _delete(db, token_hashes, schema.device_links.c.token_hash)


def delete_grants(db: Connection, names: Collection[str]) -> None:
    _delete(db, names, schema.grants.c.name)


DELETE = {
    "table": delete_tables,
    "pad": delete_pads,
    "review": delete_records,
    "club": delete_clubs,
}


def _delete(db: Connection, names: Collection[str], *columns: Column[str]) -> None:
    for column in columns if names else ():
        statement = delete(column.table).where(column == bindparam("unwanted"))
        db.execute(statement, [{"unwanted": name} for name in sorted(names)])

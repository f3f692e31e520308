"""Builds the statements that several parts of the store need."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

_MOST_PARAMETERS = 5000


def upsert(db: Connection, table: Table, row: dict[str, Any], replaced: Collection[str]) -> None:
    """Add a row. If its primary key is taken, change only the columns that are named."""
    statement = sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
    changes = {name: statement.excluded[name] for name in replaced}
    keys = list(table.primary_key)
    db.execute(statement.on_conflict_do_update(index_elements=keys, set_=changes), row)


def is_wanted(column: ColumnElement[str]) -> ColumnElement[bool]:
    """Give the condition that the column has one of the values which `rows_with` is given."""
    return column.in_(bindparam("wanted", expanding=True))


def rows_with(
    db: Connection, query: Select[*tuple[Any, ...]], values: Collection[str], **others: object
) -> Sequence[Any]:
    """Run a query that has an `is_wanted` condition, for any number of values.

    Build such a query only once, since building it takes longer than running it.
    """
    wanted = list(values)
    return [
        row
        for start in range(0, len(wanted), _MOST_PARAMETERS)
        for row in db.execute(query, {"wanted": wanted[start : start + _MOST_PARAMETERS], **others})
    ]

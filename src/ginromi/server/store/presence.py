"""Which seats are connected to which process. A process that stops writing is soon forgotten."""

import json
import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, or_, select

from .logs import THIS_PROCESS
from .schema import presence
from .seats import SeatAt

FORGOTTEN_SECONDS = 15


def publish(db: Connection, connected: Collection[SeatAt]) -> None:
    now = int(time.time())
    gone = presence.c.seen < now - FORGOTTEN_SECONDS
    db.execute(delete(presence).where(or_(presence.c.process == THIS_PROCESS, gone)))
    if connected:
        row = {"process": THIS_PROCESS, "seen": now, "seats": json.dumps(list(connected))}
        db.execute(insert(presence), row)


def elsewhere(db: Connection) -> set[SeatAt]:
    alive = presence.c.seen >= int(time.time()) - FORGOTTEN_SECONDS
    query = select(presence.c.seats).where(presence.c.process != THIS_PROCESS, alive)
    return {SeatAt(*each) for seats in db.scalars(query) for each in json.loads(seats)}

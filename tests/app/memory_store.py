"""The application's store in dictionaries. Like a real one, it lets other tasks run as it works.

It never deletes anything, so what is left after a removal is tested on the real stores.
"""

import asyncio
from collections import defaultdict

from ginromi.app.core import store
from ginromi.app.core.errors import AccessChangedError, StaleError


class MemoryStore:
    def __init__(self):
        self.rules, self.seat_rows, self.records, self.reviews = {}, {}, {}, {}
        self.spent, self.granted = {}, {}
        self.logs, self.pads, self.clubs, self.practice = (defaultdict(list) for _ in range(4))

    async def commit(self, *changes):
        await asyncio.sleep(0)
        for grant in (each.grant for each in changes if isinstance(each, store.ExpectGrant)):
            if grant.role != self.granted.get(grant[:4], grant._replace(role=None)).role:
                raise AccessChangedError
        if any(map(self._is_stale, changes)):
            raise StaleError
        for change in changes:
            self._apply(change)
        await asyncio.sleep(0)

    async def grants(self, subject, holders, name=None):
        found = [each for each in self.granted.values() if each.holder in holders]
        return await later(
            [each for each in found if each.subject == subject and name in (None, each.name)]
        )

    async def listed(self, subject, holders):
        return [store.Listed(grant, None) for grant in await self.grants(subject, holders)]

    async def table(self, name):
        return await later((self.rules[name], self.logs[name][:]))

    async def entries(self, table, position):
        return await later(self.logs[table][position:])

    async def seats(self, column, value):
        return await later(
            [row for row in self.seat_rows.values() if getattr(row, column) == value]
        )

    async def spent_ticket(self, ticket_hash):
        return await later(self.spent.get(ticket_hash))

    async def pad_log(self, pad, position=0):
        return await later(tuple(self.pads[pad][position:]))

    async def club_log(self, club, game=0, position=0):
        return await later(self.clubs[club, game][position:])

    async def attempts(self, owner):
        return await later(self.practice[owner][:])

    async def record(self, name):
        return await later(self.records.get(name))

    async def review_summaries(self, names):
        return await later({name: self.reviews[name][0] for name in names if name in self.reviews})

    async def replay(self, name):
        return await later(self.reviews.get(name, (None, None))[1])

    def _is_stale(self, change):
        match change:
            case store.AddEntries(table, position, _):
                return len(self.logs[table]) != position
            case store.UpdateSeat(before, _):
                return self.seat_rows[before[:2]] != before
            case store.AddPadEdit(pad, position):
                return len(self.pads[pad]) != position
            case store.AddClubEntry(club, game, position):
                return len(self.clubs[club, game]) > position
            case store.AddAttempts(owner, position):
                return len(self.practice[owner]) != position
        return False

    def _apply(self, change):
        match change:
            case store.AddTable(table, rules, log, seats):
                self.rules[table], self.logs[table] = rules, list(log)
                self.seat_rows |= {(table, seat): store.SeatRow(table, seat) for seat in seats}
            case store.AddEntries(table, _, log):
                self.logs[table] += log
            case store.UpdateSeat(_, after):
                self.seat_rows[after[:2]] = after
            case store.SpendTicket(ticket_hash, _, _):
                self.spent[ticket_hash] = change
            case store.AddPadEdit(pad, _, text):
                self.pads[pad].append(text)
            case store.AddClubEntry(club, game, _, text):
                self.clubs[club, game].append(text)
            case store.AddAttempts(owner, _, lines):
                self.practice[owner] += lines
            case store.MoveAttempts(owner, to):
                self.practice[to] += self.practice.pop(owner)
            case store.AddRecord(name, text):
                self.records.setdefault(name, text)
            case store.AddReview(name, summary, replay):
                self.reviews.setdefault(name, (summary, replay))
            case store.PutGrant(grant):
                self.granted[grant[:4]] = grant
            case store.CopyGrants(table, rematch):
                for grant in [each for each in self.granted.values() if each.name == table]:
                    self._apply(store.PutGrant(grant._replace(name=rematch)))
            case store.Withdraw(_, name, seat, holder):
                for key in [each for each in self.granted if each[2:] == (name, seat)]:
                    if holder in (None, key[0]):
                        del self.granted[key]


async def later(answer):
    await asyncio.sleep(0)
    return answer

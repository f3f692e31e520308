"""Runs a club through its requests, as the page does. It works with any carrier."""

import secrets

from pydantic_core import to_jsonable_python

from tests.app.client import ask

NAMES = ["Anna", "Béla", "Cili", "Dezső", "Emőke"]
KNOCK = {"by": "numbers", "knocker": 0, "deadwood": 5, "loose": "8 4 2"}


def new_club(names=NAMES, rules="romi:deals=1"):
    key = secrets.token_urlsafe(24)
    return {"key": key, "name": "Kőbányai klub", "season": "2026", "rules": rules, "members": names}


def totals(first, second, ending="played"):
    return {"ending": ending, "totals": [first, second]}


def pad_row(index=0, finish=KNOCK):
    return {"type": "write", "index": index, "deal": {"upcard": "7H", "finish": finish}}


class Organiser:
    """Holds the club as this phone saw it last, in `now`."""

    def __init__(self, app, token):
        self.app, self.token, self.now = app, token, None

    @classmethod
    async def of_new_club(cls, app, *wanted, **options):
        made = await ask(app, "new_club", body=new_club(*wanted, **options))
        return await cls(app, made.token).look()

    async def ask(self, handler, body=None, **inputs):
        return to_jsonable_python(await ask(self.app, handler, self.token, body, **inputs))

    async def look(self, evening=None):
        self.now = await self.ask("club", evening=evening)
        return self

    async def second_phone(self, app=None):
        return await Organiser(app or self.app, self.token).look()

    async def edit(self, kind, *, key=None, **fields):
        change = {"position": self.now["position"], "id": key, "edit": {"type": kind, **fields}}
        self.now = await self.ask("edit_club", change)
        return self.now

    async def begin_evening(self, date="2026-12-31", absent=()):
        await self.edit("add_evening", date=date)
        here = [each["id"] for each in self.now["members"] if each["name"] not in absent]
        await self.edit("attend", evening=self.evening["id"], members=here, present=True)
        return await self.draw()

    async def draw(self):
        await self.edit("draw", evening=self.evening["id"])
        return self

    async def enter(self, game, result, **options):
        return await self.edit("result", game=game["id"], result=result, **options)

    async def edit_pad(self, game, position, edit, key=None):
        change = {"position": position, "edit": edit, "id": key}
        return await self.ask("edit_table_pad", change, game=game["id"])

    async def at_table(self, game):
        [made] = await self.ask("table_links", {"games": [game["id"]]})
        return Organiser(self.app, made["link"]["url"].partition("#")[2].partition("/")[0])

    def id_of(self, name):
        return next(each["id"] for each in self.now["members"] if each["name"] == name)

    @property
    def evening(self):
        return self.now["evening"]

    @property
    def round(self):
        return self.evening["rounds"][-1]

    @property
    def games(self):
        return self.round["games"]

    @property
    def results(self):
        return [game["result"] and game["result"]["totals"] for game in self.games]

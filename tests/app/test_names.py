"""A name that shows nothing is refused where it is entered, and still opens where it is stored."""

import pytest

from ginromi import Match, Record, Rules
from ginromi.app.coach.wire import Retry
from ginromi.app.pad.wire import NewPad
from ginromi.app.table.wire import NewTable
from ginromi.notation import players
from tests.app.client import Seat, ask, claim, refusal
from tests.app.test_coach import upload
from tests.app.test_pad import edit, new_pad

INVISIBLE = [*"\u200d\u200c\u3164\u115f\u1160\uffa0\u2800\ufe0f\u034f\u17b4\u180b\u2065\U000e0100"]


@pytest.mark.parametrize("name", [*INVISIBLE, "\u3164 \u200d"], ids=ascii)
async def test_an_invisible_name_is_refused_at_a_table_and_on_a_pad(app, name):
    invitation = await (await Seat.new(app)).ticket("invite")
    for request in (
        ask(app, "new_table", body=NewTable(name=name)),
        claim(app, invitation, name=name),
        ask(app, "new_pad", body=NewPad(names=["Anna", name])),
        edit(app, await new_pad(app), 1, type="names", names=[name, "Béla"]),
    ):
        assert await refusal(request) == "name_characters"


async def test_an_invisible_name_is_refused_for_trying_again(app):
    wanted = Retry(seat=0, frame=0, name="\u3164")
    assert (
        await refusal(ask(app, "try_again", await upload(app), wanted, number=1))
        == "name_characters"
    )


@pytest.mark.parametrize("name", ["Ő", ".", "👩\u200d🌾", "❤\ufe0f", "한\u3164", "⠁", "\U0001faff"])
def test_one_visible_character_is_enough(name):
    assert players.new_player(name).name == name


async def test_stored_invisible_names_still_open(app, monkeypatch):
    names = ["\u200d", "\u3164"]
    with monkeypatch.context() as earlier:
        earlier.setattr(players, "is_visible", lambda name: True)
        key = await ask(app, "new_table", body=NewTable(name=names[0]))
        anna = Seat(app, key.table, key.secret)
        await claim(app, await anna.ticket("invite"), name=names[1])
        pad = (await ask(app, "new_pad", body=NewPad(names=names))).key
    app.live.tables.clear()
    moved = await claim(app, await anna.ticket("move"), word="another-word", name=names[0])
    assert [each["name"] for each in (await moved.look())["players"]] == names
    assert list((await ask(app, "pad", pad))["names"]) == names
    record = Record.parse(str(Record(Match(Rules()), names)))
    assert [each.name for each in record.players] == names

import pytest
from hypothesis import given

from ginromi import RulesError
from ginromi.app.table.examples import worked_examples
from ginromi.game.rules import PRESETS
from tests.app.client import ask
from tests.positions import any_rules


@given(any_rules())
def test_the_examples_show_each_ending_that_the_rules_have(rules):
    shown = {
        name: (each["outcome"], each["big_gin"]) for name, each in worked_examples(rules) if each
    }
    wanted = {"gin": ("gin", False)}
    if rules.knock_limit:
        wanted |= {"knock": ("knock", False), "undercut": ("undercut", False)}
    if rules.big_gin_bonus is not None:
        wanted["big_gin"] = "gin", True
    assert shown == wanted


@pytest.mark.parametrize(
    ("preset", "points"),
    [
        ("romi", [[25, -10], [0, 29], [25, -24]]),
        ("classic", [[9, 0], [0, 29], [49, 0], [55, 0]]),
    ],
)
def test_the_examples_points(preset, points):
    assert [each["points"] for _, each in worked_examples(PRESETS[preset]) if each] == points


async def test_examples_are_asked_for_by_their_options(app):
    assert (await ask(app, "examples", options="knock_limit=1,knock_bonus=7")).knock["points"] == [
        7,
        -14,
    ]
    with pytest.raises(RulesError, match="knock_limit cannot be"):
        await ask(app, "examples", options="knock_limit=11")

from dataclasses import astuple

import pytest
from hypothesis import given

from ginromi import Rules, RulesError
from tests.positions import any_rules


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("romi", ("upcard", "debit", "cards", 25, 25, 25, False, True, True, "loser", 100, 20)),
        (
            "gin",
            (10, "difference", "cards", 0, 25, 25, False, False, False, "alternate", 100, None),
        ),
        (
            "oklahoma",
            ("upcard", "difference", "cards", 0, 25, 25, True, False, True, "loser", 150, None),
        ),
    ],
)
def test_presets_never_change_because_records_name_them(name, options):
    assert astuple(Rules.preset(name)) == (options[0], 0, *options[1:], None, 0, 0, 0, 0, 0)
    assert str(Rules.preset(name)) == name


def test_classic_is_gin_with_four_more_options():
    options = "big_gin_bonus=31,game_bonus=100,box_bonus=25,shutout_bonus=100"
    assert str(Rules.parse(f"gin:{options}")) == "classic"


@given(any_rules())
def test_rules_round_trip_through_text(rules):
    assert Rules.parse(str(rules)) == rules


def test_rules_are_read_as_typed():
    typed = " Römi : Set-Aside = POINTS , deals=none, spades_double=true,"
    assert Rules.parse(typed) == Rules(set_aside="points", deals=None, spades_double=True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("canasta", 'no preset "canasta"; the presets are romi, gin, oklahoma'),
        ("romi:jokers=2", 'no option "jokers"'),
        ("romi:self=2,cls=1,name=x", 'no option "self"'),
        ("romi:target", "should be option=value"),
        ("romi:knock_limit=11", 'knock_limit cannot be "11"; it takes 0-10, upcard'),
        ("romi:knock_limit=yes", 'knock_limit cannot be "yes"'),
        ("romi:last_offer=1", 'last_offer cannot be "1"; it takes yes, no'),
        ("romi:gin_bonus=-5", 'gin_bonus cannot be "-5"'),
        ("classic:big_gin_bonus=1001", 'cannot be "1001"; it takes 0-1000, none'),
        ("classic:box_bonus=none", 'box_bonus cannot be "none"; it takes 0-1000'),
        ("romi:deals=0", 'deals cannot be "0"'),
        ("romi:target=" + "9" * 5000, "target cannot be"),
        ("romi:target=50,target=60", "target is given two different values"),
        ("gin:set_aside=points", "contradicts scoring=difference"),
        ("romi:knock_limit=0,gin_bonus=0,deals=none", "nobody can reach the target"),
    ],
)
def test_bad_rules_are_refused_by_name(text, why):
    with pytest.raises(RulesError, match=why):
        Rules.parse(text)

"""Tests which rules of thumb and which puzzles a player's lessons have."""

import pytest

from ginromi.game.rules import PRESETS
from ginromi.practice.lessons.findings import holding
from ginromi.practice.lessons.situations import Decision
from ginromi.practice.puzzles import Theme, puzzles
from tests.app.client import ask


async def rules_of_thumb(app, rules):
    course = await ask(app, "lessons", rules=rules)
    return course, {each.theme: each.rules_of_thumb for each in course.lessons}


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_lesson_s_puzzles_get_harder_and_bear_its_rules_out(app, preset):
    course = await ask(app, "lessons", rules=preset)
    by_id = {each.id: each for each in puzzles(course.collection)}
    assert [each.theme for each in course.lessons] == list(Theme)
    for lesson in course.lessons:
        chosen = [by_id[each.id] for each in lesson.puzzles]
        assert len(set(chosen)) == 6
        assert {each.theme for each in chosen} == {lesson.theme}
        assert sorted(chosen[1:], key=lambda each: each.difficulty) == chosen[1:]
        assert lesson.puzzles[0].rule in lesson.rules_of_thumb
        for puzzle, given in zip(chosen, lesson.puzzles, strict=True):
            decision = Decision(puzzle.view())
            splits = {it.name: split for it in holding(preset) if (split := it.split(decision))}
            assert given.rule in (None, *splits)
            for follows, breaks in splits.values():
                assert any(map(puzzle.is_right, follows))
                assert not any(map(puzzle.is_right, breaks))


async def test_romi_and_gin_teach_opposite_things_about_waiting_for_gin(app):
    (_, romi), (_, gin) = [await rules_of_thumb(app, each) for each in ("romi", "gin")]
    assert "knock_near_gin" in {*romi["knock_or_play_on"]} - {*gin["knock_or_play_on"]}
    assert "play_for_gin" in {*gin["knock_or_play_on"]} - {*romi["knock_or_play_on"]}


@pytest.mark.parametrize(
    ("options", "unchecked", "untouched"),
    [
        ("target=250", {"match_score"}, set(Theme) - {"match_score"}),
        ("gin_bonus=20", {"knock_or_play_on", "match_score"}, {"safe_discard"}),
        ("knock_limit=10", {"knock_or_play_on", "match_score"}, {"safe_discard"}),
        ("last_offer=no", {"end_of_stock"}, set(Theme) - {"end_of_stock"}),
        ("gin_bonus=50", set(Theme), set()),
        ("knock_limit=0", set(Theme), set()),
        ("box_bonus=25", set(), set(Theme)),
    ],
)
async def test_house_rules_keep_the_advice_and_mark_it_as_unchecked(
    app, options, unchecked, untouched
):
    usual_course, usual = await rules_of_thumb(app, "romi")
    course, shown = await rules_of_thumb(app, f"romi:{options}")
    assert (usual_course.house_rules, course.preset) == (False, "romi")
    assert course.house_rules is not options.startswith("target")
    assert (shown, course.rules) == (usual, usual_course.rules)
    marked = {each.theme for each in course.lessons if each.unchecked}
    assert unchecked <= marked <= set(Theme) - untouched


async def test_no_lesson_says_that_only_gin_wins_under_an_ace_where_one_may_knock(app):
    usual, changed = [(await rules_of_thumb(app, it))[1] for it in ("romi", "romi:ace_limit=1")]
    assert {*usual["what_to_keep"]} - {*changed["what_to_keep"]} == {"keep_pairs_under_an_ace"}

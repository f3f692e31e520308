"""Puts the lessons together for a player's rules."""

from ginromi.game.rules import OPTIONS, PRESETS, Rules
from ginromi.practice.exercises import preset_for
from ginromi.practice.lessons import situations
from ginromi.practice.lessons.findings import could_upset, holding, preset_of
from ginromi.practice.lessons.selection import choose
from ginromi.practice.puzzles import Theme

from . import wire


def lessons(rules: Rules) -> wire.Lessons:
    preset, collection = preset_of(rules), preset_for(rules.scoring)
    usual = PRESETS[preset]
    thresholds = {name: getattr(situations, name.upper()) for name in wire.Thresholds.model_fields}
    return wire.Lessons(
        rules=usual,
        preset=preset,
        house_rules=any(
            getattr(rules, name) != getattr(usual, name)
            for name, option in OPTIONS.items()
            if not option.match_length
        ),
        collection=collection,
        thresholds=wire.Thresholds(**thresholds),
        lessons=[_lesson(theme, rules, preset, collection) for theme in Theme],
    )


def _lesson(theme: Theme, rules: Rules, preset: str, collection: str) -> wire.Lesson:
    checked = [rule for rule in holding(preset) if rule.theme is theme]
    if rules.ace_limit:
        # This one rests on there being no knock under an ace.
        checked = [rule for rule in checked if rule.name != "keep_pairs_under_an_ace"]
    return wire.Lesson(
        theme=theme,
        rules_of_thumb=[rule.name for rule in checked],
        unchecked=any(could_upset(rules, rule) for rule in checked),
        puzzles=[
            wire.LessonPuzzle(id=puzzle.id, rule=rule.name if rule else None)
            for puzzle, rule in choose(theme, preset, collection)
        ],
    )

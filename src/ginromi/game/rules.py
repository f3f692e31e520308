"""Defines the game's options and presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Literal

from .cards import Card
from .errors import RulesError, quote
from .options import SPELLINGS, Option, join_options, split_options

DEFAULT_PRESET = "romi"
ANY_UPCARD = Card("TC")
"""This stands in for the upcard under rules that make no use of it."""

_BONUS = {"numbers": range(1001)}
_NO_KNOCKS, _NO_END, _NO_BOXES = (
    {"knock_limit": 0},
    {"target": None, "deals": None},
    {"box_bonus": 0},
)
_KNOCK_BONUS = {**_BONUS, "moot_if": (_NO_KNOCKS,)}
_MATCH_BONUS = {**_BONUS, "match_bonus": True, "moot_if": (_NO_END,)}
_BOXES = {"numbers": range(11), "match_bonus": True, "moot_if": (_NO_END, _NO_BOXES)}
_MATCH_LENGTH = {"numbers": range(1, 1_000_001), "match_length": True}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Holds every option of the game. The defaults are the preset `romi`."""

    # An option's name, values and default stand here alone. `OPTIONS` hands them to the page,
    # the command line and the environments.
    knock_limit: int | Literal["upcard"] = field(default="upcard", metadata={"numbers": range(11)})
    ace_limit: int = field(
        default=0, metadata={"numbers": range(2), "needs": ("knock_limit", "upcard")}
    )
    scoring: Literal["debit", "difference"] = "debit"
    set_aside: Literal["cards", "points"] = field(
        default="cards", metadata={"needs": ("scoring", "debit"), "moot_if": (_NO_KNOCKS,)}
    )
    knock_bonus: int = field(default=25, metadata=_KNOCK_BONUS)
    gin_bonus: int = field(default=25, metadata=_BONUS)
    undercut_bonus: int = field(default=25, metadata=_KNOCK_BONUS)
    spades_double: bool = False
    return_taken: bool = True
    last_offer: bool = True
    next_dealer: Literal["loser", "winner", "alternate"] = "loser"
    target: int | None = field(default=100, metadata=_MATCH_LENGTH)
    deals: int | None = field(default=20, metadata=_MATCH_LENGTH)
    big_gin_bonus: int | None = field(default=None, metadata=_BONUS)
    game_bonus: int = field(default=0, metadata=_MATCH_BONUS)
    box_bonus: int = field(default=0, metadata=_MATCH_BONUS)
    shutout_bonus: int = field(default=0, metadata=_MATCH_BONUS)
    gin_boxes: int = field(default=0, metadata=_BOXES)
    undercut_boxes: int = field(
        default=0, metadata={**_BOXES, "moot_if": (_NO_END, _NO_BOXES, _NO_KNOCKS)}
    )

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            option.check(getattr(self, name))
        if self.set_aside == "points" and self.scoring != "debit":
            raise RulesError(
                "set_aside_without_debits",
                "set_aside=points contradicts scoring=difference, where nothing is set aside",
            )
        gin_earns = self.gin_bonus or self.big_gin_bonus
        nobody_gains = self.scoring == "debit" and self.knock_limit == 0 and not gin_earns
        if nobody_gains and self.target is not None and self.deals is None:
            raise RulesError(
                "target_out_of_reach",
                "nobody can reach the target: with knock_limit=0, gin_bonus=0 and scoring=debit"
                " no deal earns a point",
            )

    @classmethod
    def preset(cls, name: str = DEFAULT_PRESET, /, **options: object) -> "Rules":
        """Return the preset `romi`, `gin`, `oklahoma` or `classic`, with any options changed."""
        name = str(name).lower().replace("ö", "o")
        if name not in PRESETS:
            raise RulesError(
                "unknown_preset",
                'there is no preset "{name}"; the presets are {known}',
                name=quote(name),
                known=", ".join(PRESETS),
            )
        return PRESETS[name].replace(**options)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read `PRESET[:option=value,...]`, the form that `str()` gives."""
        name, options = split_options(text.lower())
        return cls.preset(name, **options)

    def replace(self, /, **options: Any) -> "Rules":
        """Return these rules with some options changed."""
        for option in options:
            if option not in OPTIONS:
                raise RulesError(
                    "unknown_option",
                    'there is no option "{option}"; the options are {known}',
                    option=quote(option),
                    known=", ".join(OPTIONS),
                )
        options |= {key: SPELLINGS[word] for key, word in options.items() if word in [*SPELLINGS]}
        return replace(self, **options)

    def limit_for(self, upcard: Card | str) -> int:
        """Return the most deadwood that a knock may have under this upcard. 0 allows only römi."""
        if self.knock_limit != "upcard":
            return self.knock_limit
        card = Card(upcard)
        return self.ace_limit if card.rank == 1 else card.value

    def doubles(self, upcard: Card | str) -> bool:
        """Tell whether this upcard doubles the deal's points."""
        return self.spades_double and Card(upcard).suit == "S"

    def __str__(self) -> str:
        """Write the nearest preset and what differs from it: `romi:target=50`."""
        mine = asdict(self)
        changes = {
            name: {key: mine[key] for key, value in asdict(preset).items() if mine[key] != value}
            for name, preset in PRESETS.items()
        }
        nearest = min(changes, key=lambda name: len(changes[name]))
        return join_options(nearest, changes[nearest])


def as_rules(rules: Rules | str) -> Rules:
    """Accept rules or their text."""
    return rules if isinstance(rules, Rules) else Rules.parse(str(rules))


def upcard_counts(rules: Rules) -> bool:
    """Tell whether the upcard matters under these rules, for the knock limit or for doubling."""
    return rules.knock_limit == "upcard" or rules.spades_double


def gin_word(rules: Rules) -> str:
    """Return what English text calls melding every card.

    That is "römi" under the Hungarian scoring, `scoring=debit`, and otherwise "gin".
    """
    return "römi" if rules.scoring == "debit" else "gin"


def has_effect(rules: Rules, name: str) -> bool:
    """Tell whether an option's value can make any difference, given the other options."""
    option = OPTIONS[name]

    def holds(values: Mapping[str, object]) -> bool:
        return all(getattr(rules, other) == value for other, value in values.items())

    return holds(dict([option.needs] if option.needs else [])) and not any(
        map(holds, option.moot_if)
    )


def has_match_bonuses(rules: Rules) -> bool:
    bonuses = (name for name, option in OPTIONS.items() if option.match_bonus)
    return any(getattr(rules, name) and has_effect(rules, name) for name in bonuses)


OPTIONS = {each.name: Option.of(each) for each in fields(Rules)}
ROMI = Rules()
_GIN = Rules(
    knock_limit=10,
    scoring="difference",
    knock_bonus=0,
    return_taken=False,
    last_offer=False,
    next_dealer="alternate",
    deals=None,
)
PRESETS = {
    DEFAULT_PRESET: ROMI,
    "gin": _GIN,
    "oklahoma": Rules(
        scoring="difference",
        knock_bonus=0,
        spades_double=True,
        return_taken=False,
        target=150,
        deals=None,
    ),
    "classic": _GIN.replace(big_gin_bonus=31, game_bonus=100, box_bonus=25, shutout_bonus=100),
}

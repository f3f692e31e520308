"""The options of the game, and the presets that name them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from .cards import Card
from .errors import RulesError, quote

_NUMBERS = {
    "knock_limit": range(11),
    "knock_bonus": range(1001),
    "gin_bonus": range(1001),
    "undercut_bonus": range(1001),
    "target": range(1, 1_000_001),
    "deals": range(1, 1_000_001),
}
_WORDS: dict[str, tuple[object, ...]] = {
    "knock_limit": ("upcard",),
    "scoring": ("debit", "difference"),
    "set_aside": ("cards", "points"),
    "spades_double": (True, False),
    "return_taken": (True, False),
    "last_offer": (True, False),
    "next_dealer": ("loser", "alternate"),
    "target": (None,),
    "deals": (None,),
}
_SPELLINGS = {"yes": True, "true": True, "no": False, "false": False, "none": None}
_SPELLINGS |= {"igen": True, "nem": False, "nincs": None}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option of the game. The defaults are the preset `romi`."""

    knock_limit: int | Literal["upcard"] = "upcard"
    scoring: Literal["debit", "difference"] = "debit"
    set_aside: Literal["cards", "points"] = "cards"
    knock_bonus: int = 25
    gin_bonus: int = 25
    undercut_bonus: int = 25
    spades_double: bool = False
    return_taken: bool = True
    last_offer: bool = True
    next_dealer: Literal["loser", "alternate"] = "loser"
    target: int | None = 100
    deals: int | None = 20

    def __post_init__(self) -> None:
        for option, value in asdict(self).items():
            _check(option, value)
        if self.set_aside == "points" and self.scoring != "debit":
            raise RulesError(
                "set_aside_without_debits",
                "set_aside=points contradicts scoring=difference, where nothing is set aside",
            )
        nobody_gains = self.scoring == "debit" and self.knock_limit == 0 and self.gin_bonus == 0
        if nobody_gains and self.target is not None and self.deals is None:
            raise RulesError(
                "target_out_of_reach",
                "nobody can reach the target: with knock_limit=0, gin_bonus=0 and scoring=debit"
                " no deal earns a point",
            )

    @classmethod
    def preset(cls, name: str = "romi", /, **options: object) -> "Rules":
        """The preset `romi`, `gin` or `oklahoma`, with any options changed."""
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
        """These rules with some options changed."""
        known = asdict(self)
        for option in options:
            if option not in known:
                raise RulesError(
                    "unknown_option",
                    'there is no option "{option}"; the options are {known}',
                    option=quote(option),
                    known=", ".join(known),
                )
        options |= {key: _SPELLINGS[word] for key, word in options.items() if word in [*_SPELLINGS]}
        return replace(self, **options)

    def limit_for(self, upcard: Card | str) -> int:
        """The most deadwood that a knock may have under this upcard; 0 means römi only."""
        if self.knock_limit != "upcard":
            return self.knock_limit
        card = Card(upcard)
        return 0 if card.rank == 1 else card.value

    def doubles(self, upcard: Card | str) -> bool:
        """Whether this upcard doubles the deal's points."""
        return self.spades_double and Card(upcard).suit == "S"

    def __str__(self) -> str:
        """The nearest preset and what differs from it: `romi:target=50`."""
        mine = asdict(self)
        changes = {
            name: {key: mine[key] for key, value in asdict(preset).items() if mine[key] != value}
            for name, preset in PRESETS.items()
        }
        nearest = min(changes, key=lambda name: len(changes[name]))
        return join_options(nearest, changes[nearest])


def as_rules(rules: Rules | str) -> Rules:
    """Wherever rules are asked for, their text will do."""
    return rules if isinstance(rules, Rules) else Rules.parse(str(rules))


def split_options(text: str) -> tuple[str, dict[str, object]]:
    """Read `NAME[:option=value,...]`. Values are whole numbers, yes, no, none or words."""
    name, _, rest = text.partition(":")
    options: dict[str, object] = {}
    for item in filter(str.strip, rest.split(",")):
        option, equals, word = (part.strip() for part in item.partition("="))
        if not equals:
            raise RulesError(
                "option_without_value", '"{text}" should be option=value', text=quote(option)
            )
        option = option.replace("-", "_")
        number = word.removeprefix("-").isdecimal() and len(word) < 20
        value = int(word) if number else _SPELLINGS.get(word.lower(), word)
        if options.setdefault(option, value) != value:
            raise RulesError(
                "option_twice", "{option} is given two different values", option=quote(option)
            )
    return name.strip(), options


def join_options(name: str, options: Mapping[str, object]) -> str:
    spelled = ",".join(f"{option}={_spell(value)}" for option, value in options.items())
    return f"{name}:{spelled}" if spelled else name


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _check(option: str, value: object) -> None:
    numbers, words = _NUMBERS.get(option, range(0)), _WORDS.get(option, ())
    # Types are compared too, because True == 1.
    if type(value) is int and value in numbers:
        return
    if any(type(value) is type(word) and value == word for word in words):
        return
    allowed = [f"{numbers[0]}-{numbers[-1]}"] if numbers else []
    raise RulesError(
        "bad_option_value",
        '{option} cannot be "{value}"; it takes {allowed}',
        option=option,
        value=quote(_spell(value)),
        allowed=", ".join([*allowed, *map(_spell, words)]),
    )


ROMI = Rules()
PRESETS = {
    "romi": ROMI,
    "gin": Rules(
        knock_limit=10,
        scoring="difference",
        knock_bonus=0,
        return_taken=False,
        last_offer=False,
        next_dealer="alternate",
        deals=None,
    ),
    "oklahoma": Rules(
        scoring="difference",
        knock_bonus=0,
        spades_double=True,
        return_taken=False,
        target=150,
        deals=None,
    ),
}

"""Names the person or the bot in a seat."""

import re
import unicodedata
from dataclasses import KW_ONLY, dataclass

from ginromi.game.errors import NotationError, quote

MAX_NAME_LENGTH = 40
_MAX_BOT_LENGTH = 500
_JOINERS = "\u200c\u200d"  # Invisible, but some scripts and emoji need them.
# These show nothing, though they are no marks or spaces: Hangul fillers, a blank Braille cell,
# a null notehead, and what Unicode sets aside for more of the kind.
_BLANK = re.compile(
    r"[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u2065\ufff0-\ufff8\ufffc\U000e0000-\U000e0fff]"
)


@dataclass(frozen=True, slots=True)
class Player:
    """A player is named by a person's name, or with `bot=True` by `NAME[:option=value,...]`."""

    name: str
    _: KW_ONLY
    bot: bool = False
    seed: int | None = None
    """This is a bot's seed. It is `None` in a record whose recipient must not know it."""
    weights: str | None = None
    """This names the version of a built-in bot's play, including any network's weights."""

    def __post_init__(self) -> None:
        name = unicodedata.normalize("NFC", " ".join(self.name.split()))
        limit = _MAX_BOT_LENGTH if self.bot else MAX_NAME_LENGTH
        if not 0 < len(name) <= limit:
            raise NotationError(
                "name_length", "a name must have from 1 to {limit} characters", limit=limit
            )
        if not all(map(_may_be_in_a_name, name)):
            raise NotationError(
                "name_characters",
                'the name "{name}" has a control character or a damaged letter',
                name=quote(name),
            )
        if (self.seed, self.weights) != (None, None) and not self.bot:
            raise NotationError("seed_without_bot", "only a bot has a seed or weights")
        if self.weights is not None and not re.fullmatch(r"[0-9a-f]{1,64}", self.weights):
            raise NotationError("not_a_fingerprint", "weights are named by hexadecimal digits")
        object.__setattr__(self, "name", name)


def new_player(name: str) -> Player:
    """Make a player from a newly typed name, which must have a visible character.

    `Player` itself does not ask for that, so that stored records with blank names can be read.
    """
    player = Player(name)
    if not is_visible(player.name):
        raise NotationError("name_characters", "a name must have a character that can be seen")
    return player


def is_visible(name: str) -> bool:
    return any(
        not unicodedata.category(char).startswith(("M", "Z", "Cc", "Cf"))
        for char in _BLANK.sub("", name)
    )


def _may_be_in_a_name(char: str) -> bool:
    # Unassigned characters pass: this Python may be older than the emoji.
    forbidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") or char == "\ufffd"
    return not forbidden or char in _JOINERS

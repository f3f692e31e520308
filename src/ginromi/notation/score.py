"""Reads a match's score as people type it, and refuses one at which no deal can be played."""

import re
from collections.abc import Sequence

from ginromi.game.cards import Card
from ginromi.game.errors import NotationError, quote
from ginromi.game.rules import Rules
from ginromi.game.scoring import worst_loss
from ginromi.game.standing import Standing

MOST_DEALS = 1_000_000
_NUMBER = r"([+-]?[0-9]{1,12})"
# A dash after a digit parts the totals, as in 95-90. After a space, as in 95 -90, it is a minus.
_SCORE = re.compile(rf"{_NUMBER}(?: ?[:/;,] ?|-| - | ){_NUMBER}")
_STANDING = re.compile(r"totals (.+?),? wins ([0-9]{1,12}) ([0-9]{1,12})", re.IGNORECASE)
_DOUBLING_UPCARD = Card("TS")


def parse_score(score: str | Sequence[int]) -> tuple[int, int]:
    """Read two totals, given as a pair or as text such as `95:90`, `95-90` or `25 : -10`."""
    if isinstance(score, str):
        text = re.sub("[−–—]", "-", " ".join(score.split()))
    else:
        text = ":".join(map(str, score)) if isinstance(score, Sequence) else str(score)
    if not (found := _SCORE.fullmatch(text)):
        raise NotationError(
            "not_a_score",
            '"{text}" is not a score; write two whole numbers, like 95:90 or 25:-10',
            text=quote(text),
        )
    return int(found[1]), int(found[2])


def parse_count(count: str | int) -> int:
    """Read a whole number, such as that of the deals played."""
    text = str(count).strip()
    if not re.fullmatch(_NUMBER, text):
        raise NotationError("not_a_number", '"{text}" is not a whole number', text=quote(text))
    return int(text)


def standing_text(standing: Standing) -> str:
    """Write the totals and the deals won, by seat. The wins add up to the deals played."""
    return "totals {} {}, wins {} {}".format(*standing.totals, *standing.wins)


def parse_standing(text: str, rules: Rules) -> Standing:
    """Read what `standing_text` writes."""
    if not (found := _STANDING.fullmatch(text)):
        raise NotationError(
            "not_a_score",
            '"{text}" should be written like "{example}"',
            text=quote(text),
            example="totals 95 90, wins 4 3",
        )
    wins = int(found[2]), int(found[3])
    standing = Standing(rules, parse_score(found[1]), sum(wins), wins=wins)
    check_playable(standing)
    return standing


def check_playable(standing: Standing) -> None:
    """Refuse a standing that its rules cannot lead to, or at which the match is over."""
    rules, totals, deals = standing.rules, standing.totals, standing.deals
    score = "{}:{}".format(*totals)
    if not 0 <= deals <= MOST_DEALS:
        raise NotationError(
            "deal_count",
            "the number of deals played is from 0 to {most}, not {count}",
            most=MOST_DEALS,
            count=quote(deals),
        )
    if rules.scoring == "difference" and min(totals) < 0:
        raise NotationError(
            "impossible_score",
            "the score cannot be {score}, since nobody gets minus points under these rules",
            score=score,
        )
    if standing.winner is not None and rules.target and max(totals) >= rules.target:
        raise NotationError(
            "match_over",
            "at {score} the match is over, since it ends at {target} points",
            score=score,
            target=rules.target,
        )
    if standing.winner is not None:
        raise NotationError(
            "match_over",
            "the match is over, since it ends with deal {last} unless the score is level",
            last=rules.deals,
        )
    if sum(map(abs, totals)) > deals * worst_loss(rules, _DOUBLING_UPCARD):
        raise NotationError(
            "impossible_score",
            "the score cannot be {score} when the number of deals played is {count}",
            score=score,
            count=deals,
        )

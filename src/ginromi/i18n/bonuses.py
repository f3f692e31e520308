"""Describes the bonuses at a match's end in words, for the terminal and the pad's spreadsheet."""

from ginromi.game.standing import Bonus, BonusReason

from .language import Language


def describe_bonus(language: Language, bonus: Bonus) -> str:
    one, count = bonus.points // bonus.count, bonus.count
    match bonus.reason:
        case BonusReason.GAME_BONUS:
            return language.translate("game bonus, for winning the match")
        case BonusReason.SHUTOUT_BONUS:
            return language.translate("shutout bonus, for winning every deal")
        case BonusReason.BOX_BONUS:
            return language.translate(
                "box bonus, for the deals won: {count} x {one}", count=count, one=one
            )
        case BonusReason.EXTRA_BOXES:
            return language.translate("extra boxes: {count} x {one}", count=count, one=one)

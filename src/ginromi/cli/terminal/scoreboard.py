"""Shows a match's rules, the heading of each deal, the totals and the ending."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from rich.text import Text

from ginromi.bots.spec import is_built_in, short_name
from ginromi.game.deal import Deal
from ginromi.game.match import Ending
from ginromi.game.rules import Rules, gin_word, has_effect, has_match_bonuses
from ginromi.game.standing import Standing
from ginromi.i18n.bonuses import describe_bonus
from ginromi.i18n.language import translatable
from ginromi.notation.players import Player
from ginromi.notation.record import Record

from .screen import Screen
from .showdown import score_line

_LEVELS = {
    "easy": translatable("Easy"),
    "medium": translatable("Medium"),
    "hard": translatable("Hard"),
    "expert": translatable("Expert"),
    "expert:rollouts=0": translatable("Quick expert"),
}


def display_names(screen: Screen, players: Sequence[Player]) -> list[str]:
    """Return the players' names, numbered if both are the same."""
    names = [_name(screen, player) for player in players]
    return [f"{name} {n}" for n, name in enumerate(names, 1)] if names[0] == names[1] else names


def level_name(screen: Screen, level: str) -> str:
    return screen.language.translate(_LEVELS[level])


def _name(screen: Screen, player: Player) -> str:
    if player.bot and player.name.lower() in _LEVELS:
        return level_name(screen, player.name.lower())
    if player.bot and ":" in player.name and not is_built_in(player.name):
        return short_name(player.name)
    return player.name.capitalize() if player.bot and player.name.isalpha() else player.name


def show_rules(screen: Screen, rules: Rules, names: Sequence[str]) -> None:
    text, plural = screen.text, screen.language.plural
    screen.show(text("Gin römi: {one} against {other}", one=names[0], other=names[1]), style="bold")
    target = rules.target and plural("{count} point", "{count} points", rules.target)
    deals = rules.deals and plural("{count} deal", "{count} deals", rules.deals)
    if target and deals:
        length = text("The match ends at {target} or after {deals}.", target=target, deals=deals)
    elif target:
        length = text("The match ends at {target}.", target=target)
    elif deals:
        length = text("The match ends after {deals}.", deals=deals)
    else:
        length = text("The match goes on as long as you like.")
    screen.say("Rules: {rules}. {length}", rules=rules, length=length)
    screen.show(Text(" ").join(_main_rules(screen, rules)))
    if rules.big_gin_bonus is not None:
        screen.say(
            "Eleven melded cards are a big {gin}, with a bonus of {points}.",
            gin=gin_word(rules),
            points=rules.big_gin_bonus,
        )
    if has_match_bonuses(rules):
        screen.say(
            "Bonuses at the end: {game} for the match, {box} for each deal won,"
            " {shutout} for a shutout.",
            game=rules.game_bonus,
            box=rules.box_bonus,
            shutout=rules.shutout_bonus,
        )
    if rules.gin_boxes and has_effect(rules, "gin_boxes"):
        screen.say("Extra boxes for {gin}: {count}.", gin=gin_word(rules), count=rules.gin_boxes)
    if rules.undercut_boxes and has_effect(rules, "undercut_boxes"):
        screen.say("Extra boxes for an undercut: {count}.", count=rules.undercut_boxes)


def _main_rules(screen: Screen, rules: Rules) -> Iterator[Text]:
    """Yield a sentence each on the knock limit, the scoring and any doubling by spades."""
    if rules.knock_limit == "upcard":
        yield screen.text("The upcard sets the knock limit.")
        if rules.ace_limit:
            yield screen.text("Under an ace it is {limit}.", limit=rules.ace_limit)
    elif rules.knock_limit:
        yield screen.text("The knock limit is always {limit}.", limit=rules.knock_limit)
    else:
        yield screen.text("Only {gin} wins a deal.", gin=gin_word(rules))
    if rules.scoring == "debit":
        yield screen.text("The loser gets minus points.")
    else:
        yield screen.text("The winner gets the difference.")
    if rules.spades_double:
        yield screen.text("A spade upcard doubles the points.")


def show_card_values(screen: Screen) -> None:
    screen.say("The ace counts 1 and is always low, courts count 10, the rest their number.")


def show_deal_heading(screen: Screen, number: int, deal: Deal, names: Sequence[str]) -> None:
    dealer = names[deal.dealer]
    screen.heading(screen.text("Deal {number}. Dealer: {name}", number=number, name=dealer))


def totals_as_json(standing: Standing) -> dict[str, object]:
    bonuses = [asdict(bonus) for bonus in standing.bonuses]
    return {"totals": standing.totals, "bonuses": bonuses, "final_totals": standing.final_totals}


def show_totals(
    screen: Screen, standing: Standing, names: Sequence[str], style: str = "bold"
) -> None:
    """Show a match's totals. Every command that shows them does so through here."""
    screen.show(screen.text("Score: {totals}", totals=_named(names, standing.totals)), style=style)


def _named(names: Sequence[str], totals: Sequence[int]) -> str:
    return ", ".join(f"{name} {points}" for name, points in zip(names, totals, strict=True))


def _show_final_score(screen: Screen, standing: Standing, names: Sequence[str]) -> None:
    show_totals(screen, standing, names, "" if standing.bonuses else "bold")
    if standing.bonuses:
        screen.columns(
            [
                score_line(names[bonus.seat], bonus.points, describe_bonus(screen.language, bonus))
                for bonus in standing.bonuses
            ]
        )
        totals = _named(names, standing.final_totals)
        screen.show(screen.text("Final score: {totals}", totals=totals), style="bold")


def show_ending(screen: Screen, record: Record) -> None:
    result, names = record.match.result, display_names(screen, record.players)
    if result is None:
        screen.heading(screen.text("The match is not finished"))
    elif result.ending is Ending.PRACTICE:
        screen.heading(screen.text("The practice deal is over"))
    elif result.ending is Ending.DAILY:
        day = record.match.daily
        screen.heading(screen.text("The daily deal of {date} is over", date=str(day)))
    elif result.winner is None:
        screen.heading(screen.text("The match was called off"))
    else:
        screen.heading(screen.text("{name} wins the match", name=names[result.winner]))
        loser = names[1 - result.winner]
        if result.ending is Ending.RESIGNATION:
            screen.say("{name} resigned.", name=loser)
        elif result.ending is Ending.TIMEOUT:
            screen.say("{name} did not move in time.", name=loser)
        elif result.ending is Ending.FORFEIT:
            screen.show(screen.text("{name} forfeited the match.", name=loser), result.reason)
    _show_final_score(screen, record.match.standing, names)
    for name, player in zip(names, record.players, strict=True):
        if result and player.seed is not None:
            seed = screen.text("Random seed of {name}: {seed}", name=name, seed=player.seed)
            screen.show(seed, style="dim")

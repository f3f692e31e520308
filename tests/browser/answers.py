"""Asks the engine and the coach about whole matches, and writes every answer down exactly.

The same text runs on this computer and inside each browser, so it imports nothing from the tests.
"""

from itertools import islice

from ginromi import Match, bots, coach
from ginromi.coach.moments import finished_deals, points_by_luck, points_lost, review

RULES = ("romi:deals=2", "classic:target=40,deals=2", "oklahoma:deals=1,gin_bonus=80")


def exactly(advice):
    # The text of a float tells it from every other.
    figures = [(str(it.move), it.lead, it.error, it.facts.undercut) for it in advice.choices]
    return f"{figures} {advice.reason}"


def answers():
    for seed, rules in enumerate(RULES):
        match, players = Match(rules), [bots.create(name, seed) for name in ("expert", "medium")]
        while not match.result:
            match = match.next_deal(seed) if match.between_deals else match
            view = match.view(match.turn)
            match = match.play(players[match.turn].choose(view))
            yield f"{rules}: {match.deal.history[-1]}"
        yield exactly(coach.advise(view))
        # The last deal is the one that is played for the match.
        for deal, standing in list(finished_deals(match))[-1:]:
            # With such a bonus each rollout runs to the deal's end, which is slow.
            most = 14 if "gin_bonus" in rules else None
            for moment in (moments := list(islice(review(deal, standing), most))):
                verdict = moment.verdict and exactly(moment.verdict)
                yield f"{moment.lead} {moment.luck} {list(moment.belief.values())} {verdict}"
            yield f"{points_lost(moments, 1)} {points_by_luck(moments, 1)}"
    hand, discards = "2C 2D 2S 3C 3D 3H 4C 4H 4S 5C AD", "3S TD TH 6D 9S 7D 7C 9H KD"
    known = {"discards": discards, "taken": "KS JC 8H", "stock": 22, "rules": "oklahoma"}
    yield exactly(coach.analyse(hand, "KS", **known))
    yield exactly(coach.analyse("AS 2S 3S 4H 4D 8H 9H 2C 6D KC", "7H", top="QD"))

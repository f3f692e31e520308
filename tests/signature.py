"""Seeded moves of every bot and seeded verdicts of the coach, by which a change in play shows.

Each signature is kept in a file that is named for the version which made it. After a version has
been raised, `python -m tests.signature` writes the missing files. It never replaces one.
"""

import json
from functools import partial
from hashlib import sha256
from itertools import chain

from ginromi import Deal, Match, Rules, Standing, bots
from ginromi.app.coach import responses
from ginromi.app.coach.state import REVIEW_VERSION, DealToReview
from ginromi.bots.baselines import BASELINE_VERSION
from ginromi.coach.first_tries import first_tries
from ginromi.coach.moments import finished_deals, review
from ginromi.engine import Analysis, fingerprint, lead_in
from tests.positions import CASES, played_match, wander

FOLDER = CASES / "signatures"

# Short matches reach the play near a match's end, and large bonuses the rollouts to a deal's end.
RULES = (
    "romi:deals=3",
    "gin:target=60,deals=3",
    "oklahoma:deals=2,knock_limit=0",
    "romi:deals=2,set_aside=points,knock_bonus=5,gin_bonus=80,last_offer=no",
)


def moves_of(names):
    """Give each bot's moves in matches against itself, and in positions that others reached."""
    found = {}
    for name in names:
        for seed, rules in enumerate(map(Rules.parse, RULES)):
            players = [bots.create(name, seed=2 * seed + seat) for seat in (0, 1)]
            match = Match(rules)
            while not match.result and len(match.deals) < 4:
                match = match.next_deal(seed)
                while not match.deal.result:
                    match = match.play(players[match.turn].choose(match.view(match.turn)))
                moves = ", ".join(map(str, match.deal.history))
                found[f"{name}, {RULES[seed]}, deal {len(match.deals)}"] = moves
            *positions, _ = wander(Deal.shuffled(rules, seed=100 + seed), seed)
            moves = (players[0].choose(each.view(each.turn)) for each in positions[:40])
            found[f"{name}, {RULES[seed]}, positions"] = ", ".join(map(str, moves))
    return found


def verdicts():
    """Give a deal's review under each set of rules, as it is stored, and a few hints from it."""
    found = {}
    for seed, rules in enumerate(RULES):
        deal, standing = finished_deals(played_match(Rules.parse(rules), seed))[-1]
        moments = list(review(deal, standing))
        replay = responses.replay(deal, standing, moments).model_dump(mode="json")
        summary = responses.summary(moments, first_tries(deal, ()))
        found[f"{rules}, key"] = DealToReview.of(deal, standing).name
        found[f"{rules}, summary"] = summary.model_dump(mode="json")
        for number, frame in enumerate(replay.pop("frames")):
            found[f"{rules}, frame {number}"] = frame
        found[f"{rules}, replay"] = replay
        for number in (0, len(moments) - 1):
            position = moments[number].deal
            hint = responses.hint(position.view(position.turn, standing))
            found[f"{rules}, hint {number}"] = hint.model_dump(mode="json")
    return found


def bits():
    """Hash the engine's exact figures. The least change in one could tip some record's move."""
    found = {}
    for seed, rules in enumerate(map(Rules.parse, RULES)):
        *positions, _ = wander(Deal.shuffled(rules, seed), seed)
        for number, deal in list(enumerate(positions))[:30:3]:
            view = deal.view(deal.turn, Standing(rules, (40, 10), 1, deal.dealer))
            analysis = Analysis(view, number, for_the_match=True)
            logits, belief = analysis.policy(), analysis.belief()
            points = analysis.roll_out(list(logits)[:2], 5)
            figures = [logits.values(), belief.held.values(), belief.wanted.values()]
            figures += [
                *(each.leads for each in points),
                [analysis.match_effect(), lead_in(deal)],
            ]
            exact = " ".join(each.hex() for each in chain(*figures))
            found[f"{RULES[seed]}, position {number}"] = sha256(exact.encode()).hexdigest()[:12]
    return found


SIGNATURES = {
    f"baselines-{BASELINE_VERSION}": partial(moves_of, ("random", "simple", "greedy")),
    f"engine-{fingerprint()}": bits,
    f"levels-{fingerprint()}": partial(moves_of, bots.LEVELS),
    f"coach-{REVIEW_VERSION}-{fingerprint()}": verdicts,
}


def main():
    for name, compute in SIGNATURES.items():
        path = FOLDER / f"{name}.json"
        if not path.exists():
            compact = partial(json.dumps, separators=(",", ":"))
            lines = (f"{compact(key)}:{compact(value)}" for key, value in compute().items())
            path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
            print(f"Wrote {path}")


if __name__ == "__main__":
    main()

"""Counts deals a second for two `simple` bots through the public API, and for OpenSpiel's bots."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import ginromi
from ginromi import bots


def play_ours(seeds: range) -> None:
    rules = ginromi.Rules.preset("gin")
    players = [bots.create("simple", seed=seat) for seat in (0, 1)]
    for seed in seeds:
        deal = ginromi.Deal.shuffled(rules, seed=seed)
        while deal.result is None:
            deal = deal.play(players[deal.turn].choose(deal.view(deal.turn)))


def play_open_spiel(seeds: range) -> None:
    game = pyspiel.load_game("gin_rummy")
    players = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
    rng = random.Random(seeds.start)
    for _ in seeds:
        state = game.new_initial_state()
        for player in players:
            player.restart()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_action(players[state.current_player()].step(state))


def rate(play: Callable[[range], None], seeds: range) -> float:
    started = time.perf_counter()
    play(seeds)
    return len(seeds) / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="deals in a round")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    # The two take turns, so that a change in the machine's load falls on both.
    rounds = []
    for number in range(options.rounds):
        seeds = range(number * options.deals, (number + 1) * options.deals)
        rounds.append((rate(play_ours, seeds), rate(play_open_spiel, seeds)))
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"ginromi    {statistics.median(ours for ours, _ in rounds):6.0f} deals/s")
    print(f"OpenSpiel  {statistics.median(theirs for _, theirs in rounds):6.0f} deals/s")
    print(f"ratio      {statistics.median(ratios):6.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
